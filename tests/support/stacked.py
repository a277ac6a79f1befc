"""Deals with chosen cards in chosen places, stored on a running server."""

from games.engine.cards import DECK
from games.engine.variants import Variant
from tests.support.server import Server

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
    cards = " ".join(stacked_cards(variant, stock, **tops))
    fields = f"variant={variant.id!r}, sealed=True, seed='0', cards={cards!r}"
    script = f"from games.models import Deal; print(Deal.objects.create({fields}).code)"
    return f"/deal/{server.manage('shell', '-v0', '-c', script).split()[-1]}/play"
