"""The sockets that are open on this server. It limits them, and closes those of ended sessions."""

import asyncio
import time
from collections import defaultdict
from typing import Protocol

from django.conf import settings
from django.utils.translation import gettext as _

from games.common.database import in_thread
from games.common.errors import RefusalError
from games.players import sessions
from games.sockets.command_limit import CommandLimit

MOST_FOR_A_PLAYER = 32
MOST_FOR_AN_ADDRESS = 500  # For visitors who are not players yet.

# Daphne lets an application close only with 1000 or 3000 to 4999.
SESSION_ENDED, TOO_MANY, TRY_AGAIN = 4401, 4429, 4503


class Connection(Protocol):
    player_id: int | None
    session_key: str | None
    who: str

    async def close_when_idle(self, code: int) -> None: ...


class Connections:
    def __init__(self, command_limit: CommandLimit) -> None:
        self.command_limit = command_limit
        self._by_owner: defaultdict[str, set[Connection]] = defaultdict(set)

    def __len__(self) -> int:
        return sum(map(len, self._by_owner.values()))

    def add(self, connection: Connection) -> None:
        most = MOST_FOR_A_PLAYER if connection.player_id else MOST_FOR_AN_ADDRESS
        if settings.RATE_LIMITS and len(self._by_owner.get(connection.who, ())) >= most:
            message = _("You have %(most)s sockets open. Close some tabs")
            raise RefusalError("rate_limited", message % {"most": most})
        self._by_owner[connection.who].add(connection)

    def discard(self, connection: Connection) -> None:
        self._by_owner[connection.who].discard(connection)
        if not self._by_owner[connection.who]:
            del self._by_owner[connection.who]

    async def close_all(self) -> None:
        """Each socket answers the command it is on, and is then told to connect again."""
        await asyncio.gather(*(each.close_when_idle(TRY_AGAIN) for each in self._all()))

    async def recheck_player(self, player_id: str) -> None:
        """Closes those of the player's sockets whose session no longer belongs to them."""
        for connection in tuple(self._by_owner.get(player_id, ())):
            owner = await in_thread(sessions.player_of_key)(connection.session_key)
            if owner != connection.player_id:
                await connection.close_when_idle(SESSION_ENDED)

    async def sweep(self) -> None:
        """Catches a logout whose notice was lost."""
        self.command_limit.forget_idle(time.monotonic())
        players = [each for each in self._all() if each.player_id]
        keys = {each.session_key for each in players}
        ended = await in_thread(sessions.ended_keys)(keys)
        for connection in players:
            if connection.session_key in ended:
                await connection.close_when_idle(SESSION_ENDED)

    def _all(self) -> list[Connection]:
        return [connection for group in self._by_owner.values() for connection in group]
