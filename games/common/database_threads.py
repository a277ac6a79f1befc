"""The threads on which the event loop uses the database."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

from django.db import Error, OperationalError, close_old_connections
from django.utils import translation

from games.common.errors import is_unresponsive

_THREADS = 6  # Several, so that a call which waits for one player's row holds up nobody else.

Result = TypeVar("Result")


class DatabaseThreads:
    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(_THREADS, thread_name_prefix="database")
        self._timed_out_at = 0.0

    async def run(self, work: Callable[[], Result]) -> Result:
        # Django ties the active language to a thread, so a copied context does not carry it.
        language = translation.get_language()
        return await asyncio.get_running_loop().run_in_executor(
            self._executor, copy_context().run, self._run, work, language, time.monotonic()
        )

    def _run(self, work: Callable[[], Result], language: str | None, queued_at: float) -> Result:
        # Otherwise each queued call would wait out a deadline of its own, one after another.
        if queued_at < self._timed_out_at:
            raise OperationalError("the database does not answer")
        began = time.monotonic()
        try:
            with translation.override(language):
                return work()
        except Error as error:
            if is_unresponsive(error, time.monotonic() - began):
                self._timed_out_at = time.monotonic()
            raise
        finally:
            close_old_connections()
