"""Puts notices into inboxes, each once, and marks them as read."""

from collections.abc import Collection, Sequence

from django.db.models import Q, Window
from django.db.models.functions import RowNumber

from games.common import changes
from games.models import Block, Member, Notice, Player, Tournament

MOST_NOTICES = 500  # In one inbox. The oldest make room.


def send(notice: Notice) -> None:
    """For a notice from a player. It is dropped if its reader has blocked them."""
    if not Block.objects.filter(player=notice.player, blocked=notice.sender).exists():
        _deliver([notice])


def tournament_opened(tournament: Tournament) -> None:
    """Tells its club's members, and those who joined before it opened."""
    is_waiting = Q(pk__in=tournament.entrants.values("player"))
    if tournament.club_id:
        is_waiting |= Q(pk__in=Member.objects.filter(club=tournament.club_id).values("player"))
    readers = Player.objects.filter(is_waiting)
    if tournament.host_id and tournament.opens_at <= tournament.created_at:
        readers = readers.exclude(pk=tournament.host_id)  # They have only just made it.
    _deliver([_about(tournament, Notice.Kind.TOURNAMENT_OPENED, each) for each in readers])


def tournament_finished(tournament: Tournament) -> None:
    """Call this once the entrants' ranks are stored."""
    entrants = list(tournament.entrants.select_related("player"))
    kind, players = Notice.Kind.TOURNAMENT_RESULT, len(entrants)
    _deliver(
        [
            _about(tournament, kind, each.player, rank=each.rank, total=each.total, players=players)
            for each in entrants
            if each.player and each.rank
        ]
    )


def mark_read(player: Player, through: int) -> None:
    """A notice that came after the one with this id stays unread."""
    if player.notices.unread().filter(pk__lte=through).update(is_read=True):
        changes.publish("inbox", player.code)


def drop_oldest(player_ids: Collection[int]) -> None:
    place = Window(RowNumber(), partition_by="player", order_by="-pk")
    newest_first = Notice.objects.filter(player__in=player_ids).annotate(place=place)
    if surplus := list(newest_first.filter(place__gt=MOST_NOTICES).values_list("pk", flat=True)):
        Notice.objects.filter(pk__in=surplus).delete()


def _about(tournament: Tournament, kind: Notice.Kind, reader: Player, **values: object) -> Notice:
    return Notice(
        player=reader, kind=kind, subject=tournament.code, tournament=tournament, values=values
    )


def _deliver(notices: Sequence[Notice]) -> None:
    Notice.objects.bulk_create(notices, ignore_conflicts=True)
    drop_oldest([notice.player_id for notice in notices])
    for notice in notices:
        changes.publish("inbox", notice.player.code)
