from typing import Literal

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
    "too_large",
    "method_not_allowed",
]


class RefusalError(Exception):
    """A request that changed nothing, with the reason in a player's words."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
