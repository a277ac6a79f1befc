"""Every live game of this server process, with the writer and the relay that they share."""

import asyncio
import logging
import time
from functools import cache

from channels.db import database_sync_to_async
from django.db import Error

from games.models import Game
from games.services import snapshots
from games.services.limits import CommandLimit
from games.services.live_game import Listener, LiveGame
from games.services.relay import Relay
from games.services.writer import Writer

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 5


class Hall:
    def __init__(self) -> None:
        self.command_limit = CommandLimit()
        self._games: dict[str, LiveGame] = {}
        self._writer = Writer()
        self._relay = Relay(self._refresh_outdated)
        self._sweeping = asyncio.create_task(self._sweep_for_ever())

    async def join(self, record: Game, listener: Listener) -> LiveGame:
        """Send the listener the game's state, now and after every change."""
        if known := self._games.get(record.code):
            await known.refresh()
        snapshot = known.snapshot if known else await database_sync_to_async(snapshots.load)(record)
        # Another socket may have opened or closed the game during the wait.
        fresh = LiveGame(snapshot, self._writer, self._relay.announce)
        live = self._games.setdefault(record.code, fresh)
        live.listeners.add(listener)
        await listener(live.snapshot)
        return live

    def leave(self, live: LiveGame, listener: Listener) -> None:
        live.listeners.discard(listener)
        if not live.listeners:
            del self._games[live.snapshot.record.code]

    async def _refresh_outdated(self, versions: dict[str, int]) -> None:
        for code, version in versions.items():
            live = self._games.get(code)
            if live and live.snapshot.version < version:
                try:
                    await live.refresh()
                except Error as error:
                    logger.warning("Cannot refresh a game: %s", error)

    async def _sweep_for_ever(self) -> None:
        """Makes up for messages that the channel layer lost."""
        read_versions = database_sync_to_async(snapshots.stored_versions)
        while True:
            await self._relay.subscribe()
            await asyncio.sleep(SWEEP_SECONDS)
            self.command_limit.forget_idle(time.monotonic())
            try:
                await self._refresh_outdated(await read_versions(list(self._games)))
            except Error as error:
                logger.warning("Cannot check for missed changes: %s", error)


@cache
def the_hall() -> Hall:
    """Made on first use, inside the server's event loop."""
    return Hall()
