from functools import cache

import pytest

from games.engine.position import Position
from games.engine.variants import PENTA, VARIANTS
from games.models import Finding, Game, Suspicion
from games.records import snapshots
from games.solver.solve import solve, warm_up
from games.suspect_play import checks, solver_lines
from games.workers import lines
from tests.support.coached import WITH_A_NETWORK, coached_line
from tests.support.lines import winning_line
from tests.support.stored import begin, log_actions, new_player
from tests.support.visitors import play

NUMBER, WIN = winning_line("penta")  # Another search found it, so the solver's own win differs.
TOO_FAST = [*WIN[:200], "resign"]


@cache
def solved(variant, number):
    warm_up()
    return solve(Position.numbered(variant, number), 10).moves


def checked(game):
    checks.check(game)
    return Suspicion.objects.filter(game=game).first()


@pytest.mark.parametrize("name", WITH_A_NETWORK)
def test_the_solvers_line_is_suspect_and_the_coachs_are_not(name):
    variant = VARIANTS[name]
    number = {"penta": 9, "forty-thieves": 2}.get(name) or int(winning_line(name)[0])
    opening, win = Position.numbered(variant, number), solved(variant, number)
    keys = [lines.stored(opening, win)["keys"]]
    assert solver_lines.compare(opening, win, keys).is_suspect
    for level in range(1, 5):
        line = coached_line(variant.id, number, level)
        assert not solver_lines.compare(opening, line, keys, may_solve=False).is_suspect


def test_a_solvers_win_at_a_human_pace_is_held_back_and_stays_clean(db, monkeypatch):
    monkeypatch.setattr(solver_lines, "SOLVER_SECONDS", 30)  # For a busy machine.
    game = log_actions(begin(), solved(PENTA, 9), gap=2)
    found = checked(game)
    assert (found.follows_solver, found.is_too_fast) == (True, False)
    assert Game.objects.get().is_clean
    assert not Game.objects.not_held_back().exists()


def test_a_part_of_the_win_that_a_deal_came_with_is_held_back(client, full_pool):
    game = play(client, [*WIN[:150], "resign"], winnable=True)
    assert game.score < PENTA.card_count / 2
    assert checked(game).follows_solver


@pytest.mark.parametrize("is_own", [False, True])
def test_the_solvers_help_to_another_player_counts_but_ones_own_review_does_not(db, is_own):
    game = begin()
    opening = game.deal.opening()
    line = snapshots.opening(game).game
    for move in WIN:
        line = line.play(move)
    helped = game.player if is_own else new_player()
    Finding.objects.create(deal=game.deal, player=helped, **lines.stored(opening, line.line))
    assert bool(checked(log_actions(game, [*WIN[:150], "resign"]))) != is_own


def test_an_honest_game_is_left_alone(db):
    game = log_actions(begin(), coached_line("penta", 9, 2)[:-1], gap=0.4)
    assert checked(log_actions(game, "resign")) is None
    assert list(Game.objects.not_held_back()) == [game]


def test_speed_is_judged_whatever_a_client_calls_automatic(db):
    game = log_actions(begin(), TOO_FAST, gap=0.01)
    game.events.update(auto=True)
    found = checked(game)
    assert (found.follows_solver, found.is_too_fast) == (False, True)
    assert found.seconds < 2 < found.least_seconds


@pytest.mark.parametrize("line", [["d", "undo", *TOO_FAST], TOO_FAST[:-1]], ids=["helped", "open"])
def test_only_clean_results_are_checked(db, line):
    assert checked(log_actions(begin(), line, gap=0.01)) is None


def test_a_loss_that_was_reopened_before_its_check_is_still_checked(db):
    game = log_actions(begin(), TOO_FAST[:-1], gap=0.01)
    figures = ("deal", "version", "score", "moves", "milliseconds", "is_clean", "moved_at")
    game.kept_results.create(**{name: getattr(game, name) for name in figures})
    assert checked(log_actions(game, "undo d", gap=100)).is_too_fast


def test_the_setting_turns_the_checks_off(db, settings):
    settings.CHECKS_PLAY = False
    assert checked(log_actions(begin(), TOO_FAST, gap=0.01)) is None


def test_a_check_can_be_repeated_and_never_undoes_a_clearing(db):
    game = log_actions(begin(), TOO_FAST, gap=0.01)
    found = checked(game)
    assert checked(game) == found
    assert [checks.clear(found), checks.clear(found)] == [True, False]
    assert checked(game).cleared_at is not None
    assert list(Game.objects.not_held_back()) == [game]


def test_a_game_that_is_deleted_during_its_check_stores_nothing(db, monkeypatch):
    def delete(*_):
        Game.objects.all().delete()
        return solver_lines.Match(30, 30)

    monkeypatch.setattr(solver_lines, "compare", delete)
    assert checked(log_actions(begin(), "d resign")) is None
