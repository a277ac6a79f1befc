"""Keeps garbage collection from stalling a crowd, and gives memory back once it has left."""

import ctypes
import gc
from contextlib import suppress

_CROWD = 100


class Housekeeper:
    def __init__(self) -> None:
        self._peak = 0
        # A full collection stops every socket. Spare it what start-up made, and make it rare.
        gc.freeze()
        gc.set_threshold(5_000, 20, 20)

    def note(self, sockets: int) -> None:
        """Call regularly. Closed sockets hold cycles, and an idle server would never collect."""
        self._peak = max(self._peak, sockets)
        if self._peak >= _CROWD and sockets <= self._peak // 4:
            self._peak = sockets
            gc.collect()
            with suppress(AttributeError, OSError, TypeError):  # Only glibc has it.
                ctypes.CDLL(None).malloc_trim(0)
