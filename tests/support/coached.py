"""Games that the coach plays."""

from functools import cache

from benchmarks.coach.strength import play
from games.engine.position import Position
from games.engine.variants import VARIANTS


@cache
def coached_line(variant, number, level):
    return tuple(play(Position.numbered(VARIANTS[variant], number), level).line)
