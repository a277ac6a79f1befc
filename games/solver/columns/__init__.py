"""The search for Spider, Scorpion and the Yukons. Importing any module here loads Numba."""

from games.engine.builds import CLOSED, UP_BY_SUIT
from games.engine.variants import Variant

MOST_COLUMNS = 10
MOST_DECKS = 2


def fits(variant: Variant) -> bool:
    """Cards move in groups between like columns, and no card goes to a waste or a cell."""
    if len(set(variant.columns)) != 1 or len(variant.columns) > MOST_COLUMNS:
        return False
    column, stock = variant.columns[0], variant.stock
    others = (variant.cells, variant.places, variant.removes_pairs, variant.clears_columns)
    return (
        (column.direction, column.ends_with, column.only) == ("down", "A", None)
        and variant.lifts in ("suit", "any")
        and variant.waste == CLOSED
        and not any((*others, column.holds_one, variant.foundations_give))
        and not (stock.starts_waste or stock.shows_next)
        and (_removes_runs(variant) or _builds_foundations(variant))
    )


def _removes_runs(variant: Variant) -> bool:
    stock = variant.stock
    deals_rows = stock.to == "columns" and stock.redeals == 0
    return (
        variant.removes_runs
        and variant.decks <= MOST_DECKS
        and variant.foundations == (CLOSED,) * 4 * variant.decks
        and (not variant.stock_count or (deals_rows and stock.cards <= len(variant.columns)))
    )


def _builds_foundations(variant: Variant) -> bool:
    """The rule for safe moves holds only for one of each card, and with no cards to come."""
    return (
        variant.foundations == (UP_BY_SUIT,) * 4
        and len(set(variant.cards)) == variant.card_count
        and not variant.stock_count
        and not variant.removes_runs
    )
