"""Waiting for a worker, in a request's own thread or on the event loop."""

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable, Generator
from contextlib import closing
from typing import TypeVar

from django.db import connection

from games.services.refusal import RefusalError

MOST_WAITING = 200

Answer = TypeVar("Answer")

stopping = threading.Event()  # Set when the server stops: nobody should wait any longer.
_waiting: set[object] = set()


def wait_for(attempt: Callable[[], Answer | None], seconds: float, too_slow: str) -> Answer:
    with closing(_pauses(seconds, too_slow)) as pauses:
        while (answer := attempt()) is None:
            if connection.vendor == "postgresql" and not connection.in_atomic_block:
                connection.close()  # Back to the pool, which has fewer than may be waiting.
            time.sleep(next(pauses))
    return answer


async def await_for(
    attempt: Callable[[], Awaitable[Answer | None]], seconds: float, too_slow: str
) -> Answer:
    with closing(_pauses(seconds, too_slow)) as pauses:
        while (answer := await attempt()) is None:  # noqa: ASYNC110 (A worker sends no signal.)
            await asyncio.sleep(next(pauses))
    return answer


def _pauses(seconds: float, too_slow: str) -> Generator[float, None, None]:
    """Longer as more are waiting, so that all their queries together stay a light load."""
    deadline, ticket = time.monotonic() + seconds, object()
    _waiting.add(ticket)
    try:
        while len(_waiting) <= MOST_WAITING and time.monotonic() < deadline:
            if stopping.is_set():
                break
            yield 0.05 + 0.02 * len(_waiting)
        raise RefusalError("unavailable", too_slow)
    finally:
        _waiting.discard(ticket)
