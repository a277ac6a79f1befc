import json
import re
from dataclasses import replace

import pytest
from django.test import Client

from games.engine.variants import PENTA, VARIANTS
from games.models import Deal, Game, Player
from tests.support.visitors import play

pytestmark = pytest.mark.django_db


def shown(client, **query):
    cards = client.get("/games", query).text.split('<li class="panel"')[1:]
    visible = (card for card in cards if not card.partition(">")[0].endswith(" hidden"))
    return [re.search(r'<h2 id="([^"]+)"', card)[1] for card in visible]


def test_every_game_leads_to_play_and_rules_and_nothing_is_stored(client):
    page, games = client.get("/games").text, shown(client)
    assert (games[:2], sorted(games)) == (["sixty-thieves", "penta"], sorted(VARIANTS))
    for game in VARIANTS:
        assert f'href="/play/{game}"' in page
        assert f'href="/rules/{game}"' in page
    assert not any(model.objects.exists() for model in (Game, Deal, Player))


@pytest.mark.parametrize("search", ["baker's game", " BAKER’S ", "bakersgame", "game bakers"])
def test_search_forgives_case_spaces_apostrophes_and_order(client, search):
    assert shown(client, q=search) == ["bakers-game"]


@pytest.mark.parametrize(
    ("query", "games"),
    [
        ({"q": "Free Cell"}, "freecell bakers-game eight-off"),
        ({"family": "Free cells"}, "freecell bakers-game eight-off"),
        ({"q": "Spider Solitaire"}, "spider-1 spider-2 spider-4"),
        ({"q": "spider 2 suits"}, "spider-2"),
        ({"q": "klondike 3"}, "klondike-3"),
        ({"q": "solitaire draw one"}, "klondike"),
        ({"q": "tri peaks"}, "tripeaks"),
        ({"q": "40 thieves"}, "forty-thieves"),
        ({"family": "thieves", "length": "long"}, "sixty-thieves eighty-thieves"),
        ({"q": "five", "length": "medium", "chance": ""}, "penta-fives"),
        ({"family": "penta", "length": "short"}, ""),
    ],
)
def test_filters_work_without_scripts(client, query, games):
    assert shown(client, **query) == games.split()


def test_a_search_that_finds_nothing_says_so_and_stays_text(client):
    page = client.get("/games", {"q": '"><b>\0x'}).text
    assert '<p id="none-found" class="panel empty">' in page
    assert f"0 of {len(VARIANTS)} games" in page
    assert "<b>" not in page


@pytest.mark.parametrize("name", ["family", "length", "chance"])
def test_an_unknown_choice_is_a_clear_error(client, name):
    page = client.get("/games", {name: "<odd>"})
    assert (page.status_code, "Choose one of: " in page.text) == (404, True)


@pytest.mark.parametrize(
    ("rate", "chances"), [(0, ["slim"]), (15, ["fair"]), (59, ["fair"]), (60, ["good"]), (None, [])]
)
def test_a_win_rate_gives_one_chance_or_none(client, monkeypatch, rate, chances):
    monkeypatch.setitem(VARIANTS, "new", replace(PENTA, id="new", win_rate=rate))
    found = [each for each in ("", "slim", "fair", "good") if "new" in shown(client, chance=each)]
    assert found == ["", *chances]


def test_the_games_played_lately_come_first(client):
    play(client, "t1-c1", variant="freecell", number="1")
    play(client, "d", variant="forty-thieves")
    play(client, "t1-c2", variant="eight-off", number="1")
    play(client, "d", variant="forty-thieves")
    play(client, "", variant="bakers-game")  # Dealt, and never begun.
    assert shown(client)[:4] == ["forty-thieves", "eight-off", "freecell", "sixty-thieves"]
    assert client.get("/games").text.count("Played lately") == 3
    assert shown(Client())[0] == "sixty-thieves"


def test_a_picture_is_small_and_shows_a_game_under_way(client):
    texts = re.findall(r'<script type="application/json">(.*?)</script>', client.get("/games").text)
    assert len(texts) == len(VARIANTS)
    for text in texts:
        assert len(text) < 3500
        picture = json.loads(text)
        variant = VARIANTS[picture["variant"]["id"]]
        used = {name[0] for name, cards in picture["piles"].items() if cards}
        kinds = {name[0] for name in variant.pile_names if name != "w" or variant.has_waste}
        assert used >= kinds - set("f" * variant.removes_runs), variant.id
        face_down = sum(cards.count("??") for cards in picture["piles"].values())
        assert face_down < max(1, variant.face_down_count), variant.id


@pytest.mark.parametrize(
    ("language", "query", "games"),
    [
        ("de", {"q": "vierzig rauber"}, "forty-thieves"),
        ("de", {"q": "40 RÄUBER Solitär"}, "forty-thieves"),
        ("de", {"q": "forty thieves"}, "forty-thieves"),
        ("es", {"q": "piramide"}, "pyramid"),
        ("fr", {"q": "réussite Joséphine"}, "josephine"),
        ("fr", {"family": "thieves", "length": "long"}, "sixty-thieves eighty-thieves"),
        ("en", {"q": "rauber"}, ""),
    ],
)
def test_local_names_find_a_game_and_so_do_english_ones(language, query, games):
    assert shown(Client(headers={"accept-language": language}), **query) == games.split()
