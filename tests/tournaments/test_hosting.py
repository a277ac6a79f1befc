from datetime import timedelta

import pytest

from games.common import context
from games.models import Deal, Player, Tournament
from games.tournaments import hosting, listing, weekly
from tests.support.clock import utc
from tests.tournaments.helpers import PLAN, Visitor

NOON = utc("2026-12-25T12:00").timestamp()


def test_a_new_tournament_is_open_with_its_host_in_it_and_no_deal_yet(ada):
    made = ada.do("tournaments", **PLAN | {"name": "  Friday \t night ", "variant": " PENTA"})
    assert (made["name"], made["status"], made["deals"]) == ("Friday night", "open", 2)
    assert (made["opens_at"], made["closes_at"]) == (NOON, NOON + 3 * 3600)
    assert [(row["mine"], row["scores"]) for row in made["standings"]] == [(True, [0, 0])]
    assert not Deal.objects.exists()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        *(({"deals": value}, "1 to 20") for value in (0, 21, 2.0, "2", True, None)),
        *(({"hours": value}, '"hours"') for value in (-1, "3", True, None, 1e300, float("nan"))),
        ({"hours": 0}, "at least a minute"),
        ({"hours": 745}, "at most 31 days"),
        ({"opens_at": NOON - 3600}, "already passed"),
        ({"opens_at": NOON + 400 * 86400}, "within a year"),
        *(({"opens_at": value}, "in seconds") for value in (NOON * 1000, "tomorrow", -5, 10**400)),
        ({"closes_at": NOON + 60}, "only one of"),
        ({"hours": None, "opens_at": NOON + 600, "closes_at": NOON + 300}, "after it opens"),
        ({"name": " "}, "one letter or digit"),
        ({"name": "x" * 61}, "at most 60"),
        ({"name": "a\x00b"}, "control"),
        ({"variant": "whist"}, "penta"),
    ],
)
def test_an_impossible_plan_is_refused_with_its_cause_and_stores_nothing(ada, change, cause):
    response = ada.send("tournaments", **PLAN | change)
    assert response.status_code == 400
    assert cause in response.json()["message"]
    assert (Tournament.objects.count(), Player.objects.count()) == (0, 0)


def test_an_opening_time_that_has_just_passed_means_now(ada):
    assert ada.do("tournaments", **PLAN, opens_at=NOON - 90)["opens_at"] == NOON


def test_it_opens_at_its_time_and_can_be_joined_before(ada, clock):
    code = ada.host(opens_at=NOON + 600)
    bob = Visitor().join(code)
    assert bob.read(code)["status"] == "waiting"
    assert bob.refusal(f"tournaments/{code}/play") == (409, "not_open")
    clock.advance(minutes=10)
    assert bob.read(code)["status"] == "open"
    assert bob.play(code).deal.place == 1


def test_pressing_twice_makes_one_tournament_and_one_entrant(ada, clock):
    plan = {"hours": None, "closes_at": NOON + 3600, "reuse": True}
    code = ada.host(**plan)
    clock.advance(seconds=1)
    assert ada.host(**plan) == code
    assert ada.host(**plan, deals=3) != code
    assert Visitor().join(code).join(code).read(code)["players"] == 2


def test_the_limits_are_stated_and_a_refused_visitor_is_not_made_a_guest(ada, code, monkeypatch):
    monkeypatch.setattr(hosting, "MOST_ENTRANTS", 1)
    monkeypatch.setattr(hosting, "MOST_HOSTED", 1)
    assert Visitor().refusal(f"tournaments/{code}/join") == (409, "full")
    assert Player.objects.count() == 1
    ada.join(code)
    assert "at most 1 tournaments" in ada.send("tournaments", **PLAN).json()["message"]


def test_only_the_host_closes_it_early(ada, code):
    for other in (Visitor(), Visitor().join(code)):
        assert other.refusal(f"tournaments/{code}/close") == (403, "forbidden")
    assert ada.do(f"tournaments/{code}/close")["status"] == "finished"
    assert ada.do(f"tournaments/{code}/close")["closes_at"] == NOON
    assert Visitor().refusal(f"tournaments/{code}/join") == (409, "finished")


def test_the_site_has_one_weekly_tournament_in_each_main_game(ada, clock):
    for _ in range(2):
        weekly.make_due()
    first = listing.open_now(None)
    assert [each.name for each in first] == ["Weekly Sixty Thieves", "Weekly Penta"]
    assert first[0].opens_at == utc("2026-12-21T00:00")
    assert Visitor().refusal(f"tournaments/{first[1].code}/close") == (403, "forbidden")
    ada.join(first[1].code).score(first[1].code, 1)
    clock.set("2026-12-28T00:00")
    weekly.make_due()
    assert {each.closes_at - context.now() for each in listing.open_now(None)} == {timedelta(7)}
    assert ada.read(first[1].code)["status"] == "finished"
    assert listing.finished(None) == [first[1]]


def test_a_players_tournament_is_listed_only_for_those_in_it(ada, code):
    ada.score(code, 1)
    ada.play(code)
    assert listing.open_now(None) == []
    [listed] = listing.open_now(Player.objects.get().pk)
    assert (listed.code, listed.players, listed.played) == (code, 1, 1)
    assert code in ada.get("/tournaments").text
    assert code not in Visitor().get("/tournaments").text


def test_an_admin_can_replace_a_name_and_nothing_else(code, admin_client):
    path = f"/admin/games/tournament/{Tournament.objects.get().pk}/change/"
    assert admin_client.get(path).status_code == 200
    admin_client.post(path, {"name": "A cup", "status": "finished"})
    assert Tournament.objects.values_list("name", "status").get() == ("A cup", "open")
