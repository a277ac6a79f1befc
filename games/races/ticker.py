"""Starts and ends races on time, even when nobody is connected."""

import asyncio
import logging
from contextlib import suppress

from django.db import Error

from games.common.database import in_thread
from games.races import progress

logger = logging.getLogger(__name__)

_TICK_SECONDS = 1


class Ticker:
    def __init__(self) -> None:
        self._race_changed = asyncio.Event()

    def tick_soon(self) -> None:
        self._race_changed.set()

    async def run(self) -> None:
        while True:
            self._race_changed.clear()
            try:
                await in_thread(progress.advance_all)()
            except Exception as error:
                is_outage = isinstance(error, Error)
                logger.warning("Cannot start or end races: %s", error, exc_info=not is_outage)
                await asyncio.sleep(_TICK_SECONDS)
            await asyncio.sleep(_TICK_SECONDS / 10)
            with suppress(TimeoutError):
                async with asyncio.timeout(_TICK_SECONDS):
                    await self._race_changed.wait()
