"""The five levels of play. All use the same network, and differ in how they search with it."""

from typing import NamedTuple

from games.engine.errors import MalformedInputError
from games.engine.language import gettext
from games.engine.variants import Variant

LEVELS = range(1, 6)
BEST = LEVELS[-1]


class Style(NamedTuple):
    nodes: int  # The most positions whose moves it tries in a turn.
    final_nodes: int  # The same, once the stock is empty.
    greed: float = 0  # A bonus, in cards, for each card that goes home or leaves the waste.
    # A bonus for empty columns. There are many ways to fill one, and the network's errors would
    # usually make one of them look better than keeping it.
    thrift: float = 0
    oversight: float = 0  # The share of moves that it does not notice.
    move_cost: float = 0.01  # In cards. Of two equal lines, it prefers the shorter.


class LevelResults(NamedTuple):
    """For each level, a figure for each of its plays of one deal."""

    scores: list[list[int]]
    moves: list[list[int]] | None = None  # Only for a game that ranks by moves.


class Rollouts(NamedTuple):
    """How the best level compares its options by playing on from each."""

    options: int
    margin: float  # In cards. An option that is worth this much less is left out.
    turns: int  # The length of each rollout.
    effort: int  # See `compiled.workspace.PROGRESS`.
    rounds: int
    trust: float  # The weight of an option's own value, against 1 for its rollouts.


ROLLOUTS = Rollouts(options=4, margin=2.5, turns=4, effort=13_000, rounds=200, trust=0.2)

_BY_SUIT = (
    Style(6, 30, greed=6, oversight=0.35),
    Style(10, 60, greed=2, oversight=0.15),
    Style(12, 150, greed=0.6, oversight=0.04),
    Style(30, 600, greed=0.3, thrift=8),
    Style(1500, 20_000, greed=0.3, thrift=8),
)
_ANY_SUIT = (
    Style(6, 30, greed=6, oversight=0.45),
    Style(10, 60, greed=3, oversight=0.22),
    Style(12, 150, greed=1, oversight=0.08),
    Style(20, 400),
    Style(1000, 20_000),
)
# Where moves rank a game, the strong levels must not spend many of them on very small gains.
_FEW_MOVES = (
    *_BY_SUIT[:3],
    Style(30, 600, greed=0.3, thrift=8, move_cost=0.3),
    Style(500, 20_000, greed=0.3, thrift=8, move_cost=0.3),
)


def check_level(level: int) -> int:
    if level not in LEVELS:
        raise MalformedInputError(
            gettext("A level is a number from %(first)s to %(last)s")
            % {"first": LEVELS[0], "last": BEST}
        )
    return level


def style_of(variant: Variant, level: int) -> Style:
    by_suit = _FEW_MOVES if variant.ranks_by_moves else _BY_SUIT
    return (by_suit if variant.builds_by_suit else _ANY_SUIT)[check_level(level) - 1]


def playout_style(variant: Variant) -> Style:
    """Training and rollouts play in this style, so the network's values are its expected scores."""
    return Style(40, 800, greed=0.3, thrift=8) if variant.builds_by_suit else Style(40, 400)
