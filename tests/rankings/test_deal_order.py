"""One order for a deal's results, wherever they are shown, and one read of it for all."""

import re

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.models import Game
from games.rankings import deal_order, leaderboards
from tests.support.clock import utc
from tests.support.results import daily_deal, result
from tests.support.stored import log_actions, new_player, running_race
from tests.support.visitors import play

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def christmas(clock, full_pool):
    clock.set("2026-12-25T12:00")


def test_a_daily_gives_a_game_one_rank_everywhere_and_marks_help(client):
    mine = play(client, "d resign", daily=True)
    deal = mine.deal
    helped = result(deal, 104, is_clean=False)
    result(deal, 50, player=mine.player, is_clean=False)
    result(deal, 0, moves=5)

    for tail in ("leaderboard?order=daily", "leaderboard?clean=1", "standing"):
        entries = client.get(f"/api/deals/{deal.code}/{tail}").json()["entries"]
        assert [(each["rank"], each["game"]) for each in entries if each["mine"]] == [
            (1, mine.code)
        ]
    for path in ("/daily", f"/deal/{deal.code}", f"/deal/{deal.code}?clean=1"):
        assert re.search(r'class="mine">\s*<td><span class="medal medal-1"', client.get(path).text)
    for path in (f"/deal/{deal.code}", helped.player.get_absolute_url()):
        assert client.get(path).text.count('class="tag">practice<') == 1
    preview = Client().get(f"/deal/{deal.code}?beat={helped.code}").text
    assert "104 of 104 cards, in 10 moves (practice)" in preview


def test_a_result_after_a_daily_has_closed_passes_none_that_came_in_time(client, clock):
    deal = daily_deal("2026-12-25")
    deal.refresh_from_db()
    in_time = result(deal, 3, at=utc("2026-12-26T11:59:59"))
    late = result(deal, 104, at=utc("2026-12-26T12:00"))
    rows = leaderboards.deal_leaderboard(deal, None, clean_only=True).rows
    assert [(row.entry, row.is_late) for row in rows] == [(in_time, False), (late, True)]
    assert 'class="tag">late<' in client.get("/daily/2026-12-25").text


def test_thirty_followers_are_served_by_one_read():
    deal = result(None, 9).deal
    paths = [f"/deal/{deal.code}", f"/api/deals/{deal.code}/standing"] * 15

    def scans(**headers):
        """Of all the deal's games: how many read them, and how many only check for news."""
        with CaptureQueriesContext(connection) as queries:
            for path in paths:
                assert newest.player.name in Client().get(path, headers=headers).text
        whole = [each["sql"] for each in queries if '"games_game"."moves" > 0' in each["sql"]]
        return sum("SUM(" not in sql for sql in whole), sum("SUM(" in sql for sql in whole)

    newest = result(deal, 20)
    assert scans(x_results_mark=deal_order.summary(deal).mark) == (1, 1)
    newest = result(deal, 30)
    assert scans() == (1, 30)


@pytest.mark.parametrize("change", ["merge", "unclean", "delete"])
def test_a_kept_order_is_dropped_when_any_result_changes(change):
    first = result(None, 9)
    second = Game.objects.filter(pk=result(first.deal, 5).pk)
    assert leaderboards.deal_leaderboard(first.deal, None, clean_only=True).players == 2
    if change == "delete":
        second.delete()
    else:
        second.update(**{"player": first.player} if change == "merge" else {"is_clean": False})
    assert leaderboards.deal_leaderboard(first.deal, None, clean_only=True).players == 1


def test_a_raced_deals_page_says_why_its_order_may_differ(client):
    race = running_race(new_player(), new_player())
    type(race).objects.update(status="finished")
    page = client.get(race.deal.get_absolute_url()).text
    assert f'<a href="/race/{race.code}">the race’s standings</a> may have another order' in page


def test_the_play_button_on_ones_own_game_leads_to_the_replay(client, my_daily):
    game = log_actions(my_daily, "d resign")
    for path in ("/daily", game.deal.get_absolute_url(), game.player.get_absolute_url()):
        [link] = re.findall(r'class="replay-link"><a href="([^"]+)"', client.get(path).text)
        assert 'class="replay-controls"' in client.get(link).text


def test_a_right_to_left_name_is_isolated_wherever_it_is_in_a_sentence(client):
    name, sender = "שרה!", Client()
    sent = play(sender, "d resign")
    sender.post("/api/me", {"name": name}, "application/json")
    link = f"/deal/{sent.deal.code}?beat={sent.code}"
    pages = [client.get(f"/game/{sent.code}").text]
    play(client, "d d resign", deal=sent.deal.code, beat=sent.code)
    paths = (link, f"/game/{sent.code}", sent.player.get_absolute_url())
    for html in pages + [client.get(path).text for path in paths]:
        # What is only read aloud has no direction to disturb.
        page = re.sub(r'class="visually-hidden">[^<]*|aria-label="[^"]*"', "", html)
        isolated = page.count(f"<bdi>{name}</bdi>") + page.count(f"&#x2068;{name}&#x2069;")
        assert page.count(name) == isolated > 0


def test_the_api_lists_a_daily_by_score_unless_asked_for_the_dailys_order(client, clock):
    clock.set("2026-12-25T12:00")
    deal = daily_deal("2026-12-25")
    result(deal, 50, is_clean=False)
    result(deal, 9)
    for query, scores in (("", [50, 9]), ("?order=daily", [9, 50]), ("", [50, 9])):
        entries = client.get(f"/api/deals/{deal.code}/leaderboard{query}").json()["entries"]
        assert [(each["rank"], each["score"]) for each in entries] == list(enumerate(scores, 1))
