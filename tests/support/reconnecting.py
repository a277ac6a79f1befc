"""A player who does as the browser does in an outage: connects again, and resends."""

import asyncio
import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import cycle

from websockets import WebSocketException

from tests.support.bot import Bot, Message, Tab


class ReconnectingPlayer:
    def __init__(self, game: str, ways_in: Sequence[Bot], timeout: float = 30) -> None:
        """Each bot has the player's cookies and one server. The next is tried after `timeout`."""
        self.game = game
        self.answered: list[str] = []  # The ids of the confirmed commands, in order.
        self.resends = 0
        self._ways_in = cycle(ways_in)
        self._timeout = timeout
        self._tab: Tab | None = None

    async def play(self, moves: Iterable[str]) -> None:
        for move in moves:
            command_id, version = secrets.token_hex(8), len(self.answered)
            async with asyncio.timeout(120):
                while not (state := await self._try(move, command_id, version)):
                    self.resends += 1
                    await asyncio.sleep(0.2)
            assert state["version"] == version + 1
            self.answered.append(command_id)

    async def _try(self, move: str, command_id: str, version: int) -> Message | None:
        with suppress(WebSocketException, OSError):
            async with asyncio.timeout(self._timeout):
                self._tab = self._tab or await next(self._ways_in).open(self.game)
                answer = await self._tab.ask(move, id=command_id, version=version)
            if answer["type"] == "state":
                return answer
            assert answer["code"] == "unavailable", answer
            return None
        self.disconnect()
        return None

    def disconnect(self) -> None:
        if self._tab:
            self._tab.socket.transport.abort()
        self._tab = None
