"""Decides when two positions of one deal are equivalent.

The order of piles that have the same rule makes no difference. Nor do the cards under the top of
a foundation, or the suits in a game whose rules ignore them.
"""

from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from games.engine.notation import DRAW, Move
from games.engine.position import Position
from games.engine.variants import Variant

Kind = tuple[str, int]  # A pile name's letter, and the first such pile with the same rule.
Key = tuple[int, tuple[tuple[Kind, str], ...]]

_Content = TypeVar("_Content")
_NO_SUITS = str.maketrans("", "", "CDHS")


def key(position: Position) -> Key:
    """Return a key that equivalent positions share."""
    return position.drawn, unordered(position.variant, _contents(position))


def unordered(variant: Variant, piles: Sequence[_Content]) -> tuple[tuple[Kind, _Content], ...]:
    """Pair each pile with its kind and sort them, so that their order makes no difference."""
    return tuple(sorted(zip(_kinds(variant), piles, strict=False)))


def translate(line: Sequence[Move], old: Position, new: Position) -> list[Move]:
    """Rewrite a line that starts at `old` for `new`, which must have the same key."""
    kinds, names = _kinds(old.variant), old.variant.pile_names
    olds, news = (sorted(zip(kinds, _contents(at), names, strict=True)) for at in (old, new))
    renamed = {was: now for (*_, was), (*_, now) in zip(olds, news, strict=True)}
    return ["-".join(renamed.get(name, DRAW) for name in move.split("-")) for move in line]


def _contents(position: Position) -> list[str]:
    """Describe each pile, leaving out whatever makes no difference to the rules."""
    first = position.variant.foundation_piles.start
    tops = [cards[-1] if cards else "" for cards in position.piles[first:]]
    contents = [*map("".join, position.piles[:first]), *tops]
    if position.variant.suits_matter:
        return contents
    return [cards.translate(_NO_SUITS) for cards in contents]


@cache
def _kinds(variant: Variant) -> tuple[Kind, ...]:
    columns = (("t", variant.columns.index(build)) for build in variant.columns)
    foundations = (("f", variant.foundations.index(build)) for build in variant.foundations)
    return ("w", 0), *columns, *[("c", 0)] * variant.cells, *foundations
