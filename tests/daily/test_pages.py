import pytest
from django.template.loader import render_to_string

from games.daily import dailies
from games.daily.views import teaser_context
from games.engine.variants import PENTA, VARIANTS
from games.models import Deal, Game, Player
from tests.support.clock import utc
from tests.support.results import daily_deal, result
from tests.support.stored import begin, log_actions


@pytest.fixture(autouse=True)
def christmas(clock, full_pool):
    clock.set("2026-12-25T12:00")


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
    deal = dailies.get_or_create_today(PENTA)
    clean, helped = result(deal, 5), result(deal, 9, is_clean=False)
    page = client.get("/daily").text
    assert (clean.player.name in page, helped.player.name in page) == (True, False)
    assert f'data-live-deal="{deal.code}"' in page


def test_the_daily_line_is_for_the_owner_of_a_finished_daily(client, my_daily):
    def ask(game):
        return client.get(f"/api/games/{game.code}/daily-line")

    assert ask(log_actions(my_daily, "d")).json()["message"] == "This game has no result yet"
    line = ask(log_actions(my_daily, "resign")).json()
    assert (line["streak"], line["text"].split()[-1]) == (1, "http://testserver/daily/2026-12-25")
    assert line["text"] in client.get("/daily").text
    assert ask(result(my_daily.deal, 9)).status_code == 403
    assert ask(log_actions(begin(my_daily.player), "d resign")).status_code == 404


def test_the_teaser_says_where_the_visitor_stands(client, rf, my_daily):
    request = rf.get("/")
    request.session = client.session

    def teaser():
        return render_to_string("daily/teaser.html", teaser_context(request))

    assert "Continue Penta" in teaser()
    assert "Today’s Sixty Thieves" in teaser()
    log_actions(my_daily, "d resign")
    result(daily_deal("2026-12-24"), 9, player=my_daily.player, at=utc("2026-12-24T12:00"))
    assert "Penta: 0/104" in teaser()
    assert "2 days" in teaser()
