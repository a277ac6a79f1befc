import pytest

from games.accounts import deletion
from games.inbox import notices
from games.models import Block, DirectChallenge, Follow, Notice, Player, Preferences, Reaction
from tests.friends.people import NO_CARD, club_of, people, tournament_of
from tests.support.results import result
from tests.support.stored import log_actions
from tests.support.visitors import log_in, sign_up

pytestmark = pytest.mark.django_db
TABLES = (Block, DirectChallenge, Follow, Notice, Preferences, Reaction)


def befriend(one, other, number):
    """Each follows and challenges the other, and reacts."""
    for sender, receiver in ((one, other), (other, one)):
        game = sender.play(NO_CARD, number=str(number := number + 1))
        sender.follow(receiver), sender.to(receiver, "challenge", game=game.code)
        receiver.to(sender, "react", deal=game.deal.code, reaction="thanks")


def merge(guest, account):
    sign_up(account.browser, account.player.name)
    log_in(guest.browser, account.player.name)
    assert not Player.objects.filter(pk=guest.player.pk).exists()


def test_the_export_holds_friends_the_inbox_and_settings():
    ada, bob, pest = people("Ada", "Bob", "Pest")
    befriend(ada, bob, 10), ada.block(pest)
    Preferences.objects.create(player=ada.player, values={"felt": "wine"})
    data, as_bob = ada.get("/account/export"), {"code": bob.code, "name": "Bob"}
    assert data["following"] == data["followers"] == [as_bob]
    assert [each["name"] for each in data["blocked"]] == ["Pest"]
    assert [each["to"] for each in data["challenges"] + data["reactions"]] == [as_bob] * 2
    assert [each["kind"] for each in data["inbox"]] == ["reaction", "follower", "challenge"]
    assert data["settings"] == {"felt": "wine"}
    assert "Ada" not in pest.browser.get("/account/export").text


def test_a_deletion_removes_all_of_it_at_once():
    ada, bob, pest = people("Ada", "Bob", "Pest")
    befriend(ada, bob, 10), ada.block(pest), pest.block(ada)
    Preferences.objects.create(player=ada.player)
    assert all(model.objects.exists() for model in TABLES)
    deletion.close(ada.player)
    assert [model for model in TABLES if model.objects.exists()] == []


def test_an_answer_can_end_after_its_challenger_has_gone():
    ada, bob = people("Ada", "Bob")
    answer = bob.answer(ada.play(), "d")
    deletion.delete_player(ada.player)
    assert log_actions(answer, "resign").status == "resigned"
    assert not Notice.objects.exists()


def test_a_guests_friends_and_inbox_move_to_the_account():
    account, guest, bob = people("Ada", "Guest", "Bob")
    befriend(guest, bob, 10)
    texts, pending = guest.texts(), guest.play("d")
    guest.to(bob, "challenge", game=pending.code)
    merge(guest, account)
    assert (account.names("following"), account.names("followers")) == (["Bob"], ["Bob"])
    assert account.texts() == texts
    log_actions(pending, "resign")
    assert [text.split()[0] for text in bob.texts()] == ["Ada"] * 4


def test_what_both_had_is_kept_once_and_what_was_between_them_goes():
    account, guest, bob = people("Ada", "Guest", "Bob")
    befriend(account, guest, 10)
    game, club = bob.play(), club_of(bob.player)
    for each in (account, guest):
        each.follow(bob), bob.follow(each), bob.to(each, "challenge", game=game.code)
        bob.to(each, "invite", club=club.code)
        each.to(bob, "react", deal=game.deal.code, reaction="thanks")
    notices.tournament_finished(tournament_of(account.player, guest.player, status="finished"))
    merge(guest, account)
    assert (account.names("following"), account.names("followers")) == (["Bob"], ["Bob"])
    kinds = ["tournament_result", "club_invitation", "challenge", "follower"]
    assert [item["kind"] for item in account.inbox()] == kinds
    assert [item["kind"] for item in bob.inbox()] == ["reaction", "follower"]
    assert (DirectChallenge.objects.count(), Reaction.objects.count()) == (1, 1)


def test_a_block_holds_through_a_merge_in_both_directions():
    account, guest, bob, pest = people("Ada", "Guest", "Bob", "Pest")
    bob.block(guest), account.follow(bob)
    guest.block(pest), pest.follow(account), account.follow(pest)
    merge(guest, account)
    assert not Follow.objects.exists()
    assert (bob.names("blocked"), account.names("blocked")) == (["Ada"], ["Pest"])
    assert bob.inbox() == account.inbox() == []


@pytest.mark.parametrize(("own", "kept"), [({"felt": "blue"}, "blue"), (None, "wine")])
def test_the_accounts_settings_win_over_the_guests(own, kept):
    account, guest = people("Ada", "Guest")
    Preferences.objects.create(player=guest.player, values={"felt": "wine"})
    if own:
        Preferences.objects.create(player=account.player, values=own)
    merge(guest, account)
    assert account.get("/account/export")["settings"] == {"felt": kept}


def test_clubs_and_tournaments_join_the_export_the_merge_and_the_deletion():
    account, guest, bob = people("Ada", "Guest", "Bob")
    club = club_of(guest.player, bob.player)
    running = tournament_of(guest.player, host=guest.player)
    finished = tournament_of(guest.player, bob.player, status="finished")
    game = result(running.deals.get(), 7, player=guest.player, entrant=running.entrants.get())
    merge(guest, account)
    data = account.get("/account/export")
    assert [(each["code"], each["organiser"]) for each in data["clubs"]] == [(club.code, True)]
    assert [each["code"] for each in data["tournaments"]] == [running.code, finished.code]
    assert {each["game"]: each["tournament"] for each in data["games"]}[game.code] == running.code

    deletion.close(account.player)
    club.refresh_from_db()
    assert (club.organiser, club.members.count(), running.entrants.count()) == (bob.player, 1, 0)
    assert list(finished.entrants.order_by("rank").values_list("player", "rank")) == [
        (None, 1),
        (bob.player.pk, 2),
    ]
