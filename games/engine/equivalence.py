"""Decides when two positions of one deal are equivalent.

The order of piles that have the same rule makes no difference, unless their place decides what
they hide or are dealt. Nor do the cards under the top of a foundation, or the suits in a game
whose rules ignore them.
"""

from collections.abc import Sequence
from functools import cache
from typing import TypeVar

from games.engine.cards import FACE_DOWN
from games.engine.notation import DRAW, Move, split
from games.engine.position import Position
from games.engine.variants import WASTE, Variant

Kind = tuple[str, int]  # A pile name's letter, and the first such pile with the same rule.
Key = tuple[int, tuple[tuple[Kind, str], ...]]

_Content = TypeVar("_Content")
_NO_SUITS = str.maketrans("", "", "CDHS")


def key(position: Position) -> Key:
    """Return a key that equivalent positions share."""
    return position.stock_seen, unordered(position.variant, _contents(position))


def unordered(variant: Variant, piles: Sequence[_Content]) -> tuple[tuple[Kind, _Content], ...]:
    """Pair each pile with its kind and sort them, so that their order makes no difference."""
    return tuple(sorted(zip(_kinds(variant), piles, strict=False)))


def translate(line: Sequence[Move], old: Position, new: Position) -> list[Move]:
    """Rewrite a line that starts at `old` for `new`, which must have the same key."""
    kinds, names = _kinds(old.variant), old.variant.pile_names
    olds, news = (sorted(zip(kinds, _contents(at), names, strict=True)) for at in (old, new))
    renamed = {was: now for (*_, was), (*_, now) in zip(olds, news, strict=True)}

    def rename(move: Move) -> Move:
        parts = split(move)
        return str(parts._replace(source=renamed[parts.source], target=renamed[parts.target]))

    return [move if move == DRAW else rename(move) for move in line]


def _contents(position: Position) -> list[str]:
    """Describe each pile, leaving out whatever makes no difference to the rules."""
    first = position.variant.foundation_piles.start
    tops = [cards[-1] if cards else "" for cards in position.piles[first:]]
    contents = [*map("".join, position.piles[:first]), *tops]
    if not position.variant.is_plain:
        _add_what_else_matters(position, contents)
    if position.variant.suits_matter:
        return contents
    return [cards.translate(_NO_SUITS) for cards in contents]


def _add_what_else_matters(position: Position, contents: list[str]) -> None:
    variant, stock = position.variant, position.variant.stock
    are_fixed = variant.places or (stock.to == "columns" and position.stock_left)
    for pile in variant.column_piles:
        if are_fixed or FACE_DOWN in position.piles[pile]:
            contents[pile] = f"{pile}:{contents[pile]}"
    if position.redeals:
        left = "" if stock.redeals is None else stock.redeals - position.redeals
        contents[WASTE] += f"|{''.join(position.stock[position.drawn :])}|{left}"
    elif WASTE in variant.targets and stock.redeals == 0:
        contents[WASTE] = position.top(WASTE)  # No card under it comes back.
    if variant.removes_pairs:
        contents[variant.foundation_piles[0]] = ""


@cache
def _kinds(variant: Variant) -> tuple[Kind, ...]:
    columns = (("t", variant.columns.index(build)) for build in variant.columns)
    foundations = (("f", variant.foundations.index(build)) for build in variant.foundations)
    between = [("c", 0)] * variant.cells + [("s", 0)] * variant.stock.shows_next
    return ("w", 0), *columns, *between, *foundations
