"""Whether a game is lost: no moves can show a new card, or raise the score above its best."""

from collections.abc import Generator

from games.engine.dead_end import general, plain
from games.engine.dead_end.plain import Piles as Piles
from games.engine.position import Position

# The budget counts positions and not time, so that every server and every replay agrees.
SEARCH_BUDGET = 2_000


def search_dead_end(
    position: Position, budget: int = SEARCH_BUDGET, best_score: int = 0
) -> Generator[None, None, bool]:
    """Return True only if a complete search within the budget finds no way on.

    It yields regularly, so that a server can serve other games meanwhile.
    """
    # Even a stock that waits for full columns can be dealt, as any card fills an empty one.
    if position.stock_left and not position.redeals:
        return False
    if position.variant.is_plain:
        return (yield from plain.search(position, budget))
    return (yield from general.search(position.masked(), budget, max(best_score, position.score)))
