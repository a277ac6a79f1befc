"""Deadlines on the database, and access to it from the event loop."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, ParamSpec, TypeVar

import psycopg
from django import db
from django.db.backends.base.base import BaseDatabaseWrapper
from psycopg.abc import PQGen
from psycopg.pq import TransactionStatus

from games.common import context

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_TIMEOUTS = ("lock_timeout", "statement_timeout", "idle_in_transaction_session_timeout")


def in_thread(work: Callable[Arguments, Result]) -> Callable[Arguments, Awaitable[Result]]:
    """Like Channels' `database_sync_to_async`, which would run every call on one thread."""

    def call(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Awaitable[Result]:
        return context.current().database_threads.run(partial(work, *args, **kwargs))

    return call


class PostgresConnection(psycopg.Connection[Any]):
    """Gives up on a server that has hung or gone. PostgreSQL's own timeouts cannot do that."""

    timeouts: tuple[float, ...] = ()  # The values of `_TIMEOUTS`. Empty for the server's own.

    def wait(
        self, gen: PQGen[Result], interval: float = 0.1, timeout: float | None = None
    ) -> Result:
        if timeout is None and (server := context.current()).has_deadlines:
            timeout = server.config.query_wait
        was_open = not self.closed
        try:
            return super().wait(gen, interval, timeout)
        except psycopg.Error:
            if self.pgconn.transaction_status == TransactionStatus.ACTIVE:
                self.pgconn.finish()
            if was_open and self.closed:
                # The idle ones are probably dead too, and each would cost a request to find out.
                db.connection.pool.drain()  # type: ignore[attr-defined]
            raise


def set_deadlines(connection: BaseDatabaseWrapper, **kwargs: object) -> None:
    """Receives `connection_created`, which Django also sends for a connection from its pool."""
    server, driver = context.current(), connection.connection
    config = server.config
    if connection.vendor == "sqlite" and server.has_deadlines:
        driver.execute(f"PRAGMA busy_timeout = {config.query_wait * 1000:.0f}")
    # PostgreSQL cancels a slow query a little before the client would close the connection.
    wanted = (config.lock_wait, config.query_wait * 0.9, config.idle_transaction)
    timeouts = wanted if server.has_deadlines else ()
    if isinstance(driver, PostgresConnection) and driver.timeouts != timeouts:
        values = [f"{seconds * 1000:.0f}" for seconds in timeouts] or ["DEFAULT"] * len(_TIMEOUTS)
        with connection.wrap_database_errors:
            driver.execute("; ".join(map("SET {} = {}".format, _TIMEOUTS, values)))
        driver.timeouts = timeouts
