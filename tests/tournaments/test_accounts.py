"""Tournaments and clubs in a merge, a deletion and an export."""

import pytest

from games.models import Game
from games.operations import clean_up
from tests.clubs.helpers import CLUB, new_member, read
from tests.support.visitors import PASSWORD, log_in, sign_up
from tests.tournaments.helpers import Visitor, line_to


@pytest.fixture
def account(ada, code):
    sign_up(ada, "Ada")
    return ada


def merge(guest):
    if log_in(guest, "Ada").url.startswith("/account/merge"):
        guest.post("/account/merge")


def test_a_guests_place_and_games_go_to_the_account(account):
    guest = Visitor()
    code = guest.host()
    playing = guest.play(code, line_to(2))
    merge(guest)
    assert account.table(code) == [(1, "Ada", 2, [2, 0])]
    assert account.play(code) == playing
    assert account.do(f"tournaments/{code}/close")["status"] == "finished"


@pytest.mark.parametrize("guest_is_first", [True, False])
def test_of_two_games_on_one_deal_the_first_counts(account, code, guest_is_first):
    guest = Visitor().join(code)
    first, second = (guest, account) if guest_is_first else (account, guest)
    first.score(code, 1)
    better, _ = second.score(code, 5, 2)
    merge(guest)
    assert account.table(code) == [(1, "Ada", 3, [1, 2])]
    assert account.refusal(f"tournaments/{code}/play") == (409, "finished")
    assert Game.objects.get(pk=better.pk).entrant is None


def test_a_second_game_in_play_is_ended_and_the_first_goes_on(account, code):
    guest = Visitor().join(code)
    first, second = account.play(code, "d"), guest.play(code, "d d d")
    merge(guest)
    assert account.play(code) == first
    assert not Game.objects.filter(pk=second.pk, status="playing").exists()


def test_final_standings_outlive_a_merge_and_a_deletion(account, code):
    guest, bob = Visitor().join(code), Visitor().join(code, "Bob")
    for score, who in enumerate((bob, account, guest), 1):
        who.score(code, score)
    account.do(f"tournaments/{code}/close")
    before = bob.table(code, "rank", "total", "scores", "moves")
    merge(guest)
    assert bob.table(code, "player") == [("A former player",), ("Ada",), ("Bob",)]
    account.post("/account/delete", {"password": PASSWORD, "sure": "on"})
    assert bob.table(code, "player") == [("A former player",), ("A former player",), ("Bob",)]
    assert bob.table(code, "rank", "total", "scores", "moves") == before
    assert bob.get(f"/tournament/{code}").status_code == 200


def test_a_deleted_player_leaves_an_open_tournament_and_their_club_gets_an_heir(account, code):
    club = account.do("clubs", **CLUB)
    bob, _ = new_member(club, "Bob").join(code), new_member(club, "Cleo")
    account.play(code, line_to(1))
    exported = account.get("/account/export").json()
    assert [each["code"] for each in (*exported["tournaments"], *exported["clubs"])] == [
        code,
        club["code"],
    ]
    account.post("/account/delete", {"password": PASSWORD, "sure": "on"})
    assert bob.table(code, "player") == [("Bob",)]
    assert [each["organiser"] for each in read(bob, club)["members"]] == [True, False]


def test_a_guest_who_organises_a_club_still_does_after_logging_in(account):
    guest = Visitor()
    club = guest.do("clubs", **CLUB)
    account.do(f"clubs/join/{club['join_code']}")
    merge(guest)
    assert [(each["player"], each["organiser"]) for each in read(account, club)["members"]] == [
        ("Ada", True)
    ]


def test_the_clean_up_spares_an_idle_guest_who_is_in_a_tournament_or_a_club(ada, code, clock):
    Visitor().do("clubs", **CLUB)
    Visitor().do("games", variant="penta")
    clock.advance(days=40)
    assert clean_up.run().guests == 1
