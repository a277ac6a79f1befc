"""The bounds on the solver's work, with the real queue and no worker."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from games.common.errors import RefusalError
from games.deals import deals, pool
from games.deals.jobs import try_deal
from games.engine.variants import PENTA, SIXTY_THIEVES
from games.hints.jobs import search
from games.hints.searches import MOST_AT_ONCE, Searches
from games.hints.service import HintRequest
from games.models import Finding, Game
from games.records import snapshots
from games.solver.solution import Solution, Verdict
from games.workers import queue, solving
from tests.support.stored import new_player


@pytest.fixture(autouse=True)
def real_queue(settings, db):
    settings.TASKS = settings.QUEUED_TASKS


def ask(player, number):
    deal = deals.get_or_create_numbered(PENTA, number)
    Searches(deal, player.pk).start(deal.opening(), 1, [])


def test_a_player_has_two_searches_at_a_time_and_none_twice():
    greedy = new_player()
    for number in (1, 1, 2, 3, 4):
        ask(greedy, number)
    assert queue.waiting().count() == MOST_AT_ONCE == 2
    ask(new_player(), 5)
    assert queue.waiting().count() == 3


def test_waiting_for_a_hint_costs_one_query_a_turn(post, django_assert_num_queries):
    post("/api/games", variant="penta", number="1")
    request = HintRequest(snapshots.load(Game.objects.get()))
    assert not request.advance()
    with django_assert_num_queries(1):
        assert not request.advance()
    job = queue.waiting().get()
    search.call(*job.args_kwargs["args"])
    assert request.advance()
    assert request.reveal().move


def test_a_full_queue_refuses(monkeypatch):
    monkeypatch.setattr(queue, "MOST_WAITING", 1)
    ask(new_player(), 1)
    with pytest.raises(RefusalError, match="busy"):
        ask(new_player(), 2)


def test_a_search_whose_job_is_gone_is_asked_for_again():
    ask(player := new_player(), 1)
    DBTaskResult.objects.all().delete()
    Finding.objects.update(created_at=F("created_at") - timedelta(minutes=2))
    ask(player, 1)
    assert (queue.waiting().count(), Finding.objects.count()) == (1, 1)


def test_a_job_that_kills_its_workers_is_dropped_after_three_tries():
    ask(new_player(), 1)
    for _ in range(3):
        queue.waiting().get().claim("doomed")
        queue.retry_and_prune()
        assert not queue.waiting().exists()
        DBTaskResult.objects.update(started_at=timezone.now() - queue.LEASE)
        queue.retry_and_prune()
    assert not DBTaskResult.objects.exists()


def test_many_who_wait_for_a_deal_share_one_job_and_see_its_progress(client):
    assert [pool.take(variant) for variant in (PENTA, PENTA, SIXTY_THIEVES)] == [None] * 3
    assert queue.waiting().count() == 2
    for is_won in (False, True, False, False):
        DBTaskResult.objects.get(pk=try_deal.enqueue(PENTA.id).id).set_successful(is_won)
    assert client.get("/api/pool/penta").json() == {"ready": 0, "tried": 2}
    assert client.get("/api/pool/sixty-thieves").json()["tried"] == 0
    DBTaskResult.objects.update(finished_at=F("finished_at") - timedelta(hours=1))
    queue.retry_and_prune()
    assert DBTaskResult.objects.count() == 2


def test_the_health_check_tells_of_jobs_that_nobody_runs(client):
    ask(new_player(), 1)
    assert client.get("/healthz").json()["solver"] == "ok"
    DBTaskResult.objects.update(enqueued_at=F("enqueued_at") - timedelta(minutes=2))
    answer = client.get("/healthz")
    assert (answer.status_code, answer.json()["solver"]) == (200, "behind")


def test_a_search_that_nobody_waits_for_is_dropped(post):
    post("/api/games", variant="penta", number="1")
    request = HintRequest(snapshots.load(Game.objects.get()))
    request.advance()
    request.abandon()
    assert (queue.waiting().count(), Finding.objects.count()) == (0, 0)


def test_a_search_whose_asker_has_long_gone_is_not_run(clock):
    ask(new_player(), 1)
    clock.advance(seconds=21)
    search.call(*queue.waiting().get().args_kwargs["args"])
    assert not Finding.objects.exists()


def test_a_crowd_shares_the_solvers_time(monkeypatch, clock):
    budgets = []

    def solve(position, seconds, guide):
        budgets.append(seconds)
        clock.advance(seconds=seconds)
        return Solution(Verdict.UNKNOWN, (), 0)

    monkeypatch.setattr(solving, "solve", solve)
    clock.set("2026-12-25T12:00")
    for crowd in (range(1, 41), [41]):
        for number in crowd:
            ask(new_player(), number)
        for job in queue.waiting().order_by("enqueued_at"):
            job.claim("worker")
            search.call(*job.args_kwargs["args"])
    assert budgets == pytest.approx([0.2] * 40 + [1], abs=0.001)


def test_solo_games_leave_a_reserve_for_races_and_dailies(settings, full_pool):
    settings.POOL_SIZE = 20
    assert [bool(pool.take_spare(PENTA)) for _ in range(2)] == [True, False]
    assert queue.waiting().count() == 1
    assert [bool(pool.take(PENTA)) for _ in range(3)] == [True, True, False]


@pytest.mark.parametrize(("variant", "urgent"), [("penta", 1), ("spider-4", 0)])
def test_only_a_prefilled_pool_stays_urgent_with_nobody_waiting(monkeypatch, variant, urgent):
    monkeypatch.setattr(solving, "solve", lambda *given: Solution(Verdict.UNKNOWN, (), 0))
    assert try_deal.call(variant) is False
    assert queue.waiting().filter(priority=queue.URGENT).count() == urgent
