import pytest

from games.deals import challenges
from games.friends import sending
from games.models import Game, Tournament
from games.play import move_log
from games.records import snapshots
from tests.friends.people import NO_CARD, ONE_CARD, club_of, people, tournament_of
from tests.hints.blunder import NUMBER, thrown_away, until_lost
from tests.support.results import result
from tests.support.stored import log_actions, proposal, running_race

pytestmark = pytest.mark.django_db


def test_a_result_is_sent_once_and_leads_to_the_deal():
    ada, bob = people("Ada", "Bob")
    game = ada.play()
    for _ in range(2):
        assert ada.to(bob, "challenge", game=game.code).json() == {"sent": True}
    (item,) = bob.inbox()
    assert item["text"] == "Ada challenges you to beat 1 of 156 cards at Sixty Thieves."
    assert (item["url"], item["read"]) == (f"/deal/{game.deal.code}?beat={game.code}", False)

    bob.answer(game)
    (item,) = bob.inbox()
    assert (item["action"], item["text"][-13:]) == ("Send one back", "You scored 0.")


def test_a_game_in_play_is_sent_when_it_ends():
    ada, bob, cy = people("Ada", "Bob", "Cy")
    game = ada.play("t1-f")
    for each in (bob, cy):
        assert ada.to(each, "challenge", game=game.code).json() == {"sent": False}
    cy.block(ada)
    assert bob.inbox() == []
    log_actions(game, "resign")
    assert (len(bob.inbox()), cy.inbox()) == (1, [])
    assert [each["player"] for each in ada.get(f"/api/games/{game.code}/friends")["sent_to"]] == [
        "Bob",
        "Cy",
    ]


@pytest.mark.parametrize(
    ("sent", "answer", "text"),
    [
        (ONE_CARD, NO_CARD, "Bob answered your Sixty Thieves challenge with 0 of 156 cards."),
        (
            NO_CARD,
            ONE_CARD,
            "Bob beat your Sixty Thieves challenge, with 1 of 156 cards to your 0.",
        ),
        (ONE_CARD, ONE_CARD, "Bob tied your Sixty Thieves challenge, with 1 of 156 cards."),
        (
            ONE_CARD,
            f"d {ONE_CARD}",
            "Bob matched your 1 of 156 cards at Sixty Thieves, but you won",
        ),
    ],
)
def test_the_answer_to_a_plain_link_is_told_as_it_ends(sent, answer, text):
    ada, bob = people("Ada", "Bob")
    game = bob.answer(ada.play(sent), answer.removesuffix("resign"))
    assert ada.inbox() == []
    log_actions(game, "resign")
    (item,) = ada.inbox()
    assert item["text"].startswith(text)
    assert item["action"] == "Send one back"
    assert "Play a deal and send it" in ada.browser.get(item["url"]).text


def test_an_answer_with_no_move_and_a_second_try_tell_nothing():
    ada, bob = people("Ada", "Bob")
    game = ada.play()
    bob.answer(game, "resign")
    assert ada.inbox() == []
    bob.answer(game, NO_CARD), bob.answer(game, ONE_CARD)
    (text,) = ada.texts()
    assert text.endswith("with 0 of 156 cards. You won, with 1.")


def test_a_loss_that_is_undone_and_ends_again_is_told_once():
    ada, bob = people("Ada", "Bob")
    good, blunder, after = thrown_away()
    sent = ada.play(NO_CARD, variant="penta", number=NUMBER)
    answer = bob.answer(sent, until_lost([*good, blunder, *after]))
    ada.post("/api/inbox/read")
    log_actions(answer, "undo redo")
    assert [item["read"] for item in ada.inbox()] == [True]


def test_an_ordinary_move_in_an_answer_costs_no_query(django_assert_num_queries):
    ada, bob = people("Ada", "Bob")
    move = proposal(snapshots.load(bob.answer(ada.play(), "")), "d")
    with django_assert_num_queries(2):  # The savepoint and its release.
        assert move_log.append([move]) == [True]


def test_only_a_game_of_ones_own_with_a_move_can_be_sent():
    ada, bob = people("Ada", "Bob")
    games = (bob.play().code, ada.play("resign").code, "nonsense", 7)
    answers = [ada.to(bob, "challenge", game=each).status_code for each in games]
    assert (answers, bob.inbox()) == ([403, 400, 404, 400], [])


def race_game(ada, bob):
    return log_actions(running_race(ada.player, bob.player).games.get(player=ada.player), NO_CARD)


def tournament_game(ada, *others, **fields):
    tournament = tournament_of(ada.player, *(each.player for each in others), **fields)
    entrant = tournament.entrants.get(player=ada.player)
    return result(tournament.deals.get(), 77, player=ada.player, entrant=entrant)


@pytest.mark.parametrize("contest_game", [race_game, tournament_game])
def test_a_game_in_a_contest_stays_out_of_sight(contest_game):
    ada, bob = people("Ada", "Bob")
    game = contest_game(ada, bob)
    ada.follow(bob)
    assert ada.to(bob, "challenge", game=game.code).status_code == 403
    assert bob.to(ada, "react", deal=game.deal.code, reaction="thanks").status_code == 404
    assert game.code not in ada.browser.get(f"/friends/{bob.code}").text
    assert ada.get(f"/api/games/{game.code}/friends")["can_send"] is False
    assert bob.get(f"/api/players/{ada.code}/record")["meetings"] == []


def test_a_private_clubs_deal_goes_only_to_members():
    ada, bob, outsider = people("Ada", "Bob", "Cy")
    game = tournament_game(ada, club=club_of(ada.player, bob.player))
    Tournament.objects.update(status="finished")
    for other, status in ((bob, 200), (outsider, 403)):
        assert (game.code in ada.browser.get(f"/friends/{other.code}").text) is (other is bob)
        assert ada.to(other, "challenge", game=game.code).status_code == status
    assert outsider.to(ada, "react", deal=game.deal.code, reaction="thanks").status_code == 404


def test_the_first_reaction_stands():
    ada, bob = people("Ada", "Bob")
    answer = bob.answer(ada.play())
    for phrase in (" Well played ", "so_close"):
        sent = bob.to(ada, "react", deal=answer.deal.code, reaction=phrase)
        assert sent.json() == {"reaction": "well_played"}
    assert ada.texts()[:-1] == ["Bob says “Well played” about your game of Sixty Thieves."]
    assert bob.get(f"/api/games/{answer.code}/friends")["reaction"] == "well_played"
    assert bob.to(ada, "react", deal=answer.deal.code, reaction="You stink").status_code == 400


def test_a_reaction_needs_a_result():
    ada, bob = people("Ada", "Bob")
    deal = ada.play("d").deal.code
    assert bob.to(ada, "react", deal=deal, reaction="thanks").status_code == 404


def test_nobody_else_reads_whom_a_game_was_sent_to():
    ada, bob = people("Ada", "Bob")
    assert bob.browser.get(f"/api/games/{ada.play().code}/friends").status_code == 403


def test_one_player_cannot_flood_another(settings, clock):
    settings.RATE_LIMITS = True
    clock.set("2026-12-25T12:00")
    ada, bob, cy = people("Ada", "Bob", "Cy")
    for _ in range(sending.SENT_TO_ONE.most):
        assert ada.to(bob, "challenge", game=result(None, 5, player=ada.player).code).json()["sent"]
    last = Game.objects.latest("pk").code
    assert [ada.to(each, "challenge", game=last).status_code for each in (bob, cy)] == [429, 200]


@pytest.mark.parametrize("contest_game", [race_game, tournament_game])
def test_a_link_names_no_game_in_a_contest(contest_game):
    game = contest_game(*people("Ada", "Bob"))
    assert game.is_result
    assert challenges.find(game.deal, game.code) is None
