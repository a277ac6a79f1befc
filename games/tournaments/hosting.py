"""Making a tournament, and joining one. Every change locks its row, so any server may make it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.utils.formats import number_format
from django.utils.translation import gettext as _

from games.common import changes, context
from games.common.errors import RefusalError
from games.engine.variants import Variant
from games.models import Club, Player, Tournament
from games.records import lookups

MOST_DEALS = 20
MOST_ENTRANTS = 2_000
MOST_HOSTED = 50  # Unfinished, by one player.
SHORTEST, LONGEST = timedelta(minutes=1), timedelta(days=31)
FURTHEST = timedelta(days=366)
_LATE_BY = timedelta(minutes=5)  # An opening time this far past means now: forms take a while.
_SENT_TWICE_WITHIN = timedelta(minutes=1)


class Plan(NamedTuple):
    name: str
    variant: Variant
    deal_count: int
    opens_at: datetime
    closes_at: datetime


def check_opening(opens_at: datetime) -> datetime:
    now = context.now()
    if opens_at < now - _LATE_BY:
        raise RefusalError("malformed", _("The opening time has already passed"))
    if opens_at > now + FURTHEST:
        raise RefusalError("malformed", _("A tournament opens within a year from now"))
    return max(opens_at, now)


def check_length(length: timedelta) -> timedelta:
    if length < SHORTEST:
        raise RefusalError(
            "malformed", _("A tournament must close at least a minute after it opens")
        )
    if length > LONGEST:
        message = _("A tournament lasts at most %(most)s days")
        raise RefusalError("malformed", message % {"most": LONGEST.days})
    return length


@transaction.atomic
def create(
    host: Player, plan: Plan, club: Club | None = None, *, reuse: bool = False
) -> Tournament:
    """With `reuse`, asking twice gives one tournament."""
    lookups.lock_player(host.pk)
    hosted = Tournament.objects.unfinished().filter(host=host)
    fields = {"name": plan.name, "variant": plan.variant.id, "deal_count": plan.deal_count}
    recent = hosted.filter(created_at__gt=context.now() - _SENT_TWICE_WITHIN)
    if reuse and (same := recent.filter(club=club, closes_at=plan.closes_at, **fields).first()):
        return same
    if hosted.count() >= MOST_HOSTED:
        message = _("You can host at most %(most)s tournaments at a time")
        raise RefusalError("full", message % {"most": MOST_HOSTED})
    tournament = Tournament.objects.create(
        host=host, club=club, opens_at=plan.opens_at, closes_at=plan.closes_at, **fields
    )
    tournament.entrants.create(player=host)
    return tournament


@contextmanager
def locked(tournament: Tournament) -> Iterator[Tournament]:
    """The tournament as it is now. Take this lock before any player's."""
    with transaction.atomic():
        yield Tournament.objects.select_for_update(no_key=True).get(pk=tournament.pk)
        changes.publish("tournament", tournament.code)


def join(tournament: Tournament, player: Player) -> None:
    with locked(tournament) as tournament:
        if not tournament.entrants.filter(player=player).exists():
            require_place(tournament, player)
            if not lookups.lock_player(player.pk).is_deleted:
                tournament.entrants.create(player=player)


def require_place(tournament: Tournament, player: Player | None) -> None:
    require_member(tournament, player)
    require_not_closed(tournament)
    if tournament.entrants.count() >= MOST_ENTRANTS:
        message = _("This tournament is full: it has %(most)s players")
        raise RefusalError(
            "full", message % {"most": number_format(MOST_ENTRANTS, force_grouping=True)}
        )


def require_not_closed(tournament: Tournament) -> None:
    if tournament.has_closed:
        raise RefusalError("finished", _("This tournament has closed"))


def is_open_to(tournament: Tournament, player: Player | None) -> bool:
    return not tournament.club or tournament.club.members.filter(player=player).exists()


def require_member(tournament: Tournament, player: Player | None) -> None:
    if not is_open_to(tournament, player):
        raise RefusalError("forbidden", _("This tournament is for the members of its club"))


def may_close(tournament: Tournament, player_id: int | None) -> bool:
    """A club's tournaments go with the club when it is handed over."""
    host_id = tournament.club.organiser_id if tournament.club else tournament.host_id
    return player_id is not None and player_id == host_id


def close(tournament: Tournament, player_id: int | None) -> None:
    """Brings the closing time forward. `progress.advance` does the rest."""
    if not may_close(tournament, player_id):
        raise RefusalError("forbidden", _("Only the host can close a tournament early"))
    with locked(tournament) as tournament:
        if not tournament.has_closed:
            tournament.closes_at = context.now()
            tournament.save(update_fields=["closes_at"])
