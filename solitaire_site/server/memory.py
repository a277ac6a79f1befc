"""Keeps garbage collection from stalling many sockets, and frees memory once they have closed."""

import asyncio
import ctypes
import gc
from collections.abc import Sized
from contextlib import suppress

_MANY_SOCKETS = 100
_CHECK_SECONDS = 5


async def manage_memory(connections: Sized) -> None:
    # A full collection pauses every socket. So it skips what start-up made, and runs rarely.
    gc.freeze()
    gc.set_threshold(5_000, 20, 20)
    peak = 0
    while True:
        before = len(connections)
        await asyncio.sleep(_CHECK_SECONDS)
        # The earlier count too, because Daphne takes a moment to let go of a closed socket.
        sockets = max(before, len(connections))
        peak = max(peak, sockets)
        # Closed sockets hold reference cycles, and an idle server would never collect them.
        if peak >= _MANY_SOCKETS and sockets <= peak // 4:
            peak = sockets
            gc.collect()
            with suppress(AttributeError, OSError, TypeError):  # Only glibc has it.
                ctypes.CDLL(None).malloc_trim(0)
