"""Group commit: while one batch of moves is being written, the next one is collected."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

from django.db import Error, connection, connections

from games.common import context
from games.common.context import Config, Context
from games.common.errors import is_row_locked, is_unresponsive
from games.records.snapshots import Snapshot

MAX_BATCH = 500  # Keeps a statement well under SQLite's limit on parameters.
_LOCK_WAIT_SECONDS = 0.005  # Every game waits while the writer does. A locked one is tried again.
_FIRST_PAUSE_SECONDS = 0.02

Append = Callable[[Sequence[Snapshot]], list[bool]]
Outcome = bool | Exception


class _Write(NamedTuple):
    snapshot: Snapshot
    future: asyncio.Future[bool]
    paused: float = 0  # Seconds spent so far between tries.


class Writer:
    def __init__(self, append: Append, config: Config) -> None:
        self._append = append
        self._lock_wait = config.lock_wait
        self._context = Context(replace(config, lock_wait=_LOCK_WAIT_SECONDS), has_deadlines=True)
        # It has its own thread and connection, so that no slow read can hold up a move.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="move-log")
        self._waiting: list[_Write] = []
        self._draining: asyncio.Task[None] | None = None

    def commit(self, snapshot: Snapshot) -> asyncio.Future[bool]:
        """Resolves once the snapshot's last event is durable, or to False on a conflict."""
        write = _Write(snapshot, asyncio.get_running_loop().create_future())
        self._queue(write)
        return write.future

    async def stop(self) -> None:
        """Writes what is waiting, and closes the thread's connection."""
        if self._draining:
            await self._draining
        await asyncio.get_running_loop().run_in_executor(self._thread, connections.close_all)
        self._thread.shutdown(wait=False)

    def _queue(self, write: _Write) -> None:
        self._waiting.append(write)
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            snapshots, began = [write.snapshot for write in batch], time.monotonic()
            try:
                outcomes = await loop.run_in_executor(self._thread, self._write, snapshots)
            except Exception as error:
                if is_unresponsive(error, time.monotonic() - began):
                    batch, self._waiting = batch + self._waiting, []  # They have waited too.
                outcomes = [error] * len(batch)
            for write, outcome in zip(batch, outcomes, strict=True):
                if not write.future.cancelled():
                    self._settle(write, outcome)

    def _settle(self, write: _Write, outcome: Outcome) -> None:
        if isinstance(outcome, bool):
            write.future.set_result(outcome)
        elif is_row_locked(outcome) and write.paused < self._lock_wait:
            pause = write.paused or _FIRST_PAUSE_SECONDS
            again = write._replace(paused=write.paused + pause)
            asyncio.get_running_loop().call_later(pause, self._queue, again)
        else:
            write.future.set_exception(outcome)

    def _write(self, batch: Sequence[Snapshot]) -> Sequence[Outcome]:
        """A batch that meets a locked row is halved, until only that row's game is left out."""
        try:
            with context.use(self._context):
                return self._append(batch)
        except Error as error:
            if not is_row_locked(error):
                connection.close()  # It may be dead. The next batch opens a new one.
                raise
            if len(batch) == 1:
                return [error]
        middle = len(batch) // 2
        return [*self._write(batch[:middle]), *self._write(batch[middle:])]
