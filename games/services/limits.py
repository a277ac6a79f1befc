"""How much one player or address may ask for. `docs/api.md` lists these."""

import hashlib
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network

from django.conf import settings
from django.core.cache import cache
from redis import RedisError

from games.services.refusal import RefusalError

logger = logging.getLogger(__name__)

MAX_EVENTS = 20_000
COMMAND_BURST = 1_000
COMMANDS_PER_SECOND = 50
_HOUR = 3600


def network_of(address: str) -> str:
    """What the limits count as one address. With IPv6, one household has a whole /64."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))


@dataclass(frozen=True)
class HourlyLimit:
    """Counted in the cache, so servers that share Redis share the count."""

    what: str
    most: int

    def spend(self, who: object) -> None:
        if not settings.RATE_LIMITS:
            return
        hour, elapsed = divmod(int(time.time()), _HOUR)
        key = self._key(who, hour)
        try:
            cache.add(key, 0, _HOUR)
            count = cache.incr(key)
        except (RedisError, ValueError):
            logger.warning("The cache is unreachable: not counting %s", self.what)
            return
        if count > self.most:
            minutes = (_HOUR - elapsed) // 60 + 1
            raise RefusalError("rate_limited", f"Too many {self.what}. Try again in {minutes} min")

    def refund(self, who: object) -> None:
        """For a limit on failures. Spending first keeps parallel tries from slipping through."""
        with suppress(RedisError, ValueError):
            if settings.RATE_LIMITS:
                cache.decr(self._key(who, int(time.time()) // _HOUR))

    def _key(self, who: object, hour: int) -> str:
        # Hashed, since `who` may be anything that a visitor typed.
        digest = hashlib.sha256(f"{self.what}:{who}".encode()).hexdigest()
        return f"limit:{digest[:32]}:{hour}"


NEW_GUESTS = HourlyLimit("new players from this address", 1_000)
NEW_GAMES = HourlyLimit("new games", 600)
QUESTIONS = HourlyLimit("questions to the solver", 5_000)
SEARCHES = HourlyLimit("new searches by the solver", 400)
RENAMES = HourlyLimit("name changes", 60)
SIGN_UPS = HourlyLimit("sign-ups from this address", 300)
LOGINS = HourlyLimit("logins from this address", 600)
# Names are public. With two limits, a stranger at one address cannot lock their owner out.
GUESSES_FROM_ADDRESS = HourlyLimit("wrong passwords", 10)
GUESSES_AT_NAME = HourlyLimit("wrong passwords for this name", 100)
RESETS_FROM_ADDRESS = HourlyLimit("reset mails from this address", 100)
RESETS_TO_MAILBOX = HourlyLimit("reset mails to that mailbox", 3)
EXPORTS = HourlyLimit("downloads of your data", 20)


class CommandLimit:
    """A token bucket per player, in memory: it is consulted on every move.

    Servers tell each other of every `SHARED_EVERY` commands, so the limit holds across them.
    """

    SHARED_EVERY = 25

    def __init__(self, share: Callable[[str], None] = lambda who: None) -> None:
        self._full_at: dict[str, float] = {}
        self._unshared: dict[str, int] = {}
        self._share = share

    def spend(self, who: str, now: float) -> None:
        full_at = max(self._full_at.get(who, now), now) + 1 / COMMANDS_PER_SECOND
        if (full_at - now) * COMMANDS_PER_SECOND > COMMAND_BURST + 0.001:
            raise RefusalError("rate_limited", "Too many moves at once. Slow down a little")
        self._full_at[who] = full_at
        self._unshared[who] = count = (self._unshared.get(who, 0) + 1) % self.SHARED_EVERY
        if count == 0:
            self._share(who)

    def spent_elsewhere(self, who: str, now: float) -> None:
        cost = self.SHARED_EVERY / COMMANDS_PER_SECOND
        self._full_at[who] = max(self._full_at.get(who, now), now) + cost

    def forget_idle(self, now: float) -> None:
        self._full_at = {who: at for who, at in self._full_at.items() if at > now}
        self._unshared = {who: n for who, n in self._unshared.items() if who in self._full_at}
