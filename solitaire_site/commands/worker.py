"""`solitaire worker`: runs queued jobs. When idle, it rates games and fills the pool.

A signal ends it at once. Another worker then runs its job again.
"""

import logging
import os
import sys
import threading
import time
from uuid import uuid4

import django
from django.db import Error, connection

logger = logging.getLogger(__name__)

NICENESS = 10
_POLL_SECONDS = 0.05
_MAINTENANCE_SECONDS = 1


def work(*, follow_parent: bool) -> None:
    django.setup()
    from games.common import context
    from games.solver.solve import warm_up
    from games.workers import coaching

    if follow_parent:  # Only now: on Windows, importing NumPy hangs while stdin is being read.
        threading.Thread(target=_exit_with_parent, daemon=True).start()
    warm_up()  # Before a job is claimed: compiling takes longer than its lease.
    coaching.start_warming_up()  # On Linux its thread keeps the priority that it starts with.
    if hasattr(os, "nice"):
        os.nice(NICENESS)  # Only now: on a busy machine, the first game would wait for minutes.
    logger.info("The solver is ready")
    while True:
        try:
            with context.use(context.Context(has_deadlines=True)):
                _run_jobs()
        except Error as error:
            logger.warning("The solver cannot reach its jobs: %s", error)
            connection.close()
            time.sleep(1)


def _run_jobs() -> None:
    from django_tasks_db.management.commands.db_worker import Worker

    from games.deals import pool
    from games.ratings import jobs as rating_jobs
    from games.workers import coaching, queue

    runner = Worker(
        queue_names=["*"],
        excluded_queue_names=[],
        backend_name="default",
        worker_id=uuid4().hex,
        interval=0,
        startup_delay=False,
        batch=True,
        max_tasks=1,
    )
    maintenance_due, is_pool_short = 0.0, True
    while True:
        if time.monotonic() > maintenance_due:
            queue.retry_and_prune()
            maintenance_due, is_pool_short = time.monotonic() + _MAINTENANCE_SECONDS, True
        has_coach = bool(coaching.ready_variants())
        runner.excluded_queue_names = [] if has_coach else [queue.COACH]
        runnable = queue.waiting().exclude(queue_name__in=runner.excluded_queue_names)
        # The library's own polling takes SQLite's write lock each time, which moves would feel.
        if runnable.exists():
            runner.run()
            continue
        if has_coach:
            rating_jobs.queue_next()
        is_pool_short = is_pool_short and pool.top_up()
        if not runnable.exists():
            time.sleep(_POLL_SECONDS)


def _exit_with_parent() -> None:
    """The parent holds this pipe open for as long as it lives, and even `kill -9` closes it."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)
