import json
from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission, User
from django.test import Client

from games.common import context, periods
from games.models import Game, Suspicion
from games.suspect_play import checks
from tests.support.results import result
from tests.support.stored import finished_race, log_actions, new_player
from tests.support.visitors import log_in, play, sign_up
from tests.suspect_play.held_back import hold_back

REASON = "An automatic check found that many of its moves match"


@pytest.fixture
def held(client, my_daily):
    """The client's result on the daily, which is better than Bertram's."""
    client.post("/api/me", {"name": "Augusta"}, "application/json")
    game = log_actions(my_daily, "d resign")
    result(game.deal, 0, moves=5, player=new_player("Bertram"))
    hold_back(game)
    return game


def pages(game):
    deal, skill = game.deal.get_absolute_url(), "/leaderboards/penta?board="
    return [
        f"{deal}?",
        f"{deal}?clean=1",
        "/daily?",
        *(skill + n for n in ("today", "week", "all")),
    ]


def json_lists(game):
    deal = f"/api/deals/{game.deal.code}"
    return [f"{deal}/leaderboard", f"{deal}/standing", "/api/leaderboards/penta"]


def names(answer):
    return [entry["player"] for entry in answer.json()["entries"]]


def test_pages_leave_it_out_unless_asked_and_accuse_nobody(held):
    for path in pages(held):
        usual, whole = Client().get(path).text, Client().get(f"{path}&held=show").text
        assert ["Augusta" in usual, "Bertram" in usual, "Augusta" in whole] == [
            False,
            True,
            True,
        ], path
        assert "held back" not in usual + whole
        assert "held=show" in usual or path == "/daily?"


def test_its_owner_is_told_why_on_each_page(client, held):
    for path in [*pages(held), f"/game/{held.code}/replay"]:
        text = client.get(path).text
        assert "is held back" in text, path
        assert REASON in text, path


def test_another_viewer_of_the_replay_is_told_nothing(client, db):
    game, other = play(client), Client()
    hold_back(game)
    play(other, deal=game.deal.code)
    text = other.get(f"/game/{game.code}/replay").text
    assert "scrubber" in text
    assert "held back" not in text


def test_the_json_is_unchanged_unless_asked(client, held):
    for path in json_lists(held):
        assert names(client.get(path)) == ["Augusta", "Bertram"]
        assert "held" not in client.get(path).json()
        mine, theirs = client.get(f"{path}?held=hide"), Client().get(f"{path}?held=hide")
        assert names(mine) == names(theirs) == ["Bertram"]
        assert (mine.json()["players"], mine.json()["entries"][0]["rank"]) == (1, 1)
        assert (mine.json()["held"]["game"], theirs.json()["held"]) == (held.code, None)
        assert client.get(f"{path}?held=maybe").status_code == 400


def test_the_owners_next_best_result_is_listed(client, held):
    later = result(held.deal, 0, moves=9, player=held.player, is_clean=False)
    entries = client.get(f"/api/deals/{held.deal.code}/leaderboard?held=hide").json()["entries"]
    assert [(each["rank"], each["game"]) for each in entries if each["mine"]] == [(2, later.code)]


def test_a_player_leaves_only_the_skill_boards_that_count_the_result(client, db):
    ada = result(None, 5, player=new_player("Augusta")).player
    monday = periods.today() - timedelta(days=periods.today().weekday())
    hold_back(result(None, 9, player=ada, at=periods.start_of(monday) - timedelta(seconds=1)))
    hold_back(result(None, 9, player=ada, at=context.now(), is_clean=False))
    listed = {
        board: names(client.get(f"/api/leaderboards/penta?held=hide&board={board}"))
        for board in ("today", "week", "all")
    }
    assert listed == {"today": ["Augusta"], "week": ["Augusta"], "all": []}


def test_clearing_lists_it_again_and_changes_the_deals_mark(client, held):
    path = f"/api/deals/{held.deal.code}/standing?held=hide"
    before = client.get(path).json()["mark"]
    checks.clear(held.suspicion)
    assert client.get(path).json()["mark"] != before
    for page in pages(held):
        assert "Augusta" in Client().get(page).text
        assert "held" not in client.get(page).text


def test_a_finished_race_keeps_its_standings(client, db):
    race = finished_race({new_player(): ["d"], new_player(): ["d", "d"]})
    before = client.get(f"/api/races/{race.code}").json()["players"]
    hold_back(race.games.first())
    assert client.get(f"/api/races/{race.code}").json()["players"] == before


def test_it_follows_a_guest_into_their_account_and_its_export(client, held):
    sign_up(Client(), "Grace")
    log_in(client, "Grace")
    [game] = json.loads(client.get("/account/export").content)["games"]
    assert (game["suspicion"]["shared_turns"], game["suspicion"]["cleared_at"]) == (29, None)
    assert "Grace" not in Client().get("/leaderboards/penta?board=all").text


def test_an_operator_reads_the_evidence_and_clears_it(admin_client, held):
    address = "/admin/games/suspicion/"
    assert "Augusta" in admin_client.get(address).text
    assert ">29<" in admin_client.get(f"{address}{held.suspicion.pk}/change/").text
    assert admin_client.post(f"{address}{held.suspicion.pk}/delete/").status_code == 403
    admin_client.post(address, {"action": "clear", "_selected_action": [held.suspicion.pk]})
    assert not Suspicion.objects.waiting().exists()


def test_staff_who_may_only_view_cannot_clear(held):
    user, browser = User.objects.create(username="viewer", is_staff=True), Client()
    user.user_permissions.add(Permission.objects.get(codename="view_suspicion"))
    browser.force_login(user)
    form = {"action": "clear", "_selected_action": [held.suspicion.pk]}
    assert browser.post("/admin/games/suspicion/", form, follow=True).status_code == 200
    assert Suspicion.objects.waiting().exists()


def test_it_is_deleted_with_its_game(admin_client, held):
    admin_client.post(f"/admin/games/game/{held.pk}/delete/", {"post": "yes"})
    assert (Game.objects.count(), Suspicion.objects.count()) == (1, 0)
