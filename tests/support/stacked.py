"""Deals with chosen cards in chosen places, stored on a running server."""

from games.engine.cards import DECK
from games.engine.variants import Variant
from games.models.codes import new_code
from tests.support.processes.server import Server

_FILLER_RANKS = "K7J395"  # No two are neighbours, so the filler in the columns has no move.


def stacked_cards(variant: Variant, stock: str = "", **tops: str) -> list[str]:
    """A whole deal in which columns end with, and the stock starts with, the given cards."""
    spare = list(DECK * variant.decks)
    for card in " ".join([stock, *tops.values()]).split():
        spare.remove(card)
    spare.sort(key=lambda card: card[0] not in _FILLER_RANKS)
    columns = []
    for pile in variant.column_piles:
        given = tops.get(f"t{pile}", "").split()
        columns.append([spare.pop(0) for _ in range(variant.rows - len(given))] + given)
    return [card for row in zip(*columns, strict=True) for card in row] + stock.split() + spare


def stacked_deal(server: Server, variant: Variant, stock: str = "", **tops: str) -> str:
    """Returns the path at which the deal is played."""
    return _store(server, variant, stacked_cards(variant, stock, **tops))


def open_deal(server: Server, variant: Variant, **tops: str) -> str:
    """The same for a game with no stock. The higher another card, the deeper it lies."""
    given = " ".join(tops.values()).split()
    spare = sorted(set(DECK) - set(given), key=lambda card: ("A23456789TJQK".index(card[0]), card))
    width, in_columns = len(variant.columns), variant.card_count - len(variant.dealt_cells)
    placed: dict[int, str] = {}
    for name, cards in tops.items():
        places = range(variant.pile_index[name] - 1, in_columns, width)
        placed |= zip(reversed(places), reversed(cards.split()), strict=False)
    cards = [placed.get(place) or spare.pop() for place in range(variant.card_count)]
    return _store(server, variant, cards)


def _store(server: Server, variant: Variant, cards: list[str]) -> str:
    code, now = new_code(), "2026-01-01 00:00:00"
    server.data.insert(
        "games_deal",
        code=code,
        variant=variant.id,
        sealed=True,
        seed="0",
        cards=" ".join(cards),
        created_at=now,
    )
    return f"/deal/{code}/play"
