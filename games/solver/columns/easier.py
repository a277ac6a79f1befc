"""Proves a deal of Scorpion or a Yukon lost, by losing an easier game.

A card's parents are the cards that take it, and its rivals have the same parents.
The easier game forgets which of its parents a card lies on, and so which column it is in. It only
counts, for each set of rivals, how many have a place and how many places are uncovered.
A card also goes home from under its follower, and still offers a place afterwards. Every real move
is a move there too, or changes nothing. Sets of cards are bits, as in `table`.
"""

from math import inf
from time import monotonic
from typing import NamedTuple

from games.engine.builds import EMPTY
from games.engine.cards import FACE_DOWN
from games.engine.position import Position
from games.engine.variants import Variant
from games.solver.columns.passes import NUMBERS
from games.solver.columns.table import FACES

_MOST_STATES = 2_000
_DECK = (1 << len(FACES)) - 1
_ONE_SUIT = _DECK // 15
_KINGS = 15 << len(FACES) - 4


class _Card(NamedTuple):
    bit: int
    cover: int  # The card that must leave before it is uncovered, if any.
    is_face_down: bool
    rivals: int  # With itself.
    # For each place that it could have: the card that covers it, and the result of `_between`.
    places: list[tuple[int, int]]


class _State(NamedTuple):
    left: int  # The cards that have a place or are home, and so cover nothing.
    home: int
    yielding: int  # The cards that wait for a rival to take a place first.


def applies_to(variant: Variant) -> bool:
    column = variant.columns[0]
    return (
        variant.lifts == "any"
        and len(set(variant.cards)) == variant.card_count
        and column.starts_with == "K"
        and (column.by_suit or not variant.removes_runs)
    )


def is_lost(start: Position, deadline: float = inf) -> bool:
    """False if the easier game is won, or is too large to tell.

    Its only choice is which rival gets a place. A card takes it now, or lets a rival go first.
    """
    cards, placed, home = _describe(start)
    removes_runs, waiting = start.variant.removes_runs, [_State(placed, home, 0)]
    for _ in range(_MOST_STATES):
        if not waiting:
            return True
        if monotonic() >= deadline:
            break
        state, choice = _settle(cards, waiting.pop(), removes_runs, is_generous=False)
        if state.home == _DECK:
            return False
        if choice and _settle(cards, state, removes_runs, is_generous=True)[0].home == _DECK:
            left, home, yielding = state
            waiting.append(_State(left, home, yielding | choice.bit))
            waiting.append(_State(left | choice.bit, home, yielding & ~choice.rivals))
    return False


def _settle(
    cards: list[_Card], state: _State, removes_runs: bool, *, is_generous: bool
) -> tuple[_State, _Card | None]:
    """Make every move that can do no harm, and find one that may.

    If it is generous, it makes those too, and the cards that it moves use up no place.
    """
    left, home, yielding = state
    while True:
        before, choice = (left, home), None
        for card in cards:
            bit, cover, is_face_down, rivals, places = card
            is_covered = cover & ~left
            if bit & home or (is_covered and is_face_down):
                continue
            if removes_runs:
                suit = _ONE_SUIT << (bit.bit_length() - 1) % 4
                if bit & _KINGS and not suit & ~left & ~bit:
                    left, home = left | suit, home | suit
            elif not is_covered and not bit >> 4 & ~home:
                left, home = left | bit, home | bit
            if bit & left:
                continue
            uncovered = [between for needed, between in places if not needed & ~left]
            if all(between and not between & left for between in uncovered):
                continue
            taken = (rivals & state.left & ~home).bit_count()
            taken += bool(bit & yielding and not rivals & home & ~state.left)
            if len(uncovered) >= (rivals & ~home).bit_count():
                left |= bit
            elif len(uncovered) > taken:
                if is_generous:
                    left |= bit
                elif not bit & yielding:
                    choice = card
        if (left, home) == before:
            return _State(left, home, yielding), choice


def _describe(start: Position) -> tuple[list[_Card], int, int]:
    """The cards in play, those that have a place, and those that are home."""
    variant, takes = start.variant, start.variant.columns[0].takes
    bits = {face: 1 << NUMBERS[face] for face in FACES}
    # A card in the stock covers nothing here, and can be had at once.
    above: dict[str, tuple[str, ...]] = dict.fromkeys(start.stock[start.drawn :], ())
    covers, face_down, floors, placed = {}, set[str](), [], 0
    for pile in variant.column_piles:
        down = start.piles[pile].count(FACE_DOWN)
        column = (start.face_down[pile][:down] if down else ()) + start.piles[pile][down:]
        face_down.update(column[:down])
        floors.append((bits[column[0]] if column else 0, 0))
        for index, (below, card) in enumerate(zip((EMPTY, *column), column, strict=False)):
            above[card], covers[below] = column[index + 1 :], bits[card]
            if card in takes[below] and face_down.isdisjoint((below, card)):
                placed |= bits[card]
    cards = []
    for card in above:
        parents = [parent for parent in above if card in takes[parent]]
        places = [(covers.get(each, 0), _between(above[card], each, bits)) for each in parents]
        rivals = takes[EMPTY] if card in takes[EMPTY] else takes[parents[0]] if parents else [card]
        places += floors * (card in takes[EMPTY])
        rival_bits = sum(bits[each] for each in rivals)
        cards.append(_Card(bits[card], covers.get(card, 0), card in face_down, rival_bits, places))
    home = _DECK - sum(card.bit for card in cards)
    return cards, placed | home, home


def _between(higher: tuple[str, ...], parent: str, bits: dict[str, int]) -> int:
    """A parent higher in the same column is of no use until one of these has left."""
    return sum(bits[card] for card in higher[: higher.index(parent) + 1]) if parent in higher else 0
