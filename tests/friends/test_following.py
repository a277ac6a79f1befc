import pytest

from games.accounts import deletion
from games.friends import relations
from games.models import Block, Follow, Player
from tests.friends.people import club_of, crowd, people, tournament_of

pytestmark = pytest.mark.django_db


def test_following_twice_or_again_follows_and_tells_once():
    ada, bob = people("Ada", "Bob")
    for wanted in (True, True, False, False, True):
        assert ada.follow(bob, wanted).json()["following"] is wanted
        assert Follow.objects.count() == wanted
    assert (ada.names("following"), bob.names("followers")) == (["Bob"], ["Ada"])
    assert bob.texts() == ["Ada now follows you."]


def test_a_visitor_who_follows_becomes_a_guest(post):
    (ada,) = people("Ada")
    assert post(f"/api/players/{ada.code.upper()}/follow", follow=True).status_code == 200
    assert len(ada.names("followers")) == 1


def test_what_cannot_be_followed_is_refused():
    ada, bob, gone = people("Ada", "Bob", "Gone")
    deletion.close(gone.player)
    computer = Player.objects.create(name="Computer", computer=1)
    assert [ada.follow(each).status_code for each in (ada, gone, computer)] == [400, 404, 404]
    assert ada.follow(bob, "yes").json()["code"] == "malformed"
    assert not Follow.objects.exists()


@pytest.mark.parametrize(
    ("verb", "model", "field"), [("follow", Follow, "friend"), ("block", Block, "blocked")]
)
def test_the_limit_refuses_only_one_more(verb, model, field):
    ada, bob, cy = people("Ada", "Bob", "Cy")
    others = crowd(relations.MOST_FOLLOWS - 1)
    model.objects.bulk_create(model(player=ada.player, **{field: each}) for each in others)
    answers = [ada.to(each, verb, **{verb: True}) for each in (bob, bob, cy)]
    assert [each.status_code for each in answers] == [200, 200, 409]
    assert "1,000" in answers[-1].json()["message"]


def everything_sent(sender, receiver):
    """Each answer, and all that the sender can then read, without what names the receiver."""
    theirs, race = receiver.play(), sender.post("/api/races", variant="penta").json()["code"]
    answers = [
        sender.follow(receiver),
        sender.to(receiver, "challenge", game=sender.play(number="2", actions="d resign").code),
        sender.to(receiver, "invite", race=race),
        sender.to(receiver, "invite", tournament=tournament_of().code),
        sender.to(receiver, "invite", club=club_of(sender.player).code),
        sender.to(receiver, "react", deal=theirs.deal.code, reaction="thanks"),
    ]
    sender.answer(theirs)
    exported = sender.get("/account/export")
    shown = [len(exported[key]) for key in ("following", "challenges", "reactions")]
    bodies = [each.json() | dict.fromkeys(("code", "player", "avatar")) for each in answers]
    return [each.status_code for each in answers], bodies, shown, len(sender.names("following"))


def test_a_blocked_player_reaches_nobody_and_cannot_tell():
    ada, bob, cy, pest = people("Ada", "Bob", "Cy", "Pest")
    ada.block(pest)
    assert everything_sent(pest, ada) == everything_sent(bob, cy)
    assert (len(ada.inbox()), len(cy.inbox())) == (0, 7)
    assert not Follow.objects.filter(player=pest.player).exists()


def test_a_block_ends_both_follows_and_clears_the_inbox_of_that_player():
    ada, bob, cy = people("Ada", "Bob", "Cy")
    ada.follow(bob), bob.follow(ada), cy.follow(ada)
    assert ada.block(bob).json()["blocked"] is ada.block(bob).json()["blocked"] is True
    assert (ada.names("following"), ada.names("followers")) == ([], ["Cy"])
    assert ada.texts() == ["Cy now follows you."]
    assert bob.names("following") == ["Ada"]
    assert "Unblock" in ada.follow(bob).json()["message"]
    assert "Unblock" in ada.to(bob, "challenge", game=ada.play().code).json()["message"]


@pytest.mark.parametrize("still_follows", [True, False])
def test_after_an_unblock_the_follow_is_as_its_player_left_it(still_follows):
    ada, bob = people("Ada", "Bob")
    bob.follow(ada), ada.block(bob), bob.follow(ada, still_follows), ada.block(bob, False)
    assert ada.names("followers") == (["Bob"] if still_follows else [])
    assert ada.names("blocked") == []


def test_a_hidden_name_shows_nowhere():
    ada, rude = people("Ada", "Rude Name")
    ada.follow(rude), rude.follow(ada)
    Player.objects.filter(pk=rude.player.pk).update(is_name_hidden=True)
    for path in ("/friends", f"/friends/{rude.code}", "/inbox", "/api/inbox", "/account/export"):
        text = ada.browser.get(path).text
        assert "Rude" not in text
        assert f"Player {rude.code[:4].upper()}" in text


def test_a_long_list_takes_no_more_queries_than_a_short_one(django_assert_max_num_queries):
    (ada,) = people("Ada")
    Follow.objects.bulk_create(Follow(player=ada.player, friend=each) for each in crowd(300))
    with django_assert_max_num_queries(20):
        assert "Page 2 of 10" in ada.browser.get("/friends?page=2").text
