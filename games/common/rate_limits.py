"""Hourly limits on a player or an address. Each feature declares its own."""

import hashlib
import logging
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext as _
from redis import RedisError

from games.common import context
from games.common.errors import RefusalError

logger = logging.getLogger(__name__)

_HOUR = 3600


def network_of(address: str) -> str:
    """What the limits count as one address. With IPv6, one household has a whole /64."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))


def address_of(request: HttpRequest) -> str:
    return network_of(request.META.get("REMOTE_ADDR", ""))


@dataclass(frozen=True)
class HourlyLimit:
    """Counted in the cache, so servers that share Redis share the count."""

    refusal: str  # A whole sentence, marked with `gettext_noop`: "Too many new games".
    most: int

    def spend(self, who: object) -> None:
        if not settings.RATE_LIMITS:
            return
        hour, elapsed = divmod(int(context.now().timestamp()), _HOUR)
        key = self._key(who, hour)
        try:
            cache.add(key, 0, _HOUR)
            count = cache.incr(key)
        except (RedisError, ValueError):
            logger.warning("The cache is unreachable: not counting %s", self._what)
            return
        if count > self.most:
            minutes = (_HOUR - elapsed) // 60 + 1
            advice = _("Try again in %(minutes)s min") % {"minutes": minutes}
            raise RefusalError("rate_limited", _(self.refusal) + ". " + advice)

    def refund(self, who: object) -> None:
        """For a limit on failures. Spending first keeps parallel tries from slipping through."""
        with suppress(RedisError, ValueError):
            if settings.RATE_LIMITS:
                cache.decr(self._key(who, int(context.now().timestamp()) // _HOUR))

    @property
    def _what(self) -> str:
        return self.refusal.removeprefix("Too many ")

    def _key(self, who: object, hour: int) -> str:
        # Hashed, since `who` may be anything that a visitor typed.
        digest = hashlib.sha256(f"{self._what}:{who}".encode()).hexdigest()
        return f"limit:{digest[:32]}:{hour}"
