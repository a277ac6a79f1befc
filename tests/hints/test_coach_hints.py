from itertools import count

import pytest
from django.test import Client

from games.common.errors import RefusalError
from games.engine.notation import DRAW
from games.fair_play import access
from games.hints.coach_hints import CoachRequest, plan_turn
from games.models import CoachResult, Game, PooledDeal
from games.records import snapshots
from games.workers import coaching, queue
from tests.support.coached import coached_line
from tests.support.site_data import known_deal
from tests.support.stored import log_actions, new_player, running_race
from tests.support.visitors import play


@pytest.fixture
def ask(post):
    def asked(game, **body):
        body = {"version": game.version, "ask": "coach", **body}
        return post(f"/api/games/{game.code}/advice", **body)

    return asked


@pytest.fixture
def real_queue(settings):
    settings.TASKS = settings.QUEUED_TASKS


@pytest.mark.parametrize("variant", ["penta", "forty-thieves"])
def test_following_hints_ends_the_game_and_plans_each_turn_once(client, ask, monkeypatch, variant):
    planned, advise = [], coaching.advise
    monkeypatch.setattr(coaching, "advise", lambda view: planned.append(view) or advise(view))
    game, seen = play(client, "", variant=variant, number="2"), set()
    while game.status == "playing" and (hint := ask(game).json())["move"]:
        assert (hint["version"], hint["reason"][-1]) == (game.version, ".")
        game = log_actions(game, [hint["move"]])
        position = snapshots.load(game).game.position
        assert position not in seen
        seen.add(position)
    stocks = [view.stock_left for view in planned if view.stock_left]
    assert stocks == list(range(position.variant.stock_count, 0, -1))
    assert game.score > 20


@pytest.mark.sqlite_only
@pytest.mark.parametrize("variant", ["klondike-3", "scorpion", "pyramid"])
def test_following_hints_past_face_down_cards_and_redeals_plays_the_coachs_game(
    client, ask, variant
):
    game, followed = play(client, "", variant=variant, number="1"), []
    while game.status == "playing" and (move := ask(game).json()["move"]):
        game = log_actions(game, [move])
        followed.append(move)
        assert len(followed) < 300
    assert len(followed) > 5
    assert followed == list(coached_line(variant, 1, 5)[: len(followed)])


def test_a_hint_is_help_and_can_be_refused_to_keep_a_game_clean(client, ask):
    game = play(client, "d", number="1")
    assert ask(game, keep_clean=True).json()["code"] == "clean"
    assert Game.objects.get().is_clean
    assert ask(game).json()["move"]
    assert not Game.objects.get().is_clean


def test_leaving_the_plan_gets_a_new_one(client, ask):
    game = play(client, "", variant="sixty-thieves", number="1")
    assert ask(game).json()["move"] != DRAW
    game = log_actions(game, "d")
    assert ask(game).json()["move"] in snapshots.load(game).game.legal_moves
    assert CoachResult.objects.get().version == 1


def test_the_coach_helps_on_an_open_daily_where_the_solver_does_not(my_daily, ask):
    assert ask(my_daily, ask="hint").status_code == 403
    assert ask(my_daily).json()["move"]
    assert not Game.objects.get().is_clean


def test_with_no_hidden_card_the_coach_waits_for_the_daily_to_close(post, ask):
    PooledDeal.objects.create(**known_deal("freecell"))
    game = Game.objects.get(code=post("/api/games", variant="freecell", daily=True).json()["game"])
    assert "Others are still playing this daily" in ask(game).json()["message"]
    log_actions(game, "t1-c1 resign")
    assert post(f"/api/games/{game.code}/analysis", {}).status_code == 403
    assert Game.objects.get().is_clean


def test_a_hint_on_a_daily_opens_nobody_elses_game(my_daily, ask):
    assert ask(my_daily).json()["move"]
    other = play(Client(), "d", daily=True)
    with pytest.raises(RefusalError, match="another player's game"):
        access.grant_socket(other, my_daily.player_id, "127.0.0.1")


def test_it_helps_no_racer_and_no_stranger(client, ask):
    game = play(client, "d", number="1")
    stranger = Client().post(
        f"/api/games/{game.code}/advice", {"version": 1, "ask": "coach"}, "application/json"
    )
    assert stranger.status_code == 403
    raced = running_race(game.player, new_player()).games.get(player=game.player)
    assert ask(raced).json()["message"] == "There is no help in a race"


def test_the_job_holds_no_unseen_card_and_waiting_costs_no_clean_run(client, ask, real_queue):
    game = play(client, "d", number="1")
    waiting = ask(game).wait
    assert waiting.attempt() is None
    assert Game.objects.get().is_clean
    result_id, state = queue.waiting().get().args_kwargs["args"]
    shown = client.get(f"/api/games/{game.code}").json()
    assert state == {name: shown[name] for name in ("variant", "piles", "stock")}
    plan_turn.call(result_id, state)
    assert waiting.attempt()["move"] in shown["legal"]


def test_an_abandoned_or_outdated_request_is_not_searched(client, ask, real_queue, monkeypatch):
    game = play(client, "d", number="1")
    old = ask(game).wait
    new = ask(log_actions(game, "d")).wait
    with pytest.raises(RefusalError, match="moved on"):
        old.attempt()
    new.abandon()
    monkeypatch.setattr(coaching, "advise", None)
    for job in queue.waiting():
        plan_turn.call(*job.args_kwargs["args"])
    assert not CoachResult.objects.exists()


def test_a_full_queue_says_so(client, ask, monkeypatch):
    monkeypatch.setattr(queue, "MOST_WAITING", 0)
    answer = ask(play(client, "d", number="1"))
    assert (answer.status_code, answer.json()["message"]) == (503, coaching.BUSY)


async def test_a_hint_that_waited_is_in_its_readers_language(local_site, new_bot, monkeypatch):
    attempt, calls = CoachRequest.attempt, count()
    monkeypatch.setattr(
        CoachRequest, "attempt", lambda self: attempt(self) if next(calls) else None
    )
    monkeypatch.setattr(coaching, "advise", lambda view: [])
    bot = new_bot(local_site)
    path = f"/api/games/{(await bot.start('penta', number='1'))['game']}/advice"
    body, german = {"version": 0, "ask": "coach"}, {"Accept-Language": "de"}
    answer = await bot.request("POST", path, json=body, headers=german)
    assert answer.json()["reason"].startswith("Der Coach findet")
