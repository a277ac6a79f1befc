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

_FACE_UP = Weights(2.18, -0.49, -3.65, -0.3, 6.85, crowded=-1.41, unaided=-1.24, linked=1.69)
_FACE_DOWN = Weights(2.39, -0.54, -5.89, -0.68, 3.48, crowded=-1.29, turned=0.37)
_PAIRS = Weights(0.88, -0.05, -10.77, -5.91, -1.64, talon=-1)

_ONTO_THE_WASTE = (
    Style(foresight=1, oversight=0.12, is_greedy=True),
    Style(foresight=3, oversight=0.04, is_greedy=True),
    Style(oversight=0.03),
    Style(guesses=32, effort=2_000),
    Style(guesses=600, effort=500_000),
)
# With cards face down, guesses add less to quick play, so level 3 must stay further behind it.
_PARTLY_HIDDEN = (*_ONTO_THE_WASTE[:2], Style(foresight=3, oversight=0.07), *_ONTO_THE_WASTE[3:])
_IN_PAIRS = (
    Style(foresight=1, oversight=0.25, is_greedy=True),
    Style(foresight=1, oversight=0.2),
    Style(foresight=2, oversight=0.05),
    Style(foresight=2, effort=2_000),
    Style(foresight=2, guesses=200, effort=500_000),
)


def style_of(variant: Variant, level: int) -> Style:
    if variant.removes_pairs:
        return _IN_PAIRS[level - 1]
    return (_PARTLY_HIDDEN if variant.face_down_count else _ONTO_THE_WASTE)[level - 1]


def weights_for(variant: Variant) -> Weights:
    if variant.removes_pairs:
        return _PAIRS
    return _FACE_DOWN if variant.face_down_count else _FACE_UP
