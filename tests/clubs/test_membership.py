import pytest

from games.clubs import membership
from games.models import Club, Player
from tests.clubs.helpers import CLUB, EVENT, new_member, profile_of, read
from tests.support.visitors import play
from tests.tournaments.helpers import PLAN, Visitor


def names(visitor, club):
    return [(each["player"], each["organiser"]) for each in read(visitor, club)["members"]]


def test_making_or_joining_twice_does_it_once(ada, club):
    again = ada.do("clubs", name=" Leeds  Patience Club", time_zone="europe/london ")
    assert again["code"] == club["code"]
    bob = new_member(club, "Bob")
    bob.do(f"clubs/join/{club['join_code'].upper()}")
    assert names(bob, club) == [("Ada", True), ("Bob", False)]
    assert bob.get(f"/clubs/join/{club['join_code']}").url == f"/club/{club['code']}"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": "..."}, "one letter or digit"),
        ({"time_zone": "Mars/Olympus"}, "no such time zone"),
        ({"time_zone": "../UTC"}, "no such time zone"),
        ({"private": "yes"}, "true or false"),
    ],
)
def test_an_impossible_club_is_refused_with_its_cause(ada, change, cause):
    assert cause in ada.send("clubs", **CLUB | change).json()["message"]
    assert (Club.objects.count(), Player.objects.count()) == (0, 0)


def test_a_private_club_and_its_tournaments_answer_outsiders_as_if_there_were_none(ada, club):
    code = ada.do(f"clubs/{club['code']}/tournaments", **PLAN)["code"]
    pages = ["/club/{0}", "/club/{0}/manage", "/api/clubs/{0}", "/api/tournaments/{1}"]
    pages += [f"/tournament/{{1}}{tail}" for tail in ("", "/play", "/standings.csv")]
    guest = Visitor()
    play(guest, "")
    for visitor in (guest, Visitor()):
        for path in pages:
            real = visitor.get(path.format(club["code"], code))
            none = visitor.get(path.format("a" * 12, "a" * 12))
            assert (real.status_code, real.content) == (404, none.content)
        for path in (f"tournaments/{code}/join", f"clubs/{club['code']}/leave"):
            assert visitor.refusal(path) == (404, "not_found")


def test_a_members_game_tells_an_outsider_nothing_of_a_private_club(ada, club):
    code = ada.do(f"clubs/{club['code']}/tournaments", **PLAN)["code"]
    game, outsider = ada.play(code, "d resign"), Visitor()
    paths = ["/", "/clubs", "/tournaments", f"/api/games/{game.code}"]
    paths += [each.get_absolute_url() for each in (game, game.deal, game.player)]
    secrets = (code, club["code"], club["name"], PLAN["name"])
    for _ in ("open", "finished"):
        outsider.send(f"games/{game.code}/look")
        for path in paths:
            assert [word for word in secrets if word in outsider.get(path).text] == [], path
        ada.do(f"tournaments/{code}/close")


def test_a_public_club_can_be_read_but_not_joined_without_its_link(ada, club):
    ada.do(f"clubs/{club['code']}", private=False)
    code, outsider = ada.do(f"clubs/{club['code']}/tournaments", **PLAN)["code"], Visitor()
    assert (read(outsider, club)["name"], read(outsider, club)["join_code"]) == (club["name"], None)
    page = outsider.get(f"/club/{club['code']}")
    assert (page.status_code, club["join_code"] in page.text) == (200, False)
    assert outsider.refusal(f"tournaments/{code}/join") == (403, "forbidden")


def test_a_removed_member_cannot_come_back_once_the_link_is_renewed(ada, club):
    bob = new_member(club, "Bob")
    code = ada.do(f"clubs/{club['code']}/tournaments", **PLAN)["code"]
    bob.join(code)
    profile = profile_of(ada, club, "Bob")
    for _ in range(2):
        ada.do(f"clubs/{club['code']}/members/remove", profile=profile)
    renewed = ada.do(f"clubs/{club['code']}/link")
    assert bob.refusal(f"tournaments/{code}/play") == (404, "not_found")
    assert bob.refusal(f"clubs/join/{club['join_code']}") == (404, "not_found")
    assert names(new_member(renewed, "Cleo"), club) == [("Ada", True), ("Cleo", False)]


@pytest.mark.parametrize(
    "route",
    ["", "/link", "/members/remove", "/organiser", "/events", "/events/remove", "/tournaments"],
)
def test_only_the_organiser_runs_the_club(ada, club, route):
    bob = new_member(club, "Bob")
    body = PLAN | EVENT | {"profile": profile_of(ada, club, "Bob"), "event": "x"}
    assert bob.refusal(f"clubs/{club['code']}{route}", **body) == (403, "forbidden")
    ada.do(f"clubs/{club['code']}{route}", **body)


def test_an_organiser_hands_the_club_and_its_tournaments_over_before_leaving(ada, club):
    bob, path = new_member(club, "Bob"), f"clubs/{club['code']}"
    code = ada.do(f"{path}/tournaments", **PLAN)["code"]
    assert ada.refusal(f"{path}/leave") == (400, "illegal")
    assert ada.refusal(f"{path}/organiser", profile="a" * 12) == (404, "not_found")
    ada.do(f"{path}/organiser", profile=profile_of(ada, club, "Bob"))
    assert ada.refusal(f"tournaments/{code}/close") == (403, "forbidden")
    ada.do(f"{path}/leave")
    assert names(bob, club) == [("Bob", True)]
    assert bob.do(f"tournaments/{code}/close")["status"] == "finished"


def test_a_club_closes_when_its_last_member_leaves(ada, club):
    ada.do(f"clubs/{club['code']}/events", **EVENT)
    ada.do(f"clubs/{club['code']}/leave")
    assert ada.refusal(f"clubs/join/{club['join_code']}") == (404, "not_found")
    assert not Club.objects.get().events.exists()


def test_the_limits_are_stated(ada, club, monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 1)
    monkeypatch.setattr(membership, "MOST_CLUBS", 1)
    assert "it has 1 members" in Visitor().send(f"clubs/join/{club['join_code']}").json()["message"]
    assert "at most 1 clubs" in ada.send("clubs", **CLUB, private=False).json()["message"]
    assert (Club.objects.count(), Player.objects.count()) == (1, 1)


def test_the_page_lists_the_daily_results_of_members_only(ada, club):
    play(new_member(club, "Bobbie"), "d resign", daily=True)
    play(Visitor(), "d resign", daily=True)
    [(_, board)] = ada.get(f"/club/{club['code']}").context["dailies"]
    assert [(row.rank, row.entry.player.name) for row in board.rows] == [(1, "Bobbie")]
