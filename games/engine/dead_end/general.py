"""The search in any other game. It is given a masked position, so its verdict reveals nothing."""

from collections import deque
from collections.abc import Generator, Hashable, Iterator

from games.engine import moves
from games.engine.cards import Card
from games.engine.notation import DRAW
from games.engine.position import Pile, Position
from games.engine.variants import WASTE

_MOVES_A_POSITION = 2  # The budget is spent in moves, as most of them lead to known positions.
_SLICE = 40  # The search yields after this many moves, which take well under a millisecond.


def search(start: Position, budget: int, best_score: int) -> Generator[None, None, bool]:
    """Breadth first, because a way on is nearly always a few moves long."""
    seen, waiting, tried, revealed = {_key(start)}, deque([start]), 0, start.revealed
    while waiting:
        for after in _successors(waiting.popleft()):
            if (key := _key(after)) not in seen:
                seen.add(key)
                waiting.append(after)
                if after.score > best_score or after.revealed > revealed:
                    return False
            if (tried := tried + 1) > _MOVES_A_POSITION * budget:
                return False
            if tried % _SLICE == 0:
                yield
    return True


def _successors(position: Position) -> Iterator[Position]:
    """With a stock that goes round without end, drawing to a card and playing it is one step."""
    variant = position.variant
    is_endless = variant.stock.redeals is None
    for move in moves.legal_moves(position):
        if move != DRAW or not is_endless:
            yield moves.make(position, move)
    if is_endless:
        takers = {pile: variant.takes(pile, position.top(pile)) for pile in variant.targets}
        wanted = frozenset[Card]().union(*takers.values())
        for drawn in _rounds(position, wanted):
            card = drawn.top(WASTE)
            for pile in (pile for pile, cards in takers.items() if card in cards):
                yield moves.make(drawn, f"w-{variant.pile_names[pile]}")


def _rounds(position: Position, wanted: frozenset[Card]) -> Iterator[Position]:
    """Each position with a wanted card on the waste that draws alone lead to."""
    cards, step = _next_pass(position), position.variant.stock.cards
    at = len(position.piles[WASTE])
    stops = {*range(at + step, len(cards), step), *range(step, len(cards), step), len(cards)}
    for stop in sorted(stops - {0, at}):
        if cards[stop - 1] in wanted:
            piles = (cards[:stop], *position.piles[1:])
            yield position._replace(piles=piles, stock=cards, drawn=stop, redeals=1)


def _next_pass(position: Position) -> Pile:
    """The cards of the waste, and then those of the stock."""
    return position.piles[WASTE] + position.stock[position.drawn :]


def _key(position: Position) -> Hashable:
    """The foundations hold whatever is missing here."""
    variant = position.variant
    table = position.piles[1 : variant.foundation_piles.start]
    if len(variant.column_groups) == 1:
        table = tuple(sorted(table))
    at = len(position.piles[WASTE])
    if variant.stock.redeals is None:
        return table, _next_pass(position), at % variant.stock.cards and at
    return table, _next_pass(position), at, position.redeals
