"""The search in a plain game whose stock is empty: can any card still reach a foundation?"""

from collections.abc import Generator, Iterator

from games.engine.builds import EMPTY
from games.engine.cards import Card
from games.engine.equivalence import unordered
from games.engine.position import Pile, Position

_SLICE = 100  # The search yields after this many moves, which take well under a millisecond.

Piles = tuple[Pile, ...]  # Without the foundations, because none of them changes here.


def search(position: Position, budget: int) -> Generator[None, None, bool]:
    variant = position.variant
    scoring = frozenset[Card]().union(
        *(variant.takes(pile, position.top(pile)) for pile in variant.foundation_piles)
    )
    start = position.piles[: variant.foundation_piles.start]
    free_cells = sum(not start[pile] for pile in variant.cell_piles)
    if any(not scoring.isdisjoint(cards[-1 - free_cells :]) for cards in start):
        return False

    tables = [variant.builds[pile].takes for pile in range(1, len(start))]
    # Suits always count here. Ignoring them would stretch the budget and change stored results.
    seen, open_positions, tried = {unordered(variant, start)}, [start], 0
    while open_positions:
        for piles, uncovered in _successors(open_positions.pop(), tables, variant.cell_piles):
            if uncovered in scoring:
                return False
            known = len(seen)
            seen.add(unordered(variant, piles))
            if len(seen) > budget:
                return False
            if len(seen) > known:
                open_positions.append(piles)
            tried += 1
            if tried % _SLICE == 0:
                yield
    return True


def _successors(
    piles: Piles, tables: list[dict[Card, frozenset[Card]]], cells: range
) -> Iterator[tuple[Piles, Card]]:
    """Each position one move away, with the card that the move uncovers."""
    tops = [cards[-1] if cards else EMPTY for cards in piles]
    for target, table in enumerate(tables, start=1):
        wanted, sources = table[tops[target]], tops
        if target in cells:
            if not wanted or EMPTY in tops[cells.start : target]:
                continue  # One free cell is as good as another.
            sources = tops[: cells.start]
        for source in [pile for pile, card in enumerate(sources) if card in wanted]:
            after = list(piles)
            after[target] += (tops[source],)
            rest = after[source] = piles[source][:-1]
            yield tuple(after), rest[-1] if rest else EMPTY
