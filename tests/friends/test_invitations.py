import pytest

from games.common import context
from games.models import Club, Member, Race, Tournament
from games.models.codes import new_code
from tests.friends.people import club_of, people, tournament_of

pytestmark = pytest.mark.django_db


def test_a_racer_invites_until_the_race_starts():
    ada, bob, cy = people("Ada", "Bob", "Cy")
    code = ada.post("/api/races", variant="penta").json()["code"]
    assert cy.to(bob, "invite", race=code).status_code == 403
    ada.to(bob, "invite", race=code), ada.to(bob, "invite", race=code.upper())
    assert [(item["text"], item["url"]) for item in bob.inbox()] == [
        ("Ada invites you to a race at Penta.", f"/race/{code}")
    ]
    Race.objects.update(starts_at=context.now())
    assert "has since started" in bob.texts()[0]
    assert ada.to(cy, "invite", race=code).json()["code"] == "started"


def test_an_invitation_to_a_tournament_goes_to_those_who_have_not_joined_until_it_closes():
    ada, bob, entrant = people("Ada", "Bob", "Cy")
    code = tournament_of(ada.player, entrant.player).code
    for each in (bob, bob, entrant):
        assert ada.to(each, "invite", tournament=code).status_code == 200
    assert bob.texts() == ["Ada invites you to the tournament Winter Cup."]
    assert entrant.inbox() == []
    Tournament.objects.update(status="finished")
    assert bob.inbox()[0]["action"] == "See the standings"
    assert ada.to(bob, "invite", tournament=code).json()["code"] == "finished"


def test_a_private_clubs_tournament_is_for_members_only():
    ada, bob, outsider = people("Ada", "Bob", "Cy")
    code = tournament_of(club=club_of(ada.player, bob.player)).code
    assert outsider.to(bob, "invite", tournament=code).status_code == 404
    assert ada.to(outsider, "invite", tournament=code).status_code == 403
    ada.to(bob, "invite", tournament=code)
    assert (len(bob.inbox()), outsider.inbox()) == (1, [])

    Member.objects.filter(player=bob.player).delete()
    for path in ("/inbox", "/api/inbox", "/account/export"):
        assert code not in bob.browser.get(path).text


def test_only_a_member_invites_to_a_club_and_an_outsider_learns_nothing():
    ada, bob, outsider = people("Ada", "Bob", "Cy")
    club = club_of(ada.player)
    refusals = [outsider.to(bob, "invite", club=code) for code in (club.code, new_code())]
    assert refusals[0].status_code == 404
    assert refusals[0].json() == refusals[1].json()
    assert bob.inbox() == []


def test_an_invitation_to_a_club_ends_when_its_link_is_renewed():
    ada, bob = people("Ada", "Bob")
    club = club_of(ada.player)
    ada.to(bob, "invite", club=club.code)
    assert [item["url"] for item in bob.inbox()] == [club.join_url]

    Club.objects.update(join_code=(renewed := new_code()), name="Secret Society")
    for path in ("/inbox", "/api/inbox", "/account/export"):
        text = bob.browser.get(path).text
        assert not any(secret in text for secret in (renewed, club.join_code, "Secret"))
    assert "no longer works" in bob.texts()[0]

    ada.to(bob, "invite", club=club.code)
    assert bob.inbox()[0]["url"] == f"/clubs/join/{renewed}"
    Member.objects.create(club=club, player=bob.player)
    assert bob.inbox()[0]["url"] == club.get_absolute_url()


@pytest.mark.parametrize("body", [{}, {"race": "a", "club": "b"}, {"club": 7}, {"race": None}])
def test_an_invitation_names_one_thing(body):
    ada, bob = people("Ada", "Bob")
    assert ada.to(bob, "invite", **body).json()["code"] == "malformed"
