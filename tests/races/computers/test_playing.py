"""How a computer plays, how its race ends, and what its result counts for."""

from datetime import timedelta
from itertools import pairwise

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django_tasks_db.models import DBTaskResult

from games.coach.view import View
from games.common import context
from games.engine.variants import VARIANTS
from games.models import ComputerPlan, Game, Race, Rating, Tally
from games.operations.verification import verify_all
from games.races import progress
from games.races.computers import pace, plans
from games.rankings import leaderboards
from games.workers import coaching, queue
from tests.races.computers.helpers import race_against, tick, visitor
from tests.support.clock import Clock
from tests.support.racing import FIRST_POINT, WINNING_LINE
from tests.support.stored import log_actions, new_player


def computer_game(race):
    return race.games.get(computer__isnull=False)


def log_of(game):
    return list(game.events.order_by("version").values_list("action", "at"))


def stop(race, person, line=()):
    log_actions(race.games.get(player=person), [*line, "resign"], gap=0)
    return progress.advance(Race.objects.get(pk=race.pk))


def shown(race):
    """The computer, as a stranger sees it in the standings."""
    players = Client().get(f"/api/races/{race.code}").json()["players"]
    return next(each for each in players if each["computer"])


def plan_a_quick_win(race):
    steps = [(move, 0.5) for move in WINNING_LINE]
    ComputerPlan.objects.filter(game__race=race).update(steps=steps)


def account():
    player = new_player()
    player.user = User.objects.create(username=player.code)
    player.save()
    return player


@pytest.fixture
def no_worker(settings):
    settings.TASKS = settings.QUEUED_TASKS


def run_jobs():
    while job := queue.waiting().first():
        job.task.call(*job.args_kwargs["args"])
        job.delete()


def test_it_moves_legally_at_a_varied_pace_from_its_view_alone(clock, monkeypatch):
    given, advise = [], coaching.advise
    monkeypatch.setattr(coaching, "advise", lambda *all: given.append(all[:2]) or advise(*all))
    race = race_against([3], new_player())
    assert {(type(view), level) for view, level in given} == {(View, 3)}
    assert computer_game(race).version == 0
    tick(clock, pace.LONGEST_FIRST)
    assert computer_game(race).version > 0
    scores = []
    for _ in range(3):
        tick(clock, 60)
        scores.append(shown(race)["score"])
    assert scores[0] < scores[1] < scores[2]
    times = [at for _, at in log_of(computer_game(race))]
    gaps = [(later - earlier).total_seconds() for earlier, later in pairwise(times)]
    assert pace.SHORTEST <= min(gaps) < 1.5 < 3 < max(gaps) <= pace.LONGEST
    assert times[-1] <= context.now()
    assert not any(faults for _, faults in verify_all())


@pytest.mark.sqlite_only
@pytest.mark.parametrize("variant", ["klondike", "spider-1", "yukon", "tripeaks", "pyramid"])
def test_it_plays_a_game_of_each_kind_to_its_end(clock, variant):
    race = race_against([3], person := new_player(), minutes=120, variant=VARIANTS[variant])
    assert stop(race, person).status == Race.Status.FINISHED
    assert computer_game(race).moves > 10
    assert not any(faults for _, faults in verify_all())


def test_nothing_that_leaves_the_server_depends_on_its_later_moves(clock):
    (stopped, ada), (racing, bob) = visitor(), visitor()
    race = race_against([2], ada, bob)
    tick(clock, 20)
    game = computer_game(stop(race, ada, ["d"]))
    paths = [f"/api/races/{race.code}{tail}" for tail in ("", "/chart")]
    paths += [f"/api/games/{game.code}{tail}" for tail in ("", "/replay")]
    paths += [f"/game/{game.code}/record.txt"]

    def answers(browser):
        return [(each.status_code, each.text) for each in map(browser.get, paths)]

    before = answers(stopped), answers(racing)
    assert [status for status, _ in before[0]] == [200, 400, 200, 400, 400]
    assert [status for status, _ in before[1]] == [200, 400, 403, 403, 403]
    plan = ComputerPlan.objects.get()
    plan.steps[game.version :] = [("resign", 9)]
    plan.save()
    assert (answers(stopped), answers(racing)) == before


@pytest.mark.parametrize("minutes", [1, 15])
def test_when_every_person_has_stopped_it_gets_at_once_what_waiting_would_give(clock, minutes):
    ada, bob = new_player(), new_player()
    hurried, patient = (race_against([4], each, minutes=minutes) for each in (ada, bob))
    plan = ComputerPlan.objects.get(game__race=hurried)
    ComputerPlan.objects.update(steps=plan.steps, due_at=plan.due_at)
    tick(clock, 10)
    assert stop(hurried, ada).finished_at == context.now()
    tick(clock, 60 * minutes, step=10)

    assert shown(hurried)["score"] > 0
    assert shown(hurried) | {"game": ""} == shown(patient) | {"game": ""}
    logs = [log_of(computer_game(race)) for race in (hurried, patient)]
    assert logs[0][:-1] == logs[1][:-1]
    assert max(at for _, at in logs[0]) <= hurried.ends_at
    assert not ComputerPlan.objects.exists()
    assert not any(faults for _, faults in verify_all())


def test_a_persons_win_stops_it_where_it_is(clock):
    race = race_against([1], ada := new_player())
    tick(clock, 60)
    before = shown(race)["score"]
    log_actions(race.games.get(player=ada), WINNING_LINE, gap=0)
    tick(clock, 0.001)
    assert [shown(race)[name] for name in ("status", "rank", "score")] == ["resigned", 2, before]


def test_its_win_changes_nothing_for_the_people(clock):
    def outcome(levels):
        people = [account(), account()]
        race = race_against(levels, *people)
        plan_a_quick_win(race)
        tick(clock, 200, step=10)
        assert stop(race, people[0], FIRST_POINT).status == "running"
        stop(race, people[1], ["d"])
        ratings = [Rating.objects.values_list("mu", "sigma").get(player=each) for each in people]
        board = leaderboards.deal_leaderboard(race.deal, None)
        assert [row.entry.player for row in board.rows] == people
        assert [each.players for each in leaderboards.recent_results(people[0], 5)] == [2]
        return race, ratings

    race, ratings = outcome([1])
    assert [shown(race)[name] for name in ("status", "rank", "rating_change")] == ["won", 1, None]
    assert ratings == outcome([])[1]
    computer = computer_game(race).player
    assert not Tally.objects.filter(player=computer).exists()
    assert Client().get(computer.get_absolute_url()).status_code == 404
    assert Game.objects.count() - Game.objects.by_people().count() == 1


def test_beating_computers_earns_no_rating():
    race = race_against([1, 2], ada := account())
    log_actions(race.games.get(player=ada), WINNING_LINE, gap=0)
    assert progress.advance(race).racers.get(player=ada).rank == 1
    assert not Rating.objects.exists()


def test_its_replay_is_labelled():
    browser, ada = visitor()
    game = computer_game(stop(race_against([2], ada), ada, ["d"]))
    replay = browser.get(f"/api/games/{game.code}/replay").json()
    assert (replay["computer"], len(replay["events"])) == (2, game.version)
    for path in (f"/game/{game.code}", f"/game/{game.code}/record.txt"):
        assert "Computer (level 2)" in browser.get(path).text


def test_it_does_not_make_up_the_time_in_which_no_server_ran():
    with context.use(context.Context(clock=(clock := Clock()))):  # A clock that runs.
        race = race_against([2], new_player())
        tick(clock, 300, step=300)
        assert computer_game(race).version == 1
        tick(clock, 30)
        assert computer_game(race).version > 2


def test_the_end_waits_longer_for_a_worker_that_has_begun(no_worker, clock):
    race = race_against([2], ada := new_player())
    plans.extend.call(ComputerPlan.objects.get().pk, 0)
    tick(clock, 30)
    assert stop(race, ada).status == "running"
    run_jobs()
    tick(clock, 1)
    assert Race.objects.get().status == "finished"
    assert shown(race)["scored_after"] > 120


def test_with_no_worker_the_race_says_so_and_still_ends(no_worker, clock):
    race = race_against([5], ada := new_player())
    tick(clock, 5)
    assert not shown(race)["present"]
    assert stop(race, ada, FIRST_POINT).status == "running"
    tick(clock, progress.FIRST_PLAN_LIMIT.total_seconds() - 5)
    assert Race.objects.get().status == "finished"
    assert [shown(race)[name] for name in ("status", "rank", "score")] == ["resigned", 2, 0]
    run_jobs()
    assert computer_game(race).moves == 0


def test_a_lost_job_is_asked_for_again_and_a_late_plan_starts_when_it_comes(no_worker, clock):
    race = race_against([1], new_player())
    DBTaskResult.objects.all().delete()
    tick(clock, 70)
    assert queue.waiting().count() == 1
    run_jobs()
    plan = ComputerPlan.objects.get()
    plans.extend.call(plan.pk, 0)  # As after a worker's death.
    assert ComputerPlan.objects.get().steps == plan.steps
    tick(clock, 5)
    assert shown(race)["present"]
    assert log_of(computer_game(race))[0][1] > race.starts_at + timedelta(seconds=70)


def test_computers_leave_room_in_the_queue_for_hints(no_worker, clock, monkeypatch):
    monkeypatch.setattr(queue, "MOST_WAITING", 4)
    race_against([1, 1, 1], new_player())
    assert queue.waiting().count() == 2
    run_jobs()
    tick(clock, 1)
    run_jobs()
    assert list(ComputerPlan.objects.values_list("is_complete", flat=True)) == [True] * 3
