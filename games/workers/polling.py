"""Waiting for a worker's result, by polling the database from the event loop."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from django.conf import settings
from django.db import Error
from django.http import JsonResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common import context
from games.common.api import Json
from games.common.database import in_thread
from games.common.errors import RefusalError
from games.workers import coaching

# Each has its own limits, so none crowds out another.
Kind = Literal["deal", "daily", "hint", "coach"]

MOST_WAITING = 200
MOST_FOR_AN_ADDRESS = 60
MOST_FOR_A_PLAYER: dict[Kind, int] = {"deal": 2, "daily": 2, "hint": 16, "coach": 16}
_TOO_SLOW: dict[Kind, str] = {
    "deal": gettext_noop(
        "The solver has not found a winnable deal yet. Try again, or play any deal"
    ),
    "daily": gettext_noop("The solver has not found today’s deal yet. Try again in a moment"),
    "hint": gettext_noop("The solver is busy or still starting. Try again in a moment"),
    "coach": coaching.BUSY,
}

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Wait(Generic[Answer]):
    """Its two functions run on a database thread. Between calls it holds no thread."""

    kind: Kind
    player_id: int
    address: str
    attempt: Callable[[], Answer | None]
    abandon: Callable[[], None] = lambda: None  # Called if the wait ends with no answer.

    async def result(self) -> Answer:
        """Raises a refusal past the deadline or a limit."""
        try:
            with self._counted() as waiting:
                return await self._poll(waiting)
        except (RefusalError, asyncio.CancelledError):
            with suppress(Error):
                await in_thread(self.abandon)()
            raise

    async def _poll(self, waiting: Counter[object]) -> Answer:
        server = context.current()
        is_hint = self.kind in ("hint", "coach")
        seconds = server.config.hint_wait if is_hint else server.config.deal_wait
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and not server.stopping.is_set():
            # Pauses grow with the number who wait, so that their queries stay a light load.
            await asyncio.sleep(0.05 + 0.02 * waiting[self.kind])
            if answer := await in_thread(self.attempt)():
                return answer
        raise RefusalError("unavailable", _(_TOO_SLOW[self.kind]))

    @contextmanager
    def _counted(self) -> Iterator[Counter[object]]:
        waiting = context.current().waiting
        player, address = (self.kind, self.player_id), (self.kind, self.address)
        if settings.RATE_LIMITS and waiting[player] >= MOST_FOR_A_PLAYER[self.kind]:
            raise RefusalError(
                "rate_limited", _("The solver is still working on your last request")
            )
        is_crowd = settings.RATE_LIMITS and waiting[address] >= MOST_FOR_AN_ADDRESS
        if is_crowd or waiting[self.kind] >= MOST_WAITING:
            raise RefusalError("unavailable", _(_TOO_SLOW[self.kind]))
        counts = Counter[object]([self.kind, player, address])
        waiting += counts
        try:
            yield waiting
        finally:
            waiting -= counts


class PendingResponse(JsonResponse):
    """Never sent as it is: the site's handler waits, once Django is done with the request."""

    def __init__(self, wait: Wait[Json]) -> None:
        super().__init__({}, status=202)
        self.wait = wait


def respond(wait: Wait[Json]) -> Json | PendingResponse:
    """For a JSON view."""
    return wait.attempt() or PendingResponse(wait)
