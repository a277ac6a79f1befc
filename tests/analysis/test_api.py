from datetime import timedelta

import pytest
from django.test import Client

from games.analysis import jobs
from games.engine.position import Position
from games.engine.variants import PENTA
from games.models import CoachResult, Game
from games.operations import clean_up
from games.records import snapshots
from games.solver.lines import replay
from games.workers import queue
from tests.support.coached import coached_line
from tests.support.lines import losing_line
from tests.support.stored import log_actions
from tests.support.visitors import play


@pytest.fixture
def analyse(post):
    return lambda game, **body: post(f"/api/games/{game.code}/analysis", **body).json()


def test_figures_and_mistakes_go_by_version_and_skip_what_was_undone(client, analyse):
    line = coached_line("penta", 4, 1)[:120]
    game = play(client, ["d", "d", "undo", "undo", "hint", *line, "resign"], number="4")
    found = analyse(game)
    assert (found["done"], found["version"]) == (True, game.version)
    assert len(found["expected"]) == len(found["luck"]) == game.version + 1
    assert set(found["expected"][:6]) == {found["expected"][0]}
    assert found["expected"][-1] == game.score
    assert found["given_up"] == pytest.approx(found["expected"][-2] - game.score, abs=0.11)
    positions = replay(Position.numbered(PENTA, 4), line)
    assert found["mistakes"]
    for mistake in found["mistakes"]:
        assert mistake["version"] == mistake["moves"] + 5
        assert replay(positions[mistake["moves"]], mistake["better"])[-1].stock_left
        assert mistake["cost"] >= 1


def test_a_loss_stays_clean_until_it_is_undone_and_is_then_analysed_again(client, analyse):
    number, line = losing_line()
    game = play(client, line, number=number)
    assert analyse(game)["given_up"] == 0
    state = client.get(f"/api/games/{game.code}").json()
    assert (state["clean"], state["costs"]) == (True, {"undo": "clean"})
    game = log_actions(game, "undo")
    assert "until it has ended" in analyse(game)["message"]
    game = log_actions(game, "resign")
    assert analyse(game)["version"] == game.version


def test_an_open_daily_is_analysed_for_its_player_but_not_for_a_stranger(my_daily, analyse):
    game = log_actions(my_daily, "d d resign")
    assert analyse(game)["done"]
    assert (
        Client().post(f"/api/games/{game.code}/analysis", {}, "application/json").status_code == 403
    )


def test_it_waits_for_a_worker_with_one_job_and_asks_again_if_that_is_lost(
    client, analyse, settings, clock
):
    settings.TASKS = settings.QUEUED_TASKS
    game = play(client, number="1")
    assert analyse(game) == analyse(game) == {"done": False}
    queue.waiting().get().delete()
    CoachResult.objects.update(created_at=clock() - timedelta(minutes=2))
    assert analyse(game) == {"done": False}
    jobs.analyse.call(*queue.waiting().get().args_kwargs["args"])
    assert analyse(game)["done"]


def test_an_old_analysis_is_cleaned_up(client, analyse, clock):
    analyse(play(client, number="1"))
    assert clean_up.run().searches == 0
    CoachResult.objects.update(created_at=clock() - timedelta(days=31))
    assert clean_up.run().searches == 1
    assert snapshots.load(Game.objects.get()).version == 3
