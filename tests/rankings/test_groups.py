"""Leaderboards among friends, or among a club's members."""

import pytest
from django.test import Client

from games.models import Club, Follow, Member, PlayerRating, Rating
from tests.support.results import result
from tests.support.stored import log_actions, new_player
from tests.suspect_play.held_back import hold_back

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def christmas(clock, full_pool):
    clock.set("2026-12-25T12:00")


@pytest.fixture
def club(my_daily):
    """The visitor follows Friend, is followed by Fan, and shares this private club with Mate."""
    me = log_actions(my_daily, "d resign").player
    scores = {"Fan": 40, "Friend": 30, "Mate": 20}
    fan, friend, mate = (
        result(my_daily.deal, score, player=new_player(name)).player
        for name, score in scores.items()
    )
    for player in (me, fan, friend, mate):
        fields = {"player": player, "variant": "penta", "points": scores.get(player.name, 0)}
        Rating.objects.create(**fields, mu=0, sigma=1, races=3)
        PlayerRating.objects.create(**fields, games=10, is_provisional=False)
    Follow.objects.bulk_create([Follow(player=me, friend=friend), Follow(player=fan, friend=me)])
    made = Club.objects.create(name="<Circle>", organiser=mate, time_zone="UTC")
    Member.objects.bulk_create(Member(club=made, player=each) for each in (me, mate))
    return made


def calls(deal):
    boards = ("rating", "today", "week", "all", "races")
    paths = [f"/api/leaderboards/penta?board={board}&" for board in boards]
    return [*paths, f"/api/deals/{deal.code}/leaderboard?"]


def pages(deal):
    return ["/daily?", f"/daily/{deal.day}?", "/leaderboards/penta?", f"/deal/{deal.code}?"]


def test_the_json_ranks_only_the_group(client, my_daily, club):
    me = my_daily.player.name
    expected = {
        "": ["Fan", "Friend", "Mate", me],
        "friends": ["Friend", me],
        " Friends.": ["Friend", me],
        club.code.upper(): ["Mate", me],
    }
    for path in calls(my_daily.deal):
        for among, names in expected.items():
            board = client.get(f"{path}among={among}").json()
            ranks = [(each["rank"], each["player"]) for each in board["entries"]]
            assert (ranks, board["players"]) == (list(enumerate(names, 1)), len(names)), path


def test_the_pages_list_only_the_group_and_offer_the_visitors_clubs(client, my_daily, club):
    for path in pages(my_daily.deal):
        for among, name in (("friends", "Friend"), (club.code, "Mate")):
            page = client.get(f"{path}among={among}").text
            listed = [each for each in ("Fan", "Friend", "Mate") if f">{each}</bdi>" in page]
            assert listed == [name], path
            assert "&lt;Circle&gt;" in page


def test_the_group_stays_chosen_from_one_list_to_the_next(client, my_daily, club):
    page = client.get("/leaderboards/penta?among=friends&page=1").text
    assert 'href="?among=friends&amp;board=week"' in page
    assert 'href="/leaderboards/sixty-thieves?board=rating&amp;among=friends"' in page
    page = client.get("/daily?among=friends").text
    assert f'href="/deal/{my_daily.deal.code}?clean=1&amp;among=friends"' in page
    assert 'href="/daily/2026-12-25?among=friends"' in page


def test_a_private_club_looks_to_outsiders_like_one_that_does_not_exist(my_daily, club):
    outsider, paths = Client(), calls(my_daily.deal) + pages(my_daily.deal)
    for path in paths:
        answers = [
            outsider.get(f"{path}among={among}") for among in (club.code, "a" * 12, "%00", "é")
        ]
        assert {(each.status_code, each.text) for each in answers} == {(404, answers[1].text)}
    Club.objects.update(is_private=False)
    for path in paths:
        assert "Mate" in outsider.get(f"{path}among={club.code}").text


def test_a_visitor_who_has_not_played_has_no_friends(my_daily, club):
    for path in calls(my_daily.deal):
        assert Client().get(f"{path}among=friends").json()["entries"] == []
    for path in pages(my_daily.deal):
        assert "Find friends" in Client().get(f"{path}among=friends").text


def test_a_held_result_is_noted_only_in_its_own_group(client, my_daily, club):
    hold_back(my_daily.deal.games.get(player__name="Mate"))
    for path in (f"/deal/{my_daily.deal.code}?", "/leaderboards/penta?board=all&"):
        assert "not listed yet" not in client.get(f"{path}among=friends").text
        page = client.get(f"{path}among={club.code}").text
        assert ("not listed yet" in page, ">Mate</bdi>" in page) == (True, False)
