"""Deals, move logs and stored position keys mean what they meant in version 1."""

import json
from pathlib import Path

import pytest

from games.engine.harmless import harmless_moves
from games.engine.shuffle import shuffled
from games.engine.variants import VARIANTS
from games.workers.lines import key_of
from tests.support.tables import dealt, played

GOLDEN = json.loads((Path(__file__).parent / "v1" / "engine.json").read_text())


@pytest.mark.parametrize("deal", GOLDEN["deals"], ids=lambda deal: deal["variant"])
def test_a_seed_gives_the_same_cards(deal):
    cards = shuffled(VARIANTS[deal["variant"]].decks, int(deal["number"]))
    assert " ".join(cards) == deal["cards"]


@pytest.mark.parametrize("case", GOLDEN["games"], ids=lambda case: case["variant"])
def test_a_log_passes_through_the_same_keys_to_the_same_end(case):
    game, keys = dealt(VARIANTS[case["variant"]], int(case["number"])), []
    for action in case["log"].split():
        game = played(game, [action])
        keys.append(key_of(game.position))
    assert " ".join(keys[::5]) == case["keys"]
    assert case["final"] == {
        "status": game.status,
        "score": game.position.score,
        "moves": game.move_count,
        "stock": game.position.stock_left,
        "piles": "|".join(" ".join(pile) for pile in game.position.piles),
        "legal": " ".join(game.legal_moves),
        "harmless": " ".join(harmless_moves(game.position, game.legal_moves)),
        "undo": " ".join(game.undoable),
        "redo": " ".join(game.redoable),
        "undid_draw": game.undid_draw,
    }
