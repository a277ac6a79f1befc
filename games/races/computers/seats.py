"""Computers' seats. Each has a player of its own, so that no two races share a row to lock."""

from games.common import context
from games.models import Player, Race, Racer


def add(race: Race, level: int) -> None:
    """For a locked race."""
    taken = set(race.racers.computers().values_list("player__name", flat=True))
    names = (f"Computer{mark} (level {level})" for mark in ("", *(f" {c}" for c in "BCDEFGH")))
    player = Player.objects.create(name=next(n for n in names if n not in taken), computer=level)
    # It is never present in the way that a person is, so it keeps no lobby open.
    race.racers.create(player=player, present_until=context.now())


def copy(earlier: Race, rematch: Race) -> None:
    for seat in earlier.racers.computers().select_related("player").order_by("pk"):
        assert seat.computer is not None
        add(rematch, seat.computer)


def remove(seat: Racer) -> None:
    """Any seat in a lobby. A computer's player goes with it."""
    player = seat.player
    seat.delete()
    if player and player.computer:
        player.delete()
