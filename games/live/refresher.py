"""Brings live games up to date in the background, so that none waits for another."""

from collections.abc import Callable, Coroutine
from typing import Any

from games.live.live_game import LiveGame


class Refresher:
    def __init__(self, spawn: Callable[[Coroutine[Any, Any, None]], None]) -> None:
        self._spawn = spawn
        self._due: dict[LiveGame, bool] = {}  # Whether the game's own row must be read too.
        self._running: set[LiveGame] = set()

    def refresh_soon(self, live: LiveGame, *, with_record: bool) -> None:
        """Calls that come during a refresh share the next one."""
        self._due[live] = with_record or self._due.get(live, False)
        if live not in self._running:
            self._running.add(live)
            self._spawn(self._refresh(live))

    async def _refresh(self, live: LiveGame) -> None:
        try:
            while live in self._due:
                await live.refresh(with_record=self._due.pop(live))
        finally:
            self._running.discard(live)
            self._due.pop(live, None)  # After an error, the next sweep finds what was missed.
