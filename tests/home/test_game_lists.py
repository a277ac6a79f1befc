import re
from dataclasses import replace

import pytest
from django_tasks_db.models import DBTaskResult

from games.engine.variants import PENTA_FIVES, VARIANTS
from games.models import Deal, PooledDeal

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite_only]


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_deal_is_offered_beside_a_winnable_one(client, variant):
    winnable = "?deal=winnable" * (variant == "eighty-thieves")  # Its default is any deal.
    home = ["/"] if VARIANTS[variant].is_main else []
    for path in (*home, f"/rules/{variant}", f"/leaderboards/{variant}"):
        links = re.findall(rf'href="/play/{variant}(\?[^"]*)?"', client.get(path).text)
        assert links[-2:] == [winnable, "?deal=any"], path


@pytest.mark.parametrize("path", ["/", "/daily", "/races"])
def test_the_games_come_in_their_order(client, full_pool, path):
    main = client.get(path).text.partition("<main ")[2]
    games = ("sixty-thieves", "penta", "klondike", "freecell", "spider-1")
    places = [main.index(f'="{variant}"') for variant in games]
    assert places == sorted(places)


@pytest.fixture
def many_games(monkeypatch):
    for n in range(16):
        added = replace(PENTA_FIVES, id=f"added-{n}", name=f"Added {n}", family=f"Family {n // 4}")
        monkeypatch.setitem(VARIANTS, added.id, added)


def test_the_home_page_does_not_grow_with_the_games(client, many_games):
    page = client.get("/").text
    offers = re.findall(r'class="panel offer" aria-labelledby="([^"]+)"', page)
    assert offers == ["sixty-thieves", "penta", "klondike", "freecell", "spider-1", "golf", "yukon"]
    assert f"See all {len(VARIANTS)} games" in page


def test_the_top_of_the_home_page_names_the_best_known_games(client):
    top = client.get("/").text.partition('<div id="lead">')[2].partition("</header>")[0]
    assert [name for name in ("Klondike", "FreeCell", "Spider") if name not in top] == []


def test_the_home_page_asks_for_no_deal(client):
    assert client.get("/").status_code == 200
    assert not any(model.objects.exists() for model in (Deal, PooledDeal, DBTaskResult))


@pytest.mark.parametrize("path", ["/", "/races", "/tournaments"])
def test_a_form_offers_each_game_once_under_its_family(client, many_games, path):
    [options] = re.findall(r'(?s)<select name="variant".*?</select>', client.get(path).text)
    groups = re.findall(r'(?s)<optgroup label="([^"]+)">(.*?)</optgroup>', options)
    games = {label: re.findall(r'value="([^"]+)"', members) for label, members in groups}
    assert games["Main games"] == ["sixty-thieves", "penta"]
    assert games["Free cells"] == ["freecell", "bakers-game", "eight-off"]
    assert sorted(game for members in games.values() for game in members) == sorted(VARIANTS)


@pytest.mark.parametrize("section", ["rules", "leaderboards"])
def test_tabs_hold_the_main_games_and_this_one_and_a_menu_the_rest(client, many_games, section):
    page = client.get(f"/{section}/added-7").text
    tabs, menu = page.partition('class="game-tabs"')[2].partition("</nav>")[0].split("popover role")
    link = rf'href="/{section}/([\w-]+)'
    assert re.findall(link, tabs) == ["sixty-thieves", "penta", "added-7"]
    assert sorted(["sixty-thieves", "penta", *re.findall(link, menu)]) == sorted(VARIANTS)
