"""How each level plays, and the weights of quick play. `benchmarks.clearing.tune` finds those."""

from typing import NamedTuple

from games.coach.clearing.values import Weights
from games.engine.cards import DECK
from games.engine.variants import Variant


class Style(NamedTuple):
    foresight: int = len(DECK)  # The most moves in a plan.
    oversight: float = 0  # The share of moves that it does not notice.
    is_greedy: bool = False  # It counts only the cards that it clears.
    guesses: int = 0  # At the hidden cards, for each choice.
    effort: int = 0  # The most positions that it searches once it has seen every card.


GREEDY = Weights(talon=-0.1)
FINAL_EFFORT = 100

_FACE_UP = Weights(free=0.1, buried=-0.2, scarce=-2, stuck=-2, ready=1, crowded=-0.5, linked=0.3)
_FACE_DOWN = Weights(free=0.5, buried=-0.2, scarce=-1, stuck=-1, ready=1, turned=0.1)
_PAIRS = Weights(free=0.2, buried=-0.05, scarce=-1, stuck=-2, talon=-0.1)

_ONTO_THE_WASTE = (
    Style(foresight=1, oversight=0.1, is_greedy=True),
    Style(foresight=3, oversight=0.04, is_greedy=True),
    Style(oversight=0.02),
    Style(guesses=48, effort=2_000),
    Style(guesses=1_500, effort=1_000_000),
)
_IN_PAIRS = (
    Style(foresight=1, oversight=0.25, is_greedy=True),
    Style(foresight=1, oversight=0.08, is_greedy=True),
    Style(foresight=2, oversight=0.02),
    Style(foresight=2, effort=2_000),
    Style(foresight=2, guesses=300, effort=1_000_000),
)


def style_of(variant: Variant, level: int) -> Style:
    return (_IN_PAIRS if variant.removes_pairs else _ONTO_THE_WASTE)[level - 1]


def weights_for(variant: Variant) -> Weights:
    if variant.removes_pairs:
        return _PAIRS
    return _FACE_DOWN if variant.face_down_count else _FACE_UP
