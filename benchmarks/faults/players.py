"""Players who go on through every fault, as the browser does, and remember what was answered."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack, suppress
from itertools import cycle

import httpx

from tests.support.bot import Bot
from tests.support.reconnecting import ReconnectingPlayer

# Any deal allows it. It ends with a result, whose tally takes a lock on the player's row.
_LINE = [*["d", "d", "undo"] * 12, "resign"]
_PAUSE_SECONDS = 0.05


class Player:
    def __init__(
        self, urls: Sequence[str], timeout: float, on_answer: Callable[[], None] = lambda: None
    ) -> None:
        self.games: list[ReconnectingPlayer] = []
        self.errors: list[str] = []
        self.is_leaving = False
        self._urls, self._timeout, self._on_answer = urls, timeout, on_answer
        self._cookies: dict[str, str] = {}

    async def play(self) -> None:
        """One game after another. The last move is answered before this returns."""
        while not self.is_leaving:
            async with AsyncExitStack() as stack:
                bots = [Bot(url) for url in self._urls]
                for bot in bots:
                    bot.cookies = self._cookies = self._cookies or bot.cookies
                    stack.push_async_callback(bot.close)
                game = ReconnectingPlayer(await self._start(bots), bots, self._timeout)
                stack.callback(game.disconnect)
                self.games.append(game)
                try:
                    await self._play_game(game)
                except (AssertionError, TimeoutError) as error:
                    self.errors.append(f"game {game.game} could not go on: {error!r}")

    async def _play_game(self, game: ReconnectingPlayer) -> None:
        for move in _LINE:
            if self.is_leaving:
                return
            await game.play([move])
            self._on_answer()
            await asyncio.sleep(_PAUSE_SECONDS)

    async def _start(self, bots: Sequence[Bot]) -> str:
        ways_in = cycle(bots)
        async with asyncio.timeout(120):
            while True:
                with suppress(httpx.TransportError, TimeoutError):
                    async with asyncio.timeout(self._timeout):
                        answer = await next(ways_in).post("/api/games", {"variant": "penta"})
                    if answer.status_code == 200:
                        return str(answer.json()["game"])
                    if answer.status_code != 503:
                        self.errors.append(f"a new game got status {answer.status_code}")
                await asyncio.sleep(0.2)
