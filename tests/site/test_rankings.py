"""The leaderboard, daily and profile routes."""

import pytest
from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext

from games.engine.variants import PENTA, VARIANTS
from games.models import Deal, Game, Player, Rating
from games.services import dailies, leaderboards
from games.views.daily import teaser_context
from tests.support.results import daily_deal, result, set_time, utc
from tests.support.stored import begin, log_actions, new_player

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def christmas(monkeypatch):
    set_time(monkeypatch, "2026-12-25T12:00")


@pytest.fixture
def my_game(client):
    """The client's own game on today's Penta deal, with no move yet."""
    body = {"variant": "penta", "daily": True}
    state = client.post("/api/games", body, content_type="application/json").json()
    return Game.objects.get(code=state["game"])


def rate(player, points):
    Rating.objects.create(player=player, variant="penta", mu=0, sigma=1, points=points, races=3)


def test_a_crawler_makes_no_game_no_player_and_no_earlier_deal(client):
    assert client.get("/daily/2026-12-25", follow=True).redirect_chain == [("/daily", 302)]
    assert client.get("/daily/2026-12-24").status_code == 404
    assert (Game.objects.count(), Player.objects.count()) == (0, 0)
    assert Deal.objects.count() == len(VARIANTS)


@pytest.mark.parametrize(
    "day", ["2026-12-26", "9999-12-31", "0000-01-01", "2026-02-30", "20261224", "2026-W52-4", "x"]
)
def test_the_archive_has_no_future_or_malformed_day(client, day):
    yesterday = daily_deal("2026-12-24")
    daily_deal("2026-12-26")
    assert client.get(f"/daily/{day}").status_code == 404
    assert f"/deal/{yesterday.code}/play" in client.get("/daily/2026-12-24").text


def test_the_daily_page_lists_clean_results_only(client):
    deal = dailies.todays_deal(PENTA)
    clean, helped = result(deal, 5), result(deal, 9, is_clean=False)
    page = client.get("/daily").text
    assert (clean.player.name in page, helped.player.name in page) == (True, False)
    assert f'data-live-deal="{deal.code}"' in page


def test_the_daily_line_is_for_the_owner_of_a_finished_daily(client, my_game):
    def ask(game):
        return client.get(f"/api/games/{game.code}/daily-line")

    assert ask(log_actions(my_game, "d")).json()["message"] == "This game has no result yet"
    line = ask(log_actions(my_game, "resign")).json()
    assert (line["streak"], line["text"].split()[-1]) == (1, "http://testserver/daily/2026-12-25")
    assert line["text"] in client.get("/daily").text
    assert ask(result(my_game.deal, 9)).status_code == 403
    assert ask(log_actions(begin(my_game.player), "d resign")).status_code == 404


def test_the_teaser_says_where_the_visitor_stands(client, rf, my_game):
    request = rf.get("/")
    request.session = client.session

    def teaser():
        return render_to_string("daily/teaser.html", teaser_context(request))

    assert "Continue Penta" in teaser()
    assert "Today’s Sixty Thieves" in teaser()
    log_actions(my_game, "d resign")
    result(daily_deal("2026-12-24"), 9, player=my_game.player, at=utc("2026-12-24T12:00"))
    assert "Penta: 0/104" in teaser()
    assert "2 days" in teaser()


def test_the_json_boards_give_each_players_figures(client, my_game):
    me = result(None, 104, player=my_game.player).player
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


def test_a_deals_json_has_a_hundred_rows_then_the_callers_own(client, my_game):
    for _ in range(leaderboards.SHOWN + 1):
        result(my_game.deal, 9)
    log_actions(my_game, "d resign")
    path = f"/api/deals/{my_game.deal.code}/leaderboard"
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
        assert game.player.name in client.get(path, {"page": number}).text
    for path in ("/api/leaderboards/penta", f"/api/deals/{game.deal.code}/leaderboard"):
        assert client.get(path, {"page": number}).status_code == status


def test_names_are_text_and_a_hidden_one_shows_nowhere(client):
    deal = dailies.todays_deal(PENTA)
    player = result(deal, 9, player=new_player("<b>Rude</b>")).player
    rate(player, 1000)
    pages = ["/daily", "/leaderboards/penta", "/leaderboards/penta?board=races"]
    pages += [deal.get_absolute_url(), player.get_absolute_url()]
    for path in pages:
        page = client.get(path).text
        assert ("&lt;b&gt;Rude" in page, "<b>Rude" in page) == (True, False), path
        assert f'"{player.get_absolute_url()}"' in page
    Player.objects.update(is_name_hidden=True)
    for path in [*pages, "/api/leaderboards/penta", f"/api/deals/{deal.code}/leaderboard"]:
        page = client.get(path).text
        assert ("Rude" in page, f"Player {player.code[:4].upper()}" in page) == (False, True), path


def test_a_profile_without_games_says_so_and_an_unknown_one_is_not_found(client):
    assert "No finished games yet" in client.get(new_player().get_absolute_url()).text
    assert client.get("/player/nobody").status_code == 404


def test_query_counts_do_not_grow_with_the_rows(client, my_game):
    me, deal = log_actions(my_game, "d resign").player, my_game.deal
    paths = ["/", "/daily", deal.get_absolute_url(), f"/api/deals/{deal.code}/leaderboard"]
    for board in ("today", "week", "all", "races"):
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
