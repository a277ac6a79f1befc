"""The search for Klondike. Importing any module here loads Numba."""

from games.engine.builds import CLOSED, UP_BY_SUIT, Build
from games.engine.cards import SUITS
from games.engine.dealing import Stock
from games.engine.variants import Variant

MOST_STOCK = 24
MOST_COLUMNS = 7

_COLUMN = Build("down", False, starts_with="K", ends_with="A", alternate_colours=True)


def fits(variant: Variant) -> bool:
    face_up = [each.column for each in variant.dealt if not each.is_face_down]
    last_dealt = {each.column: each for each in variant.dealt}
    return (
        (variant.decks, variant.suits, variant.lifts) == (1, SUITS, "run")
        and set(variant.columns) == {_COLUMN}
        and len(variant.columns) <= MOST_COLUMNS
        and len(face_up) == len(set(face_up))
        and not any(each.is_face_down for each in last_dealt.values())
        and variant.foundations == (UP_BY_SUIT,) * 4
        and variant.foundations_give
        and variant.stock in (Stock(cards=1, redeals=None), Stock(cards=3, redeals=None))
        and 0 < variant.stock_count <= MOST_STOCK
        and variant.waste == CLOSED
        and not (variant.cells or variant.places)
        and not (variant.removes_runs or variant.removes_pairs or variant.clears_columns)
    )
