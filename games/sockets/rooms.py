"""A room is the sockets on this server that follow one thing, such as a race or a leaderboard."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

from django.core.exceptions import ObjectDoesNotExist
from django.db import Error

from games.common.database import in_thread

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 1

Content = TypeVar("Content")


class Room(Generic[Content]):
    """Its content is read at most once in each `pause`, however many follow it.

    They may differ in language, so the content holds no translated text.
    """

    def __init__(self, read: Callable[[], Content], pause: float) -> None:
        self.listeners: set[Callable[[Content], Awaitable[None]]] = set()
        self._read = in_thread(read)
        self._pause = pause
        self._is_stale = False
        self._refreshing: asyncio.Task[None] | None = None

    def refresh_soon(self) -> None:
        self._is_stale = True
        if self._refreshing is None or self._refreshing.done():
            self._refreshing = asyncio.create_task(self._refresh())

    async def _refresh(self) -> None:
        while self._is_stale and self.listeners:
            self._is_stale = False
            try:
                content = await self._read()
            except ObjectDoesNotExist:
                return  # An admin has removed it.
            except Error as error:
                logger.warning("Cannot refresh a room: %s", error)
                self._is_stale = True
                await asyncio.sleep(_RETRY_SECONDS)
            else:
                for listener in tuple(self.listeners):
                    if listener in self.listeners:
                        await listener(content)
                    await asyncio.sleep(0)  # Moves go on while a large room is being sent to.
            await asyncio.sleep(self._pause)


class Rooms:
    def __init__(self) -> None:
        self._by_topic = WeakValueDictionary[str, Room[Any]]()  # Each goes with its last socket.

    def get_or_create(self, topic: str, read: Callable[[], Content], pause: float) -> Room[Content]:
        return self._by_topic.setdefault(topic, Room(read, pause))

    def refresh(self, topic: str) -> None:
        if room := self._by_topic.get(topic):
            room.refresh_soon()

    def refresh_all(self) -> None:
        for room in list(self._by_topic.values()):
            room.refresh_soon()
