"""Waiting for what a server does in its own time."""

import asyncio
from collections.abc import Awaitable, Callable


async def until(attempt: Callable[[], Awaitable[object]]) -> None:
    async with asyncio.timeout(90):
        while not await attempt():  # noqa: ASYNC110
            await asyncio.sleep(0.1)
