"""The sockets of this server that follow one race or one leaderboard."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from channels.db import database_sync_to_async
from django.core.exceptions import ObjectDoesNotExist
from django.db import Error

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 1

Content = TypeVar("Content")


class Room(Generic[Content]):
    """However many follow it and however fast it changes, it is read once in each `pause`."""

    def __init__(self, read: Callable[[], Content], pause: float) -> None:
        self.listeners: set[Callable[[Content], Awaitable[None]]] = set()
        self._read = database_sync_to_async(read)
        self._pause = pause
        self._is_stale = False
        self._refreshing: asyncio.Task[None] | None = None

    def stir(self) -> None:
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
                    await listener(content)
            await asyncio.sleep(self._pause)
