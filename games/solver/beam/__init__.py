"""The beam search, for games that go once through a stock and hide nothing else."""

from dataclasses import replace

from games.engine.cards import SUITS
from games.engine.variants import Variant


def fits(variant: Variant) -> bool:
    builds = (*variant.columns, *variant.foundations)
    return (
        replace(variant, lifts="card").is_plain
        and (variant.lifts == "card" or _has_simple_runs(variant))
        and bool(variant.foundations)
        and not variant.cells
        # The pruning counts on whole decks, and on piles that go one way a rank at a time.
        and variant.suits == SUITS
        and all(build.direction != "up or down" and build.only is None for build in builds)
    )


def _has_simple_runs(variant: Variant) -> bool:
    """Whether a run is still a run in every other column, and has at most 13 cards."""
    rules = set(variant.columns)
    return variant.lifts == "run" and len(rules) == 1 and rules.pop().ends_with is not None
