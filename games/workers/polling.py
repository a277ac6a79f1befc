"""Polling the database for a worker's result, in a request's own thread or on the event loop."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Generator
from contextlib import closing
from typing import TypeVar

from django.db import connection

from games.common import context
from games.common.errors import RefusalError

MOST_WAITING = 200

Answer = TypeVar("Answer")


def wait_for(attempt: Callable[[], Answer | None], seconds: float, too_slow: str) -> Answer:
    with closing(_pauses(seconds, too_slow)) as pauses:
        while not (answer := attempt()):
            if connection.vendor == "postgresql" and not connection.in_atomic_block:
                connection.close()  # Back to the pool, which has fewer than may be waiting.
            time.sleep(next(pauses))
    return answer


async def async_wait_for(
    attempt: Callable[[], Awaitable[Answer | None]], seconds: float, too_slow: str
) -> Answer:
    with closing(_pauses(seconds, too_slow)) as pauses:
        while not (answer := await attempt()):  # noqa: ASYNC110 (A worker sends no signal.)
            await asyncio.sleep(next(pauses))
    return answer


def _pauses(seconds: float, too_slow: str) -> Generator[float, None, None]:
    """Pauses grow with the number of waiting requests, so their queries stay a light load."""
    deadline, ticket, server = time.monotonic() + seconds, object(), context.current()
    server.waiting.add(ticket)
    try:
        while len(server.waiting) <= MOST_WAITING and time.monotonic() < deadline:
            if server.stopping.is_set():
                break
            yield 0.05 + 0.02 * len(server.waiting)
        raise RefusalError("unavailable", too_slow)
    finally:
        server.waiting.discard(ticket)
