"""Reads a player's view from a state as the API sends it."""

from collections import Counter
from itertools import chain

from games.coach.view import View
from games.engine.builds import EMPTY
from games.engine.cards import DECK, FACE_DOWN, RANKS, Card, card_name
from games.engine.errors import MalformedInputError
from games.engine.position import Pile
from games.engine.variants import WASTE, Variant, find_variant


def read_view(state: object) -> View:
    """It needs `variant`, `piles` and `stock`. It also takes `redeals` and `known_stock`."""
    if not isinstance(state, dict) or not isinstance(state.get("variant"), str):
        raise MalformedInputError('A state is an object with "variant", "piles" and "stock"')
    variant, stock = find_variant(state["variant"]), state.get("stock")
    view = _with_redeals(View(variant, _read_piles(variant, state.get("piles"))), state)
    _check_cards(view)
    _check_face_down(view)
    _check_piles(view)
    most = variant.stock_count + bool(view.redeals)
    if type(stock) is not int or not 0 <= stock <= most:
        raise MalformedInputError(f'"stock" is a count from 0 to {most}')
    if stock != view.stock_left:
        raise MalformedInputError(
            f'The piles leave {view.stock_left} cards for "stock", not {stock}'
        )
    return view


def _with_redeals(view: View, state: dict[str, object]) -> View:
    redeals, known, most = (
        state.get("redeals", 0),
        state.get("known_stock"),
        view.variant.stock.redeals,
    )
    if type(redeals) is not int or not 0 <= redeals <= (redeals if most is None else most):
        raise MalformedInputError(f'"redeals" is not a count that {view.variant.name} allows')
    if known is None and not view.stock_left:
        known = []
    if not redeals or (known is None and most is None):
        return view  # With no limit on redeals, a forgotten stock is as good as an unseen one.
    if not isinstance(known, list) or len(known) != view.stock_left:
        raise MalformedInputError(
            f'After a redeal, "known_stock" lists the stock’s {view.stock_left} cards in order'
        )
    if FACE_DOWN in (cards := tuple(map(_read_card, known))):
        raise MalformedInputError('No card of "known_stock" is face down')
    return view._replace(redeals=redeals, known_stock=cards)


def _check_cards(view: View) -> None:
    variant = view.variant
    for card, count in Counter(chain(*view.piles, view.known_stock)).items():
        if card != FACE_DOWN and count > (most := variant.cards.count(card)):
            limit = f"{most} decks" if most == variant.decks else f"{most} of it"
            raise MalformedInputError(
                f"The {card_name(card)} is there {count} times, but {variant.name} has {limit}"
            )


def _check_face_down(view: View) -> None:
    """Face-down cards lie where they were dealt, and only while something covers them."""
    variant, position = view.variant, view.position
    for pile, cards in enumerate(view.piles):
        count = cards.count(FACE_DOWN)
        dealt = sum(each == (pile, True) for each in variant.dealt)
        is_bare = count == len(cards) > 0 and not position.is_covered(pile)
        if count > dealt or FACE_DOWN in cards[count:] or is_bare:
            name = variant.pile_names[pile]
            raise MalformedInputError(f"{name} is impossible. No card can be face down there")


def _check_piles(view: View) -> None:
    variant = view.variant
    if view.piles[WASTE] and not variant.has_waste:
        raise MalformedInputError(f"{variant.name} has no waste")
    if variant.stock.starts_waste and not view.piles[WASTE]:
        raise MalformedInputError(f"The waste of {variant.name} is never empty")
    for pile, cards in enumerate(view.piles):
        if reason := _why_impossible(view, pile, cards):
            raise MalformedInputError(f"{variant.pile_names[pile]} is impossible. {reason}")


def _why_impossible(view: View, pile: int, cards: Pile) -> str | None:
    variant, kind = view.variant, view.variant.kind_of(pile)
    if kind == "stock":
        is_right = len(cards) == 1 or not (cards or view.stock_left)
        return None if is_right else "It holds the stock’s next card"
    if kind == "column" and pile not in variant.targets:
        dealt = sum(each.column == pile for each in variant.dealt)
        return f"It is dealt only {dealt}" if len(cards) > dealt else None
    if kind == "foundation" and variant.removes_runs and cards:
        run = tuple(rank + cards[0][1] for rank in reversed(RANKS))
        return None if cards == run else variant.refusal(pile, EMPTY)
    if kind == "cell" or (kind == "foundation" and not variant.removes_pairs):
        for top, card in zip((EMPTY, *cards), cards, strict=False):
            if card not in variant.takes(pile, top):
                return variant.refusal(pile, top)
    return None


def _read_piles(variant: Variant, piles: object) -> tuple[Pile, ...]:
    """A pile that is left out is empty."""
    if not isinstance(piles, dict) or not all(isinstance(each, list) for each in piles.values()):
        raise MalformedInputError('"piles" has a list of cards for each pile, from the bottom up')
    named = {name.strip().lower(): cards for name, cards in piles.items()}
    for name in named:
        if name not in variant.pile_index:
            raise MalformedInputError(f"{variant.name} has no pile {name[:20]!r}")
    return tuple(tuple(map(_read_card, named.get(name, ()))) for name in variant.pile_names)


def _read_card(text: object) -> Card:
    card = str(text).strip().upper().replace("10", "T")
    if card not in DECK and card != FACE_DOWN:
        raise MalformedInputError(f"{str(text)[:20]!r} is not a card. Write one as TD or AS")
    return card
