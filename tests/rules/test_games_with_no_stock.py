"""No page speaks of a stock, a waste or a draw in a game that has none."""

import re
from dataclasses import replace

import pytest
from django.utils.html import strip_tags

from games.engine.variants import EIGHT_OFF, FREECELL, VARIANTS
from tests.support.visitors import play

pytestmark = pytest.mark.django_db


def words_of(client, path):
    page = client.get(path)
    assert page.status_code == 200, path
    return " ".join(strip_tags(re.sub(r"(?s)<script.*?</script>", "", page.text)).split())


@pytest.mark.parametrize("variant", [each.id for each in VARIANTS.values() if each.is_open])
def test_the_pages_around_a_game(client, post, full_pool, variant):
    game = play(client, "t1-c2 resign", variant=variant, number="1")
    race = post("/api/races", variant=variant, minutes=10).json()
    for path in (
        f"/rules/{variant}",
        f"/learn?game={variant}",
        f"/leaderboards/{variant}",
        f"/leaderboards/{variant}?board=today",
        f"/deal/{game.deal.code}?beat={game.code}",
        f"/race/{race['code']}",
    ):
        found = re.findall(r"(?i).{30}\b(?:stock|waste|draws?)\b", words_of(client, path))
        assert found == [], path


@pytest.mark.parametrize(
    ("model", "rules"),
    [
        (
            FREECELL,
            ["to 8 columns. There", "in alternating colours", "Any card may fill", "doubles"],
        ),
        (EIGHT_OFF, ["and 4 of the cells", "8 cells", "Only a King may fill", "add nothing"]),
    ],
)
def test_an_added_game_gets_rules_from_its_declaration(client, monkeypatch, model, rules):
    monkeypatch.setitem(VARIANTS, "added", replace(model, id="added"))
    text = words_of(client, "/rules/added")
    assert [rule for rule in rules if rule not in text] == []


def test_the_introduction_names_the_cells_and_what_fills_a_column(client):
    assert "Only a King fills an empty column. Each cell" in words_of(client, "/play/eight-off/1")
    assert "alternating colours. Each cell" in words_of(client, "/play/freecell/1")
    assert "Each cell" not in words_of(client, "/play/penta/1")
