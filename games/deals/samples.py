"""A game in progress for each variant, to show as its picture. It needs no solver."""

from functools import partial
from heapq import heappop, heappush
from itertools import count

from games.engine import moves
from games.engine.notation import DRAW, Move
from games.engine.position import Position
from games.engine.variants import WASTE, Variant

_DEAL = 617
# A page waits for the search, though only once in a process.
_MOST_DEALS, _MOST_POSITIONS = 10, 100


def sample_position(variant: Variant) -> Position:
    """Far enough into a game that every kind of pile has cards."""
    start = Position.numbered(variant, _DEAL)
    if not variant.is_open:
        return _play_into_stock(start)
    deals = (Position.numbered(variant, _DEAL + later) for later in range(_MOST_DEALS))
    return next(filter(None, map(_dig_for_cards, deals)), start)


def _play_into_stock(position: Position) -> Position:
    variant = position.variant
    while position.drawn < len(position.stock) // 3:
        legal = [move for move in moves.legal_moves(position) if move != DRAW]
        scoring = sorted(
            (move for move in legal if "-f" in move),
            key=partial(_cards_on_similar_foundations, position),
        )
        freeing = [move for move in legal if _frees_a_column(position, move)]
        from_waste = [move for move in legal if moves.route(variant, move)[0] == WASTE]
        useful = scoring + freeing + from_waste
        position = moves.make(position, useful[0] if useful else DRAW)
    return position


def _frees_a_column(position: Position, move: Move) -> bool:
    source, target = moves.route(position.variant, move)
    return source != WASTE and len(position.piles[source]) == 1 and bool(position.piles[target])


def _cards_on_similar_foundations(position: Position, move: Move) -> int:
    """How full the foundations are that build as this move's target does."""
    variant = position.variant
    build = variant.builds[moves.route(variant, move)[1]]
    alike = (pile for pile in variant.foundation_piles if variant.builds[pile] == build)
    return sum(len(position.piles[pile]) for pile in alike)


def _dig_for_cards(start: Position) -> Position | None:
    """A short best-first search for a table with some cards home, and half the cells in use."""
    variant, order = start.variant, count()
    waiting, seen = [(0, next(order), start)], {frozenset(start.piles)}
    for _ in range(_MOST_POSITIONS):
        if not waiting:
            break
        position = heappop(waiting)[-1]
        is_under_way = variant.goal // 8 <= position.score <= variant.goal // 4
        if is_under_way and _cells_in_use(position) == variant.cells // 2:
            return position
        for move in moves.legal_moves(position):
            after = moves.make(position, move)
            if (key := frozenset(after.piles)) not in seen:
                seen.add(key)
                heappush(waiting, (_work_left(after), next(order), after))
    return None


def _work_left(position: Position) -> int:
    """Lower as cards go home, cells come free, and the cards that go home next are uncovered."""
    variant = position.variant
    wanted = {
        card
        for pile in variant.foundation_piles
        for card in variant.takes(pile, position.top(pile))
    }
    covering = sum(
        depth
        for pile in variant.column_piles
        for depth, card in enumerate(reversed(position.piles[pile]))
        if card in wanted
    )
    return covering + _cells_in_use(position) - 5 * position.score


def _cells_in_use(position: Position) -> int:
    return sum(len(position.piles[pile]) for pile in position.variant.cell_piles)
