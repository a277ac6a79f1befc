"""Lists the legal moves."""

from itertools import combinations

from games.engine.builds import EMPTY
from games.engine.cards import FACE_DOWN, Card, value
from games.engine.language import gettext_noop
from games.engine.notation import DRAW, Move
from games.engine.position import Position
from games.engine.rule_model import PAIR_TOTAL, WASTE, Variant

_Targets = list[tuple[int, frozenset[Card]]]  # Each pile with the cards that it takes now.


def legal_moves(position: Position) -> list[Move]:
    """List every legal move. A move to a foundation names which one."""
    variant = position.variant
    tops = [cards[-1] if cards else EMPTY for cards in position.piles]
    targets = [(pile, build.takes[tops[pile]]) for pile, build in variant.targets.items()]
    for pile in variant.covered_by:
        if position.is_covered(pile):
            tops[pile] = EMPTY
    if not variant.foundations_give:
        del tops[variant.foundation_piles.start :]
    found = [] if why_no_draw(position) else [DRAW]
    found += _single_cards(variant, tops, targets)
    if variant.lifts != "card":
        found += _runs(position, targets)
    if variant.removes_pairs:
        found += _pairs(variant, tops)
    return found


def why_no_draw(position: Position) -> str | None:
    """The message is not yet translated or filled in, because every search comes through here."""
    variant, piles = position.variant, position.piles
    stock = variant.stock
    if position.stock_left and stock.needs_full_columns:
        heights = [len(piles[pile]) for pile in variant.column_piles]
        if 0 in heights and sum(heights) >= len(heights):
            return gettext_noop("Fill every empty column before you deal")
    if position.stock_left or (variant.stock_pile and piles[variant.stock_pile]):
        return None
    if not variant.stock_count:
        return gettext_noop("%(game)s has no stock")
    if stock.redeals == 0:
        return gettext_noop("The stock is empty, and there is no redeal")
    if position.redeals == stock.redeals:
        return gettext_noop("The stock is empty, and no redeal is left")
    return None if piles[WASTE] else gettext_noop("The stock and the waste are both empty")


def liftable(position: Position, column: int) -> int:
    """How many cards at the top of a column may move together."""
    cards, rule = position.piles[column], position.variant.run_rule(column)
    most = len(cards) - cards.count(FACE_DOWN)
    if rule is None:
        return most
    return next((n for n in range(1, most) if cards[-n] not in rule.takes[cards[-n - 1]]), most)


def pair_order(variant: Variant, pile: int) -> tuple[bool, int]:
    """A pair names its columns first, then the waste, then the stock."""
    return pile not in variant.column_piles, pile


def _single_cards(variant: Variant, tops: list[Card], targets: _Targets) -> list[Move]:
    names, movable = variant.pile_names, set(tops)
    takers = [(names[pile], wanted) for pile, wanted in targets if not movable.isdisjoint(wanted)]
    # No pile takes EMPTY. No card moves between cells, or between foundations.
    return [
        f"{source}-{target}"
        for source, card in zip(names, tops, strict=False)
        for target, wanted in takers
        if card in wanted and (source[0] != target[0] or source[0] == "t")
    ]


def _runs(position: Position, targets: _Targets) -> list[Move]:
    columns, names = position.variant.column_piles, position.variant.pile_names
    takers = [(pile, wanted) for pile, wanted in targets if pile in columns]
    return [
        f"{names[source]}-{names[target]}:{cards}"
        for source in columns
        for cards in range(2, liftable(position, source) + 1)
        for target, wanted in takers
        if position.piles[source][-cards] in wanted and target != source
    ]


def _pairs(variant: Variant, tops: list[Card]) -> list[Move]:
    piles = sorted((n for n, top in enumerate(tops) if top), key=lambda n: pair_order(variant, n))
    return [
        f"{variant.pile_names[first]}+{variant.pile_names[second]}"
        for first, second in combinations(piles, 2)
        if value(tops[first]) + value(tops[second]) == PAIR_TOTAL
    ]
