import re

import pytest
from django.template.loader import render_to_string
from django.test import Client

from games.common.game_lists import daily_games
from games.daily import dailies, own_day
from games.daily.views import teaser_context
from games.deals import jobs
from games.engine.variants import FREECELL, PENTA, VARIANTS
from games.models import Deal, Game, Player, PooledDeal
from tests.support.clock import utc
from tests.support.results import daily_deal, result
from tests.support.site_data import known_deal
from tests.support.stored import begin, log_actions
from tests.support.visitors import play


@pytest.fixture(autouse=True)
def christmas(clock, full_pool):
    clock.set("2026-12-25T12:00")


def test_a_crawler_makes_no_game_no_player_and_no_earlier_deal(client):
    assert "Play today’s Penta" in client.get("/daily/2026-12-25").text
    assert client.get("/daily/2026-12-24").status_code == 404
    assert (Game.objects.count(), Player.objects.count()) == (0, 0)
    dealt = set(Deal.objects.values_list("variant", flat=True))
    pooled = set(PooledDeal.objects.values_list("variant", flat=True))
    assert dealt == {variant.id for variant in VARIANTS.values() if variant.has_daily} & pooled


def test_a_fresh_site_offers_every_daily_and_looks_only_for_those_that_it_prefills(
    client, monkeypatch
):
    PooledDeal.objects.all().delete()
    sought = []
    monkeypatch.setattr(jobs, "try_deal_now", sought.append)
    home, page = client.get("/").text, client.get("/daily").text
    assert sought == [variant for variant in daily_games() if variant.prefills_pool]
    assert len(daily_games()) == 10
    for variant in daily_games():
        assert f'href="/play/{variant.id}/daily"' in home
        assert (f'href="/play/{variant.id}/daily"' in page) != variant.prefills_pool


def test_a_daily_that_was_asked_for_stays_on_the_page_when_its_pool_is_empty(client):
    deal = dailies.get_or_create_today(FREECELL)
    PooledDeal.objects.filter(variant=FREECELL.id).delete()
    assert f'data-live-deal="{deal.code}"' in client.get("/daily").text


def test_the_home_page_gives_a_won_freecell_daily_in_moves(client):
    result(dailies.get_or_create_today(FREECELL), 52, moves=91, player=play(client).player)
    assert "Won in 91 moves" in client.get("/").text


def test_a_game_with_no_daily_says_so(client, post):
    refusal = post("/api/games", variant="eight-off", daily=True)
    assert (refusal.status_code, refusal.json()["code"]) == (400, "malformed")
    assert refusal.json()["message"].startswith("Eight Off has no daily deal. These games do: Six")
    page = client.get("/play/eight-off/daily")
    assert (page.status_code, "Eight Off has no daily deal" in page.text) == (404, True)
    assert not Deal.objects.exists()
    assert "Eight Off" not in client.get("/daily").text
    PooledDeal.objects.create(**known_deal("freecell"))
    assert post("/api/games", variant="freecell", daily=True).json()["variant"] == "freecell"


@pytest.mark.parametrize(("variant", "has_streak"), [("freecell", True), ("bakers-game", False)])
def test_a_profile_shows_a_daily_streak_only_where_there_is_a_daily(client, variant, has_streak):
    player = play(client, "t1-c1 resign", variant=variant).player
    assert ("Daily streak" in client.get(player.get_absolute_url()).text) == has_streak


@pytest.mark.parametrize(
    "day", ["2026-12-27", "9999-12-31", "0000-01-01", "2026-02-30", "20261224", "2026-W52-4", "x"]
)
def test_the_archive_has_no_future_or_malformed_day(client, day):
    yesterday = daily_deal("2026-12-24")
    daily_deal("2026-12-27")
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

    assert re.findall(r'"row-action">(\w+)', teaser()) == ["Play", "Continue"]
    log_actions(my_daily, "d resign")
    result(daily_deal("2026-12-24"), 9, player=my_daily.player, at=utc("2026-12-24T12:00"))
    assert "0 of 104 cards" in teaser()
    assert "2 days" in teaser()


def test_the_pages_give_each_visitor_the_daily_of_their_own_day(client, clock):
    clock.set("2026-12-25T11:00")
    offsets = {"-720": 24, "-480": 25, "840": 26, "9999": 26, "-9999": 24, "": 25, "x": 25, "²": 25}
    for offset, day in offsets.items():
        client.cookies[own_day.COOKIE] = offset
        for path in ("/", "/daily"):
            assert f'data-today="2026-12-{day}"' in client.get(path).text
        deal = Deal.objects.get(variant="penta", day=f"2026-12-{day}")
        assert f'data-live-deal="{deal.code}"' in client.get("/daily").text


def test_a_call_gets_the_day_that_it_names_or_else_the_utc_day(client, post, clock):
    def day_for(**body):
        answer = post("/api/games", variant="penta", daily=True, **body).json()
        return answer.get("day") or answer["code"]

    client.cookies[own_day.COOKIE] = "840"
    daily_deal("2026-12-01")
    assert day_for() == "2026-12-25"
    assert [day_for(day=day) for day in ("2026-12-26", "2026-12-01")] == [
        "2026-12-26",
        "2026-12-01",
    ]
    assert {day_for(day=day) for day in ("2026-12-24", "2026-12-27", "soon")} == {"not_found"}
    assert day_for(day=7) == "malformed"


def test_a_streak_in_los_angeles_goes_by_its_own_days(client, clock):
    PooledDeal.objects.bulk_create(PooledDeal(**known_deal(each)) for each in VARIANTS)  # 4th day.
    client.cookies[own_day.COOKIE] = "-480"
    for now, day in [("2026-12-21T17:00", "2026-12-21"), ("2026-12-23T02:00", "2026-12-22")]:
        clock.set(now)
        assert f'data-today="{day}"' in client.get("/daily").text
        game = play(client, daily=True, day=day)
    clock.set("2026-12-24T02:00")  # Wednesday at 18:00, so there is still time for a third.
    assert "2-day streak" in client.get("/daily").text
    assert "<dd>2<small>best 2" in Client().get(game.player.get_absolute_url()).text
    clock.set("2026-12-24T08:00")
    assert "Best streak: 2 days" in client.get("/daily").text


def test_yesterdays_game_in_play_is_offered_and_keeps_the_streak(client, clock):
    game = play(client, "d", daily=True)
    clock.set("2026-12-26T00:01")
    for path in ("/", "/daily"):
        assert re.search(rf'href="/game/{game.code}">.*Finish yesterday’s', client.get(path).text)
    assert "1-day streak" in client.get("/daily").text
