"""Leaderboards as pages and as JSON."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.daily import dailies
from games.engine.variants import PENTA
from games.models import Player, Rating
from games.rankings import leaderboards
from tests.support.clock import utc
from tests.support.results import daily_deal, result
from tests.support.stored import begin, log_actions, new_player

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def christmas(clock, full_pool):
    clock.set("2026-12-25T12:00")


def rate(player, points):
    Rating.objects.create(player=player, variant="penta", mu=0, sigma=1, points=points, races=3)


def test_the_json_boards_give_each_players_figures(client, my_daily):
    me = result(None, 104, player=my_daily.player).player
    rate(me, 1234)
    who = {"rank": 1, "player": me.name, "profile": me.code, "mine": True}
    assert client.get("/api/leaderboards/penta?board=week").json() == {
        "variant": "penta",
        "board": "week",
        "entries": [who | {"skill": 34.7, "games": 1, "wins": 1, "mean_score": 104}],
        "players": 1,
        "page": 1,
        "pages": 1,
    }
    ratings = client.get("/api/leaderboards/penta?board=races").json()
    assert ratings["entries"] == [who | {"rating": 1234, "races": 3}]
    assert client.get("/api/leaderboards/penta?board=year").status_code == 400
    assert client.get("/api/leaderboards/snap").status_code == 404


def test_a_deals_json_has_a_hundred_rows_then_the_callers_own(client, my_daily):
    for _ in range(leaderboards.SHOWN + 1):
        result(my_daily.deal, 9)
    log_actions(my_daily, "d resign")
    path = f"/api/deals/{my_daily.deal.code}/leaderboard"
    first, second = client.get(path).json(), client.get(f"{path}?page=2").json()
    assert [each["rank"] for each in first["entries"]] == [1] * 100 + [102]
    assert [(each["rank"], each["mine"]) for each in second["entries"]] == [(1, False), (102, True)]
    assert (second["players"], second["page"], second["pages"]) == (102, 2, 2)


@pytest.mark.parametrize(
    ("number", "status"),
    [("0", 400), ("-1", 400), ("1.5", 400), ("²", 400), ("\0", 400), ("9" * 5000, 400), ("2", 404)],
    ids=lambda value: repr(value)[:8],
)
def test_pages_forgive_a_bad_page_number_and_the_api_refuses_it(client, number, status):
    game = result(None, 9)
    for path in ("/leaderboards/penta", game.player.get_absolute_url()):
        assert game.player.name in client.get(path, {"page": number, "board": "all"}).text
    for path in ("/api/leaderboards/penta", f"/api/deals/{game.deal.code}/leaderboard"):
        assert client.get(path, {"page": number}).status_code == status


def test_names_are_text_and_a_hidden_one_shows_nowhere(client):
    deal = dailies.get_or_create_today(PENTA)
    player = result(deal, 9, player=new_player("<b>Rude</b>")).player
    rate(player, 1000)
    pages = ["/daily", "/leaderboards/penta?board=all", "/leaderboards/penta?board=races"]
    pages += [deal.get_absolute_url(), player.get_absolute_url()]
    for path in pages:
        page = client.get(path).text
        assert ("&lt;b&gt;Rude" in page, "<b>Rude" in page) == (True, False), path
        assert f'"{player.get_absolute_url()}"' in page
    Player.objects.update(is_name_hidden=True)
    for path in [*pages, "/api/leaderboards/penta", f"/api/deals/{deal.code}/leaderboard"]:
        page = client.get(path).text
        assert ("Rude" in page, f"Player {player.code[:4].upper()}" in page) == (False, True), path


def test_query_counts_do_not_grow_with_the_rows(client, my_daily):
    me, deal = log_actions(my_daily, "d resign").player, my_daily.deal
    paths = ["/", "/daily", deal.get_absolute_url(), f"/api/deals/{deal.code}/leaderboard"]
    for board in ("rating", "today", "week", "all", "races"):
        paths += [f"/leaderboards/penta?board={board}", f"/api/leaderboards/penta?board={board}"]
    paths.append(me.get_absolute_url())

    def counts_after(days):
        for day in days:
            rate(result(deal, 0, moves=50 + day).player, day)
            result(daily_deal(f"2026-12-{day:02}"), 9, player=me, at=utc(f"2026-12-{day:02}T12:00"))
        counts = {}
        for path in paths:
            with CaptureQueriesContext(connection) as queries:
                assert client.get(path).status_code == 200
            counts[path] = len(queries)
        return counts

    client.get("/daily")  # The first visit deals.
    assert counts_after([1]) == counts_after(range(2, 24))


def test_a_leaderboard_marks_clean_results_and_can_show_only_those(client, db):
    unclean = log_actions(begin(new_player("Ada")), "d undo d resign", gap=2)
    clean = log_actions(begin(new_player("Bob")), "d d resign", gap=2)
    path = f"/api/deals/{clean.deal.code}/leaderboard"

    shared = {"score": 0, "status": "resigned", "mine": False}
    ada = {"player": "Ada", "moves": 1, "seconds": 6, "clean": False, "game": unclean.code}
    bob = {"player": "Bob", "moves": 2, "seconds": 4, "clean": True, "game": clean.code}
    ada["profile"], bob["profile"] = unclean.player.code, clean.player.code
    assert client.get(path).json() == {
        "entries": [{"rank": 1, **ada, **shared}, {"rank": 2, **bob, **shared}],
        "players": 2,
        "page": 1,
        "pages": 1,
    }
    assert client.get(f"{path}?clean=1").json()["entries"] == [{"rank": 1, **bob, **shared}]
