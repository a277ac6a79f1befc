"""A clock that a test can stop or move on."""

from datetime import UTC, datetime, timedelta


def utc(text: str) -> datetime:
    return datetime.fromisoformat(f"{text}+00:00")


class Clock:
    """It shows the real time until it is set or advanced."""

    def __init__(self) -> None:
        self._stopped_at: datetime | None = None
        self._ahead = timedelta()

    def __call__(self) -> datetime:
        return (self._stopped_at or datetime.now(UTC)) + self._ahead

    def set(self, text: str) -> None:
        """Stops the clock at a UTC time."""
        self._stopped_at, self._ahead = utc(text), timedelta()

    def advance(self, **span: float) -> None:
        self._ahead += timedelta(**span)
