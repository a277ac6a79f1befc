import json

import pytest
from django.contrib.auth.models import User
from django.test import Client

from games.accounts import deletion, export, merging
from games.coach import grading
from games.common import context
from games.deals import deals
from games.engine.variants import FORTY_THIEVES, PENTA
from games.fair_play import clean
from games.fair_play.ranked import ranked_part
from games.models import Deal, Game, Performance, PlayerRating
from games.play import starting
from games.ratings import jobs
from games.suspect_play import checks
from tests.support.lines import winning_line
from tests.support.site_data import known_deal
from tests.support.stored import begin, log_actions, new_player
from tests.suspect_play.held_back import hold_back

pytestmark = pytest.mark.django_db

WIN = list(winning_line("penta")[1])
SCORES = [index + 1 for index, move in enumerate(WIN) if "-f" in move]  # Moves to reach 1, 2…
LEVELS = [[1], [3], [5], [50], [104]]


def scoring(cards):
    return WIN[: SCORES[cards - 1]]


def new_deal():
    fields = {name: known_deal("penta")[name] for name in ("variant", "seed", "cards")}
    return Deal.objects.create(sealed=True, level_scores=LEVELS, **fields)


def played(player, actions, deal=None):
    return log_actions(starting.start_or_resume(player, deal or new_deal()), actions, gap=0)


def run_worker():
    while Game.objects.filter(rate_at__lte=context.now()).exists():
        jobs.queue_next()


def rating(player):
    run_worker()
    return PlayerRating.objects.filter(player=player).values_list("points", "games").first()


def test_par_is_hidden_until_the_game_has_ended_and_a_worker_has_played_the_deal(client, post):
    code = post("/api/games", variant="forty-thieves").json()["game"]
    game, path = log_actions(Game.objects.get(code=code), "d"), f"/api/games/{code}"
    assert client.get(f"{path}/rating").json()["code"] == "illegal"
    assert post(f"{path}/resign", {}).json()["par"] is None
    assert client.get(f"{path}/rating").json() == {"done": False}

    run_worker()
    means = [sum(each) / len(each) for each in grading.level_results(game.deal.opening()).scores]
    answer = client.get(f"{path}/rating").json()
    assert answer["par"] == client.get(path).json()["par"] == round(sum(means[2:]) / 3)
    assert answer["levels"] == list(map(round, means))
    assert answer["rating"]["provisional"]
    assert Client().get(f"{path}/rating").status_code == 403
    assert post("/api/games", deal=game.deal.code).json()["par"] is None


def test_a_numbered_deal_has_a_par_and_no_rating():
    game = log_actions(begin(variant=FORTY_THIEVES), "d resign", gap=0)
    assert rating(game.player) is None
    assert Deal.objects.get().par > 0


def test_a_game_counts_once_however_often_it_is_rated():
    game = played(new_player(), [*scoring(6), "resign"])
    assert rating(game.player) == ((1250 + 1500) / 2, 1)
    jobs.rate_game.call(game.pk)
    assert rating(game.player) == (1375, 1)


def test_a_second_try_and_a_game_with_no_move_do_not_count():
    player, deal = new_player(), new_deal()
    played(player, "resign", deal)
    assert rating(player) is None
    played(player, [*scoring(2), "resign"], deal)
    played(player, WIN, deal)
    assert rating(player) == ((1250 + 1000) / 2, 1)


def test_an_abandoned_game_counts_after_a_day_and_its_end_replaces_that(clock):
    clock.set("2027-01-01T12:00:00")
    game = played(new_player(), scoring(2))
    clock.advance(hours=23)
    assert rating(game.player) is None
    clock.advance(hours=2)
    assert rating(game.player) == (1125, 1)
    log_actions(game, WIN[len(scoring(2)) :], gap=0)
    assert rating(game.player) == (1562, 1)


def test_finishing_only_the_good_games_does_not_pay():
    player = new_player()
    played(player, scoring(2))
    played(player, WIN)
    assert rating(player) == (round((1250 + 1000 + 1875) / 3), 2)


@pytest.mark.parametrize("help_taken", ["hint", "d undo", "look"])
def test_a_game_with_help_counts_as_it_stood_before(help_taken, clock):
    clock.set("2027-01-01T12:00:00")
    game = played(new_player(), scoring(2))
    if help_taken == "look":
        clean.give_up(game.player_id, game.deal)
    else:
        game = log_actions(game, help_taken)
    assert ranked_part(log_actions(game, WIN[len(scoring(2)) :])).score == 2


def test_a_game_after_a_look_does_not_count(clock):
    clock.set("2027-01-01T12:00:00")
    player, deal = new_player(), new_deal()
    clean.give_up(player.pk, deal)
    clock.advance(seconds=1)
    played(player, WIN, deal)
    assert rating(player) is None


def test_a_merge_keeps_one_try_for_each_deal():
    account, guest, shared = new_player(), new_player(), new_deal()
    account.user = User.objects.create(username="ada")
    account.save()
    played(account, [*scoring(2), "resign"], shared)
    played(guest, WIN, shared)
    played(guest, [*scoring(6), "resign"])
    assert rating(guest)[1] == 2
    merging.merge(guest, account.user)
    assert rating(account) == (1250, 2)
    assert PlayerRating.objects.count() == 1


def test_ratings_are_exported_and_go_with_their_player():
    game = played(new_player(), WIN)
    run_worker()
    data = json.loads(export.download(game.player, may_compress=False).content)
    assert data["player_ratings"] == [{"variant": "penta", "points": 1562, "games": 1}]
    assert data["games"][0]["performance"] == 1875

    deletion.close(game.player)
    jobs.rate_game.call(game.pk)
    assert not PlayerRating.objects.exists()
    deletion.delete_player(game.player)
    assert not Performance.objects.exists()


def test_the_rating_leads_the_pages_and_provisional_ones_come_last(client):
    rows = {"Settled": (1300, False), "Lucky": (1800, True), "Best": (1500, False)}
    for name, (points, is_provisional) in rows.items():
        player = new_player(name)
        PlayerRating.objects.create(
            player=player, variant="penta", points=points, games=12, is_provisional=is_provisional
        )
    board = client.get("/leaderboards/penta").context["board"]
    assert [row.entry.player.name for row in board.rows] == ["Best", "Settled", "Lucky"]
    last = client.get("/api/leaderboards/penta?board=rating").json()["entries"][-1]
    assert (last["rank"], last["rating"], last["provisional"]) == (3, 1800, True)
    assert client.get("/api/leaderboards/penta").json()["board"] == "all"

    log_actions(starting.start_or_resume(player, deals.new_sealed_deal(PENTA)), "d resign")
    assert "<strong>1500" in client.get(player.get_absolute_url()).text


def test_a_game_that_is_held_back_is_worth_little_until_it_is_cleared(settings):
    settings.CHECKS_PLAY = True
    game = played(new_player(), WIN)  # In no time at all.
    assert rating(game.player) == (1250, 1)
    checks.clear(game.suspicion)
    assert rating(game.player) == (1562, 1)


def test_a_bad_game_is_not_dropped_by_rushing_it():
    game = played(new_player(), "d resign")
    hold_back(game)
    assert rating(game.player) == (1000, 1)


@pytest.mark.parametrize("ending", [[], ["hint", "resign"]])
def test_whatever_counts_for_the_rating_is_checked(settings, clock, ending):
    settings.CHECKS_PLAY = True
    game = played(new_player(), [*WIN[:-1], *ending])
    clock.advance(days=2)
    assert rating(game.player) == (1250, 1)
    assert game.suspicion.is_too_fast


def test_the_game_that_a_player_has_gone_on_to_is_not_abandoned(clock):
    player = new_player()
    played(player, WIN)
    clock.advance(seconds=5)
    played(player, "d")
    assert rating(player)[1] == 1


def test_a_game_that_is_abandoned_again_counts_as_it_then_stands(clock):
    game = played(new_player(), "d")
    played(game.player, WIN)
    assert rating(game.player)[1] == 2
    log_actions(game, "d hint", gap=0)
    played(game.player, WIN)
    assert rating(game.player)[1] == 3
    assert Performance.objects.get(game=game).version == 3


def test_a_game_whose_job_was_lost_is_rated_later(clock, monkeypatch):
    game = played(new_player(), WIN)
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "_rate", lambda record: 1 / 0)
        assert rating(game.player) is None
    clock.advance(minutes=6)
    assert rating(game.player) == (1562, 1)


def test_the_first_attempt_is_the_first_with_a_move_whichever_was_dealt_first(clock):
    player, deal = new_player(), new_deal()
    later = Game.objects.create(player=player, deal=deal, is_clean=False)
    first = log_actions(Game.objects.create(player=player, deal=deal), "d resign")
    clock.advance(minutes=1)
    assert ranked_part(log_actions(later, WIN)) is None
    assert ranked_part(first) == (0, 2, 1)


def test_the_answer_waits_for_the_rating_of_a_helped_game(client, post):
    code = post("/api/games", deal=new_deal().code).json()["game"]
    log_actions(Game.objects.get(code=code), [*scoring(2), "hint", "resign"], gap=0)
    assert client.get(f"/api/games/{code}/rating").json() == {"done": False}
    run_worker()
    answer = client.get(f"/api/games/{code}/rating").json()
    assert answer["performance"] == {"score": 2, "points": 1000}
