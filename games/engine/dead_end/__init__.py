"""Whether a game is lost: no moves can show a new card, or raise the score above its best."""

from collections.abc import Generator

from games.engine.dead_end import easier, general, plain
from games.engine.dead_end.plain import Piles as Piles
from games.engine.position import Position
from games.engine.variants import Variant

# The budget counts positions and not time, so that every server and every replay agrees.
SEARCH_BUDGET = 2_000


def has_easier_game(variant: Variant) -> bool:
    return variant.stock.redeals is None and not (variant.clears_columns or variant.removes_runs)


def shares_verdict(variant: Variant) -> bool:
    """Whether a position is sure not to be called lost if it leads to one that is not."""
    return not variant.is_plain and not has_easier_game(variant)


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
    if has_easier_game(position.variant) and easier.is_stuck(position):
        return True
    return (yield from general.search(position.masked(), budget, max(best_score, position.score)))
