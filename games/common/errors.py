"""Refusals: the errors that a player or a bot is told about."""

import logging
from typing import Literal

from django.db import InterfaceError, InternalError, OperationalError
from django.utils.translation import gettext as _
from psycopg.errors import DeadlockDetected, LockNotAvailable

logger = logging.getLogger(__name__)

# PostgreSQL reports a read-only database and a transaction that it has ended as internal errors.
OUTAGES = (OperationalError, InterfaceError, InternalError)

Code = Literal[
    "malformed",
    "illegal",
    "stale",
    "forbidden",
    "finished",
    "rate_limited",
    "unavailable",
    "not_found",
    "name_taken",
    "full",
    "clean",
    "started",
    "not_open",
    "too_large",
    "method_not_allowed",
]

_STATUS: dict[Code, int] = {
    "forbidden": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "name_taken": 409,
    "full": 409,
    "stale": 409,
    "finished": 409,
    "clean": 409,
    "started": 409,
    "not_open": 409,
    "too_large": 413,
    "rate_limited": 429,
    "unavailable": 503,
}


class RefusalError(Exception):
    """A request that changed nothing, with the reason in a player's words."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message

    @property
    def status(self) -> int:
        """As an HTTP status."""
        return _STATUS.get(self.code, 400)


def log_outage(error: Exception) -> RefusalError:
    """Returns the refusal to answer with."""
    logger.warning("The database is unreachable: %s", error)
    return RefusalError("unavailable", _("The site cannot reach its games. Try again in a moment"))


def is_row_locked(error: BaseException) -> bool:
    """Whether the error concerns only the rows that the transaction wanted."""
    return isinstance(error.__cause__, LockNotAvailable | DeadlockDetected)


def is_unresponsive(error: BaseException, seconds: float) -> bool:
    """Whether an error that took this long to come means that the database serves nobody."""
    return isinstance(error, OUTAGES) and seconds > 1 and not is_row_locked(error)
