"""A variant's rules as JSON, for the browser client and for bots."""

from functools import cache

from django.utils.translation import get_language

from games.coach.trained import has_coach
from games.common.api import Json
from games.engine.variants import Variant
from games.records.snapshots import MAX_GAP_SECONDS


def variant_view(variant: Variant) -> Json:
    """Each pile's rule is a look-up table, so the client can predict a move's result."""
    names = variant.pile_names
    return {
        "id": variant.id,
        "name": variant.name,
        "title": variant.title,
        "decks": variant.decks,
        "suits": variant.suits,
        "rows": variant.tallest_column,
        "stock": variant.stock_count,
        "goal": variant.goal,
        "draw": variant.stock._asdict(),
        "lifts": variant.lifts,
        "foundations_give": variant.foundations_give,
        "removes_runs": variant.removes_runs,
        "removes_pairs": variant.removes_pairs,
        "clears_columns": variant.clears_columns,
        "face_down": variant.face_down_count,
        "places": dict(zip(names[1:], map(list, variant.places), strict=False)),
        "covered_by": {
            names[pile]: [names[each] for each in covers]
            for pile, covers in variant.covered_by.items()
        },
        "ranks_by_moves": variant.ranks_by_moves,
        "has_coach": has_coach(variant),
        "max_gap_seconds": MAX_GAP_SECONDS,
        **_tables(variant, get_language()),
    }


@cache
def _tables(variant: Variant, _language: str) -> Json:
    """Kept for each language, because wording every refusal takes up to 10 ms."""
    rules = {pile: (variant.kind_of(pile), build) for pile, build in variant.builds.items()}
    distinct = {rule: pile for pile, rule in rules.items()}  # Any one pile speaks for its rule.
    order, names = list(distinct), variant.pile_names
    return {
        "piles": {names[pile]: order.index(rule) for pile, rule in rules.items()},
        "builds": [
            {
                "summary": build.summary,
                "direction": build.direction,
                "takes": {top: sorted(cards) for top, cards in build.takes.items()},
                "refusals": {top: variant.refusal(pile, top) for top in build.takes},
            }
            for (_, build), pile in distinct.items()
        ],
    }
