"""Group commit: while one batch is on its way to disk, the next one gathers."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from django.db import Error, connection

from games.services import move_log
from games.services.snapshots import Snapshot

MAX_BATCH = 500  # Keeps a statement well under SQLite's limit on parameters.


class Writer:
    def __init__(self) -> None:
        # Its own thread and connection: no slow read can hold up a move.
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

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            snapshots, futures = zip(*batch, strict=True)
            try:
                outcomes = await loop.run_in_executor(self._thread, _append, snapshots)
            except Exception as error:
                for future in futures:
                    if not future.cancelled():
                        future.set_exception(error)
            else:
                for future, outcome in zip(futures, outcomes, strict=True):
                    if not future.cancelled():
                        future.set_result(outcome)


def _append(snapshots: Sequence[Snapshot]) -> list[bool]:
    try:
        return move_log.append(snapshots)
    except Error:
        connection.close()  # It may be dead; the next batch opens a new one.
        raise
