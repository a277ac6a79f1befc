"""Waiting for what a server does in its own time."""

import asyncio
import inspect
from collections.abc import Callable


async def until(attempt: Callable[[], object]) -> None:
    """Calls a function or a coroutine function until it gives a true value."""
    async with asyncio.timeout(90):
        while True:
            result = attempt()
            if await result if inspect.isawaitable(result) else result:
                return
            await asyncio.sleep(0.05)
