"""A very long log is cheap to ask for and slow to replay, so an address may ask only so often."""

from django.utils.translation import gettext_noop

from games.common.rate_limits import HourlyLimit
from games.models import Game

LONG_GAME_EVENTS = 2_000  # Several times what a person's game holds.
LONG_GAME_READS = HourlyLimit(
    gettext_noop("Too many very long games opened from this address"), 300
)


def count_replay(record: Game, address: str) -> None:
    """Call this before replaying a log for a request."""
    count_events(record.version, address)


def count_events(events: int, address: str) -> None:
    if events > LONG_GAME_EVENTS:
        LONG_GAME_READS.spend(address)
