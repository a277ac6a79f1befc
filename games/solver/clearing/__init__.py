"""The search for Golf, TriPeaks and Pyramid. Importing any module here loads Numba."""

from games.engine.builds import CLOSED
from games.engine.variants import Variant


def fits(variant: Variant) -> bool:
    return _clears_a_layout(variant) and (_plays_onto_the_waste(variant) or _takes_pairs(variant))


def _clears_a_layout(variant: Variant) -> bool:
    stock, tops = variant.stock, dict(variant.dealt)
    others = (variant.cells, variant.removes_runs, variant.foundations_give)
    return (
        variant.clears_columns
        and variant.decks == 1
        and set(variant.columns) == {CLOSED}
        and (stock.to, stock.cards, stock.needs_full_columns) == ("waste", 1, False)
        and not any(others)
        and all(pile in variant.covered_by for pile, is_face_down in tops.items() if is_face_down)
    )


def _plays_onto_the_waste(variant: Variant) -> bool:
    others = (variant.foundations, variant.removes_pairs, variant.stock.shows_next)
    return variant.stock.redeals == 0 and not variant.suits_matter and not any(others)


def _takes_pairs(variant: Variant) -> bool:
    takes_kings = [build.only for build in variant.foundations] == ["K"]
    return variant.removes_pairs and takes_kings and variant.waste == CLOSED
