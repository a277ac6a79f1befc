"""Which games count for a player's rating, and how much of each.

Help does not take a game out of the rating, or it would be a way to escape a bad result.
"""

from typing import NamedTuple

from django.db.models import Q

from games.models import Event, Game, Look
from games.records import snapshots


class RankedPart(NamedTuple):
    score: int  # The best one that it reached.
    version: int  # Its last.
    moves: int  # At that version.


def ranked_part(record: Game) -> RankedPart | None:
    """The part of a first attempt at a sealed deal that came before any help.

    It is None for any other game, and for one with no move in that part.
    """
    if not record.deal.sealed or not (record.is_clean or _is_first_attempt(record)):
        return None
    looks = Look.objects.filter(player=record.player_id, deal=record.deal)
    looked_at = None if record.is_clean else looks.values_list("at", flat=True).first()
    part = None
    for each in snapshots.history(snapshots.opening(record)):
        assert each.last is not None
        if each.has_hint or each.game.undid_draw or (looked_at and each.last.at > looked_at):
            break
        if part or each.game.move_count:
            part = RankedPart(len(each.milestones) - 1, each.version, each.game.move_count)
    return part


def _is_first_attempt(record: Game) -> bool:
    """By the first move, because a login may bring in a game that was dealt later."""
    games = Game.objects.begun().filter(player=record.player_id, deal=record.deal)
    firsts = Event.objects.filter(Q(game__in=games) | Q(game=record), version=1)
    return firsts.order_by("at", "game").values_list("game", flat=True).first() == record.pk
