"""Everything live in this server process, with the writer and the relay that it all shares."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import Context
from functools import cache
from itertools import count
from typing import Any
from weakref import WeakValueDictionary

from channels.db import database_sync_to_async
from django.db import Error

from games.models import Game
from games.services import news, snapshots
from games.services.limits import CommandLimit
from games.services.live_game import LiveGame
from games.services.races import progress
from games.services.relay import Relay
from games.services.rooms import Content, Room
from games.services.writer import Writer

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 5
RACE_TICK_SECONDS = 1


class Hall:
    def __init__(self) -> None:
        self.command_limit = CommandLimit(self._share_spending)
        self._spendings = count()  # Keeps the relay from merging two reports as one topic.
        self._followers: dict[str, Callable[[str], Awaitable[None]]] = {}
        # Each goes with its last socket.
        self._games = WeakValueDictionary[str, LiveGame]()
        self._rooms = WeakValueDictionary[str, Room[Any]]()
        self._writer = Writer()
        self._relay = Relay(self._refresh_outdated, self._hear)
        self._race_changed = asyncio.Event()
        self._tasks = {
            asyncio.create_task(self._sweep_for_ever()),
            asyncio.create_task(self._time_races_for_ever()),
        }
        loop = asyncio.get_running_loop()
        # A fresh context: the publisher's would tie the work to its own, busy, database thread.
        news.send_to(lambda topic: loop.call_soon_threadsafe(self._tell, topic, context=Context()))

    def live_game(self, record: Game) -> LiveGame:
        """The one object that all of this server's sockets on the game share."""
        live = self._games.get(record.code)
        if live is None:
            opening = snapshots.opening(record)
            live = LiveGame(opening, self._writer, self._relay.announce, self._tell)
            self._games[record.code] = live
        return live

    def room(self, topic: str, read: Callable[[], Content], pause: float) -> Room[Content]:
        room = self._rooms.get(topic)
        if room is None:
            room = self._rooms[topic] = Room(read, pause)
        return room

    def follow(self, kind: news.Kind, follower: Callable[[str], Awaitable[None]]) -> None:
        self._followers[kind] = follower

    def _tell(self, topic: str) -> None:
        self._relay.announce_topic(topic)
        self._hear(topic)
        if topic.startswith("race:"):
            self._race_changed.set()

    def _share_spending(self, who: str) -> None:
        self._relay.announce_topic(f"spent:{next(self._spendings)}:{who}")

    def _hear(self, topic: str) -> None:
        kind, _, code = topic.partition(":")
        if kind == "spent":
            self.command_limit.spent_elsewhere(code.partition(":")[2], time.monotonic())
        elif kind == "game" and (live := self._games.get(code)):
            self._run(live.refresh(with_record=True))
        elif follower := self._followers.get(kind):
            self._run(follower(code))
        elif room := self._rooms.get(topic):
            room.stir()

    def _run(self, work: Awaitable[None]) -> None:
        task = asyncio.create_task(_safely(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _refresh_outdated(self, versions: dict[str, int]) -> None:
        for code, version in versions.items():
            live = self._games.get(code)
            if live and live.snapshot.version < version:
                await _safely(live.refresh())

    async def _sweep_for_ever(self) -> None:
        """Makes up for messages that the channel layer lost."""
        while True:
            await self._relay.subscribe()
            await asyncio.sleep(SWEEP_SECONDS)
            self.command_limit.forget_idle(time.monotonic())
            try:
                await self._sweep()
            except Error as error:
                logger.warning("Cannot check for missed changes: %s", error)

    async def _sweep(self) -> None:
        for room in list(self._rooms.values()):
            room.stir()
        stored = await database_sync_to_async(snapshots.stored_marks)(list(self._games))
        for code, mark in stored.items():
            live = self._games.get(code)
            if live and live.snapshot.is_behind(mark):
                await _safely(live.refresh(with_record=True))

    async def _time_races_for_ever(self) -> None:
        while True:
            self._race_changed.clear()
            try:
                await database_sync_to_async(progress.advance_all)()
            except Exception as error:
                is_outage = isinstance(error, Error)
                logger.warning("Cannot start or end races: %s", error, exc_info=not is_outage)
                await asyncio.sleep(RACE_TICK_SECONDS)
            await asyncio.sleep(RACE_TICK_SECONDS / 10)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._race_changed.wait(), RACE_TICK_SECONDS)


async def _safely(work: Awaitable[None]) -> None:
    """Never raises: one game's trouble must not end the tasks that serve them all."""
    try:
        await work
    except Error as error:
        logger.warning("Cannot act on a change: %s", error)
    except Exception:
        logger.exception("Cannot act on a change")


@cache
def the_hall() -> Hall:
    """Made on first use, inside the server's event loop."""
    return Hall()
