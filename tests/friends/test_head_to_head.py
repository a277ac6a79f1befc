import pytest

from games.models import Entrant, Member
from tests.friends.people import NO_CARD, ONE_CARD, club_of, people, tournament_of
from tests.support.stored import finished_race

pytestmark = pytest.mark.django_db


def record(player, rival):
    found = player.get(f"/api/players/{rival.code}/record")
    return found["won"], found["lost"], found["tied"]


def test_challenges_races_and_tournaments_count_from_both_sides():
    ada, bob, cy = people("Ada", "Bob", "Cy")
    bob.answer(ada.play(ONE_CARD), NO_CARD)
    ada.answer(bob.play(NO_CARD, number="2"), "d d resign")
    finished_race({ada.player: ["d"], bob.player: ["d"]})
    tournament_of(ada.player, cy.player, bob.player, status="finished")
    assert (record(ada, bob), record(bob, ada)) == ((2, 1, 1), (1, 2, 1))
    assert (record(ada, cy), record(bob, cy)) == ((1, 0, 0), (0, 1, 0))
    ada.follow(bob)
    assert "You lead 2–1" in ada.browser.get("/friends").text
    assert "1 won, 2 lost, 1 tied" in bob.browser.get(f"/friends/{ada.code}").text


def test_a_deal_counts_once_by_its_first_answer():
    ada, bob = people("Ada", "Bob")
    sent = ada.play(f"d {ONE_CARD}")
    bob.answer(sent, NO_CARD)
    ada.answer(bob.answer(sent, ONE_CARD), NO_CARD)
    assert record(ada, bob) == (1, 0, 0)


def test_a_game_in_play_and_an_entrant_who_never_played_do_not_count():
    ada, bob = people("Ada", "Bob")
    bob.answer(ada.play(), "d")
    tournament_of(ada.player, bob.player, status="finished")
    Entrant.objects.filter(player=bob.player).update(moves=0)
    assert record(ada, bob) == record(bob, ada) == (0, 0, 0)


def test_a_private_clubs_tournament_counts_only_for_its_members():
    ada, bob = people("Ada", "Bob")
    club = club_of(ada.player, bob.player)
    tournament_of(ada.player, bob.player, status="finished", club=club)
    Member.objects.filter(player=bob.player).delete()
    assert (record(ada, bob), record(bob, ada)) == ((1, 0, 0), (0, 0, 0))


def test_a_visitor_has_no_record_and_a_players_own_link_leads_to_their_friends(client):
    (ada,) = people("Ada")
    assert "You have not played each other" in client.get(f"/friends/{ada.code}").text
    assert ada.browser.get(f"/friends/{ada.code}").url == "/friends"
