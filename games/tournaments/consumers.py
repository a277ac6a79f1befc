"""/ws/tournaments/<code>: the first page of the standings, and the viewer's own row."""

from functools import partial
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.common import changes
from games.common.api import Json
from games.models import Tournament
from games.records import lookups
from games.sockets.room_consumer import RoomConsumer
from games.sockets.rooms import Room
from games.tournaments import summaries
from games.tournaments.summaries import Summary


class _Content(NamedTuple):
    summary: Summary
    members: set[int] | None  # Of a private club, who alone may follow it.


class TournamentConsumer(RoomConsumer[_Content]):
    """A move sends no notice, so scores in play arrive with the runtime's next sweep."""

    kind = "tournament"

    def find(self, code: str) -> None:
        self.tournament = lookups.find_tournament(code, self.player_id)

    def join_room(self) -> Room[_Content]:
        topic = changes.topic("tournament", self.tournament.code)
        return self.rooms.get_or_create(topic, partial(_read, self.tournament), pause=1)

    def view(self, content: _Content) -> Json:
        summary, members = content
        if members is not None and self.player_id not in members:
            return {
                "type": "error",
                "code": "not_found",
                "message": _("There is no such tournament"),
            }
        return summaries.view(summary, self.player_id, summary.page_for(self.player_id))


def _read(tournament: Tournament) -> _Content:
    summary = summaries.advance_and_read(tournament)
    club = summary.tournament.club
    members = (
        set(club.members.values_list("player", flat=True)) if club and club.is_private else None
    )
    return _Content(summary, members)
