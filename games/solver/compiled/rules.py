"""A variant's rules as numbers, which compiled code can read.

A card is its `step`, 0 to 12 in the order that the first foundation takes the ranks, plus 13 for
each suit. Where no pile minds suits, all cards of a rank are one number. Piles with the same rule
are one `kind`; the waste is kind 0. A set of cards is a bit mask.
"""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

import numpy as np

from games.engine.builds import EMPTY
from games.engine.cards import DECK, RANKS, SUITS, Card
from games.engine.variants import Variant
from games.solver.compiled.jit import Array, Record, new_record, struct
from games.solver.lines import pile_kinds

STEPS = len(RANKS)
NO_CARD = len(DECK)  # The top of an empty pile.
NEVER = -1
MAX_PILES = 37
MAX_CARDS = 8 * len(DECK)

Rules: TypeAlias = Record
RULES = struct(
    columns=np.int64,
    piles=np.int64,
    kinds=np.int64,
    first_foundation_kind=np.int64,
    kind=(np.int64, MAX_PILES),  # [pile]
    takes=(np.int64, (MAX_PILES, NO_CARD + 1)),  # [kind, top]: the cards that may go on it.
    lifts_runs=np.int64,  # Whether a run moves as one, with no need for spare columns.
    alternates=np.int64,  # Whether the columns build in alternating colours, with a lane a suit.
    # Where every pile minds suits or colours, each suit is a lane of 13 steps. Else there is one.
    lanes=np.int64,
    place=(np.int64, NO_CARD),  # [card]: its lane and step, as one number.
    copies=np.int64,  # Cards at each place.
    holds=(np.int64, NO_CARD + 1),  # [top]: the cards in a foundation with this top.
    safe_after=(np.int64, NO_CARD),  # [card]: whose copies must be home first; NO_CARD or NEVER.
    also_after=(np.int64, NO_CARD),  # [card]: the other cards whose copies must be home first.
)


@cache
def card_numbers(variant: Variant) -> dict[Card, int]:
    first = variant.foundations[0]
    start, sign = RANKS.index(first.starts_with or "A"), 1 if first.direction == "up" else -1
    suit_size = STEPS if variant.suits_matter else 0
    numbers = {
        card: sign * (RANKS.index(card[0]) - start) % STEPS + suit_size * SUITS.index(card[1])
        for card in DECK
    }
    return {**numbers, EMPTY: NO_CARD}


@cache
def rules_of(variant: Variant) -> Rules:
    numbers, kinds, rules = card_numbers(variant), pile_kinds(variant), new_record(RULES)
    if len(kinds) > MAX_PILES or variant.card_count > MAX_CARDS:
        raise ValueError(f"The solver takes up to {MAX_PILES} piles and {MAX_CARDS} cards")
    rules["columns"], rules["piles"] = len(variant.columns), len(kinds)
    rules["kinds"], rules["kind"][: len(kinds)] = max(kinds) + 1, kinds
    rules["first_foundation_kind"] = kinds[variant.foundation_piles.start]
    for pile, build in variant.builds.items():
        for top, followers in build.takes.items():
            rules["takes"][kinds[pile], numbers[top]] = _mask(numbers[card] for card in followers)
    rules["lifts_runs"] = variant.lifts == "run"
    mind_suits = (build.by_suit or build.alternate_colours for build in variant.builds.values())
    lanes = len(SUITS) if all(mind_suits) else 1
    rules["lanes"], rules["copies"] = lanes, variant.card_count // (lanes * STEPS)
    rules["alternates"] = lanes > 1 and all(build.alternate_colours for build in variant.columns)
    rules["place"] = np.arange(NO_CARD) % (lanes * STEPS)
    rules["holds"][:NO_CARD] = [_mask(range(top - top % STEPS, top + 1)) for top in range(NO_CARD)]
    rules["safe_after"], rules["also_after"] = _safe_after(variant)
    return rules


def _safe_after(variant: Variant) -> tuple[Array, Array]:
    """Find the safe foundation moves. They cannot lose a game, so the search tries no other move.

    Suppose that each run of a suit has its own foundation, and that all copies of the previous
    card are home. Then every copy of this card has a place waiting. If every card that could go
    on it in a column is home too, nothing is gained by keeping it in play.
    """
    safe_after, also_after = np.full(NO_CARD, NEVER, np.int64), np.zeros(NO_CARD, np.int64)
    build, numbers = variant.foundations[0], card_numbers(variant)
    if (
        set(variant.foundations) == {build}
        and len(variant.foundations) * STEPS == variant.card_count
        and build.by_suit
        and build.starts_with
        and build.ends_with
        and numbers[build.ends_with + SUITS[0]] == STEPS - 1
    ):
        for before, followers in build.takes.items():
            for card in followers:
                others = {each for column in variant.columns for each in column.takes[card]}
                safe_after[numbers[card]] = numbers[before]
                also_after[numbers[card]] = _mask(numbers[each] for each in others - {before})
    return safe_after, also_after


def _mask(cards: Iterable[int]) -> int:
    return sum(1 << card for card in set(cards))
