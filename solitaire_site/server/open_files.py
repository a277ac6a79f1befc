"""Keeps connections from using up the process's file descriptors, which moves need too."""

import logging
import os
import sys
from contextlib import suppress

logger = logging.getLogger(__name__)

KEPT_FROM_SOCKETS = 256  # For pages, the database and Redis.
KEPT_FROM_PAGES = 96
# macOS reports no hard limit, but refuses a soft one above its own maximum.
_LIMITS_TO_TRY = (1_048_576, 24_576, 10_240)


class OpenFiles:
    """Making one raises the soft limit, which Docker and systemd may leave at 1,024."""

    def __init__(self) -> None:
        self.limit = _raise_limit()
        self._has_warned = False

    def has_more_than(self, kept: int) -> bool:
        """Nothing has to be counted, because a new descriptor gets the lowest free number."""
        with suppress(OSError):
            os.close(lowest := os.open(os.devnull, os.O_RDONLY))
            if lowest < max(self.limit - kept, self.limit // 2):
                return True
        if not self._has_warned:
            self._has_warned = True
            logger.warning("Refusing connections: raise the limit of %d open files", self.limit)
        return False


def _raise_limit() -> int:
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for most in _LIMITS_TO_TRY:
        wanted = max(soft, most if hard == resource.RLIM_INFINITY else min(hard, most))
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return wanted
    return soft
