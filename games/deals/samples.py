"""A game in progress for each variant, to show as its picture. It needs no solver."""

from heapq import heappop, heappush
from itertools import count, pairwise
from zlib import crc32

from games.engine import moves
from games.engine.builds import Build
from games.engine.cards import FACE_DOWN
from games.engine.position import Pile, Position
from games.engine.variants import WASTE, Variant

# A page waits for the search, though only once in a process.
_MOST_DEALS, _MOST_POSITIONS = 20, 120
_TALLEST = 9  # More face-up cards in a column would shrink the whole picture.


def sample_position(variant: Variant) -> Position:
    """Far enough into a game that every kind of pile has cards, or else the opening."""
    first = 1 + crc32(variant.id.encode()) % 1000  # So that close relatives do not look the same.
    deals = (Position.numbered(variant, first + later) for later in range(_MOST_DEALS))
    return next(filter(None, map(_search, deals)), None) or Position.numbered(variant, first)


def _search(start: Position) -> Position | None:
    """A short best-first search, which gives up on a line once it is past the middle."""
    order = count()
    waiting, seen = [(0.0, next(order), start)], {_key(start)}
    for _ in range(_MOST_POSITIONS):
        if not waiting:
            break
        position = heappop(waiting)[-1]
        progress = _progress(position)
        if progress > 2 / 3:
            break
        if progress >= 1 / 3 and _uses_every_kind_of_pile(position):
            return position
        for move in moves.legal_moves(position):
            after = moves.make(position, move)
            keeps_stock = after.stock_left or not start.stock_left
            if keeps_stock and (key := _key(after)) not in seen:
                seen.add(key)
                heappush(waiting, (-_merit(after), next(order), after))
    return None


def _key(position: Position) -> frozenset[tuple[Build | None, Pile]]:
    """The same whichever of two like piles a card went to."""
    builds = position.variant.builds
    return frozenset((builds.get(pile), cards) for pile, cards in enumerate(position.piles))


def _progress(position: Position) -> float:
    """The share of the hidden cards that have been shown, or of half the goal if that is more."""
    variant = position.variant
    hidden = variant.stock_count + variant.face_down_count
    return max(2 * position.score / variant.goal, position.revealed / max(1, hidden))


def _uses_every_kind_of_pile(position: Position) -> bool:
    variant = position.variant
    open_foundations = [pile for pile in variant.foundation_piles if pile in variant.targets]
    started = [variant.builds[pile] for pile in open_foundations if position.piles[pile]]
    gaps = sum(not position.piles[pile] for pile in variant.column_piles)
    return (
        (variant.clears_columns or gaps <= len(variant.columns) // 4)
        and (variant.removes_runs or position.score >= min(variant.goal // 10, 8))
        and len(started) >= min(3, len(open_foundations))
        and set(started) == {variant.builds[pile] for pile in open_foundations}
        and bool(position.piles[WASTE]) == variant.has_waste
        and bool(_cells_in_use(position)) == bool(variant.cells)
    )


def _merit(position: Position) -> float:
    """Higher as cards score, turn up and form runs. A draw beats only a move that gains nothing."""
    variant = position.variant
    wanted = {
        card
        for pile in variant.foundation_piles
        for card in variant.takes(pile, position.top(pile))
    }
    started = {variant.builds[pile] for pile in variant.foundation_piles if position.piles[pile]}
    merit = 6.0 * position.score + len(started) - _cells_in_use(position) / 2
    for pile in variant.column_piles:
        cards, takes = position.piles[pile], variant.builds[pile].takes
        face_down = cards.count(FACE_DOWN)
        face_up = cards[face_down:]
        merit += sum(upper in takes[lower] for lower, upper in pairwise(face_up)) / 3
        merit -= sum(depth for depth, card in enumerate(reversed(face_up)) if card in wanted)
        merit -= 3 * face_down + max(0, len(face_up) - _TALLEST) + (not cards)
    return merit + position.stock_seen / variant.stock.cards / 4


def _cells_in_use(position: Position) -> int:
    return sum(len(position.piles[pile]) for pile in position.variant.cell_piles)
