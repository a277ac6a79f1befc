"""Does what is due once a second, even when nobody is connected."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from django.db import Error

from games.common.database import in_thread

logger = logging.getLogger(__name__)

_TICK_SECONDS = 1


class Ticker:
    def __init__(self, job: Callable[[], None], what: str) -> None:
        self._job, self._what = in_thread(job), what
        self._changed = asyncio.Event()

    def tick_soon(self) -> None:
        self._changed.set()

    async def run(self) -> None:
        while True:
            self._changed.clear()
            try:
                await self._job()
            except Exception as error:
                is_outage = isinstance(error, Error)
                logger.warning("Cannot %s: %s", self._what, error, exc_info=not is_outage)
                await asyncio.sleep(_TICK_SECONDS)
            await asyncio.sleep(_TICK_SECONDS / 10)
            with suppress(TimeoutError):
                async with asyncio.timeout(_TICK_SECONDS):
                    await self._changed.wait()
