"""Group commit: while one batch of moves is being written, the next one is collected."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from django.db import Error, connection, connections

from games.records.snapshots import Snapshot

MAX_BATCH = 500  # Keeps a statement well under SQLite's limit on parameters.


Append = Callable[[Sequence[Snapshot]], list[bool]]


class Writer:
    def __init__(self, append: Append) -> None:
        self._append = append
        # It has its own thread and connection, so that no slow read can hold up a move.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="move-log")
        self._waiting: list[tuple[Snapshot, asyncio.Future[bool]]] = []
        self._draining: asyncio.Task[None] | None = None

    def commit(self, snapshot: Snapshot) -> asyncio.Future[bool]:
        """Resolves once the snapshot's last event is durable, or to False on a conflict."""
        future: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((snapshot, future))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return future

    async def stop(self) -> None:
        """Writes what is waiting, and closes the thread's connection."""
        if self._draining:
            await self._draining
        await asyncio.get_running_loop().run_in_executor(self._thread, connections.close_all)
        self._thread.shutdown(wait=False)

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            snapshots, futures = zip(*batch, strict=True)
            try:
                outcomes = await loop.run_in_executor(self._thread, self._write, snapshots)
            except Exception as error:
                for future in futures:
                    if not future.cancelled():
                        future.set_exception(error)
            else:
                for future, outcome in zip(futures, outcomes, strict=True):
                    if not future.cancelled():
                        future.set_result(outcome)

    def _write(self, batch: Sequence[Snapshot]) -> list[bool]:
        try:
            return self._append(batch)
        except Error:
            connection.close()  # It may be dead. The next batch opens a new one.
            raise
