"""No page speaks of a part that its game does not have, and the rules follow the declaration."""

import re
from dataclasses import replace

import pytest
from django.template.loader import get_template, render_to_string
from django.test import Client

from games.engine.moves import legal_moves
from games.engine.position import Position
from games.engine.variants import VARIANTS, WASTE
from tests.support.visitors import play

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite_only]


def words_of(client, path):
    """Without the menu of games, and the dialogs that every page has."""
    page = client.get(path, follow=True)
    assert page.status_code == 200, path
    own = re.sub(r"(?s)<(script|nav|dialog)\b.*?</\1>", "", page.text)
    return " ".join(re.sub(r"<[^>]*>", "", own).split())


def in_brief(variant):
    return " ".join(render_to_string("rules/in_brief.html", {"variant": variant}).split())


def mentions(words, text):
    return re.findall(rf"(?i)\b(?:{words})\b.{{0,30}}", text)


def missing_parts(variant):
    has = {
        "stock": variant.stock_count,
        "waste|draws?": variant.has_waste,
        "foundations?": variant.foundations and not (variant.removes_runs or variant.removes_pairs),
        "face.down": variant.face_down_count,
        "cells?": variant.cells,
    }
    return "|".join(words for words, is_there in has.items() if not is_there)


# One game for each set of parts.
@pytest.mark.parametrize("variant", {missing_parts(v): v.id for v in VARIANTS.values()}.values())
def test_the_pages_around_a_game(client, post, variant):
    rules = VARIANTS[variant]
    first = legal_moves(Position.numbered(rules, 1))[0]
    game = play(client, f"{first} resign", variant=variant, number="1")
    race = post("/api/races", variant=variant, minutes=10).json()
    for visitor, path in (
        (client, f"/leaderboards/{variant}"),
        (client, f"/leaderboards/{variant}?board=today"),
        (client, f"/deal/{game.deal.code}"),
        (Client(), f"/deal/{game.deal.code}?beat={game.code}"),
        (client, f"/race/{race['code']}"),
        (client, f"/learn?game={variant}"),
    ):
        text = words_of(visitor, path).replace(rules.pitch, "").replace("There is no stock", "")
        assert mentions(missing_parts(rules), text) == [], path


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))
def test_the_rules_name_only_what_the_game_has(client, variant):
    text = words_of(client, f"/rules/{variant.id}").replace("There is no stock", "")
    text = text.replace(variant.pitch, "") + " " + in_brief(variant)
    assert mentions(missing_parts(variant), text) == []
    get_template(f"rules/{variant.id}.html")  # Every game has advice of its own.


@pytest.mark.parametrize(
    ("model", "rules"),
    [
        ("freecell", "to 8 columns. There|in alternating colours|Any card may fill|doubles"),
        ("eight-off", "and 4 of the cells|8 cells|Only a King may fill|add nothing"),
        ("limited", "12 columns is dealt 3 cards|other 68 are|the stock once|stays there"),
        ("klondike-3", "21 of them face down|3 cards at a time|as often as you like|may come back"),
        ("spider-2", "8 runs|mixed suits|onto every column|cannot deal while|13 for each run"),
        ("scorpion", "in order or not|each of the first 3 columns|do this once|Only a King"),
        ("yukon", "52 cards are dealt to 7|There is no stock|also sees the face-down cards"),
        ("golf", "Clear all 35|starts the waste. The other 16|above or below|a gap stays empty"),
        ("tripeaks", "18 of them face down|no card overlaps it|Ace are neighbours|out of 28"),
        ("pyramid", "add up to 13|The other 24|lies face up|do that twice|not keep it alive"),
    ],
)
def test_an_added_game_gets_rules_from_its_declaration(client, monkeypatch, model, rules):
    monkeypatch.setitem(VARIANTS, "added", replace(VARIANTS[model], id="added", pitch=""))
    text = words_of(client, "/rules/added")
    assert [rule for rule in rules.split("|") if rule not in text] == []


@pytest.mark.parametrize("variant", ["golf", "tripeaks"])
def test_the_page_and_the_engine_agree_on_what_goes_on_a_king(client, variant):
    takes = VARIANTS[variant].takes(WASTE, "KS")
    for text in (words_of(client, f"/rules/{variant}"), in_brief(VARIANTS[variant])):
        assert ("a Queen goes on a King, but an Ace does not" in text) == ("AH" not in takes)
        assert ("so each goes on the other" in text) == ("AH" in takes)
    assert "QH" in takes


def test_the_introduction_names_the_cells_and_what_fills_a_column(client):
    assert "Only a King fills an empty column. Each cell" in words_of(client, "/play/eight-off/1")
    assert "alternating colours. Each cell" in words_of(client, "/play/freecell/1")
    assert "Each cell" not in words_of(client, "/play/penta/1")
