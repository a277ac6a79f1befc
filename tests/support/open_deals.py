"""Deals of the games with cells, with chosen cards at the ends of the columns."""

from games.engine.cards import DECK
from games.engine.variants import Variant
from games.models.codes import new_code
from tests.support.processes.server import Server


def open_deal(server: Server, variant: Variant, **tops: str) -> str:
    """Returns the path at which it is played. The higher another card, the deeper it lies."""
    given = " ".join(tops.values()).split()
    spare = sorted(set(DECK) - set(given), key=lambda card: ("A23456789TJQK".index(card[0]), card))
    width, in_columns = len(variant.columns), variant.card_count - len(variant.dealt_cells)
    placed: dict[int, str] = {}
    for name, cards in tops.items():
        places = range(variant.pile_index[name] - 1, in_columns, width)
        placed |= zip(reversed(places), reversed(cards.split()), strict=False)
    order = " ".join(placed.get(place) or spare.pop() for place in range(variant.card_count))
    code, now = new_code(), "2026-01-01 00:00:00"
    server.data.insert(
        "games_deal",
        code=code,
        variant=variant.id,
        sealed=True,
        seed="0",
        cards=order,
        created_at=now,
    )
    return f"/deal/{code}/play"
