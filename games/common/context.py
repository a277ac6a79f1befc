"""What code anywhere may ask of the running server: its configuration, its clock and its state.

The runtime sets a context for each request, socket and task. Without a runtime, as in
a management command, the clock is the system's, changes are published to nobody, and the database
has no deadlines.
"""

import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from django.utils import timezone

from games.common.database_threads import DatabaseThreads
from games.common.metrics import Metrics

Clock = Callable[[], datetime]


@dataclass(frozen=True)
class Config:
    """A server's intervals and deadlines, in seconds."""

    sweep: float = 5  # Between checks for changes whose notice was lost.
    race_countdown: float = 4
    race_grace: float = 7  # A racer stays present this long after a socket closes, for a reload.
    hint_wait: float = 15
    deal_wait: float = 90  # On a first start, the solver has to be compiled.
    lock_wait: float = 2  # For a row that another transaction has locked.
    query_wait: float = 3  # For any answer from the database.
    idle_transaction: float = 3  # Then PostgreSQL ends it, because its server must have hung.
    first_housekeeping: float = 300  # Not at once, because everyone reconnects after a restart.
    housekeeping: float = 3600
    stop_requests: float = 10
    stop_sockets: float = 5
    stop_threads: float = 3


def system_clock() -> datetime:
    return timezone.now()


@dataclass(frozen=True)
class Context:
    config: Config = Config()
    clock: Clock = system_clock
    publish: Callable[[str], object] = lambda topic: None
    has_deadlines: bool = False  # A migration or an import may take as long as it needs.
    stopping: threading.Event = field(default_factory=threading.Event)
    waiting: Counter[object] = field(default_factory=Counter)  # Requests that wait for a worker.

    @cached_property
    def database_threads(self) -> DatabaseThreads:
        return DatabaseThreads()

    @cached_property
    def metrics(self) -> Metrics:
        return Metrics()

    @cached_property
    def mail_thread(self) -> ThreadPoolExecutor:
        return ThreadPoolExecutor(1, thread_name_prefix="mail")


_current = ContextVar[Context]("context")


def current() -> Context:
    return _current.get(None) or Context()


def now() -> datetime:
    """Use this in place of `timezone.now`, so that a test can pass in a clock."""
    return current().clock()


@contextmanager
def use(context: Context) -> Iterator[None]:
    """Tasks and `sync_to_async` calls that start inside the block inherit the context."""
    token = _current.set(context)
    try:
        yield
    finally:
        _current.reset(token)
