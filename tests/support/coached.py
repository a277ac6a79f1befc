"""Games that the coach plays."""

from functools import cache

from benchmarks.coach.strength import play
from games.engine.position import Position
from games.engine.variants import VARIANTS
from games.solver.families import family_of

WITH_A_NETWORK = [name for name, variant in VARIANTS.items() if family_of(variant) == "beam"]
SAMPLED = [name for name in VARIANTS if name not in WITH_A_NETWORK and not VARIANTS[name].cells]


@cache
def coached_line(variant, number, level):
    return tuple(play(Position.numbered(VARIANTS[variant], number), level).line)
