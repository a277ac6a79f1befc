"""The limit on how fast a player may send commands."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from games.common.errors import RefusalError

COMMAND_BURST = 1_000
COMMANDS_PER_SECOND = 50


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
            raise RefusalError("rate_limited", _("Too many moves at once. Slow down a little"))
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
