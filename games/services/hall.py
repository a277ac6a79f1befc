"""Every live game of this server process, with the writer and the relay that they share."""

import asyncio
import logging
import time
from functools import cache
from weakref import WeakValueDictionary

from channels.db import database_sync_to_async
from django.db import Error

from games.models import Game
from games.services import snapshots
from games.services.limits import CommandLimit
from games.services.live_game import LiveGame
from games.services.relay import Relay
from games.services.writer import Writer

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 5


class Hall:
    def __init__(self) -> None:
        self.command_limit = CommandLimit()
        self._games = WeakValueDictionary[str, LiveGame]()  # A game goes with its last socket.
        self._writer = Writer()
        self._relay = Relay(self._refresh_outdated)
        self._sweeping = asyncio.create_task(self._sweep_for_ever())

    def live_game(self, record: Game) -> LiveGame:
        """The one object that all of this server's sockets on the game share."""
        live = self._games.get(record.code)
        if live is None:
            live = LiveGame(snapshots.opening(record), self._writer, self._relay.announce)
            self._games[record.code] = live
        return live

    async def _refresh_outdated(self, versions: dict[str, int]) -> None:
        for code, version in versions.items():
            live = self._games.get(code)
            if live and live.snapshot.version < version:
                await _refresh(live)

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


async def _refresh(live: LiveGame) -> None:
    """Never raises: one game's trouble must not end the tasks that serve them all."""
    try:
        await live.refresh()
    except Error as error:
        logger.warning("Cannot refresh a game: %s", error)
    except Exception:
        logger.exception("Cannot refresh a game")


@cache
def the_hall() -> Hall:
    """Made on first use, inside the server's event loop."""
    return Hall()
