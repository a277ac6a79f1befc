"""Who has sockets open on this server: caps them, and ends those whose session has ended."""

import asyncio
import logging
from collections import defaultdict
from functools import cache
from typing import Protocol

from channels.db import database_sync_to_async
from django.conf import settings
from django.db import Error

from games.services import hall, sessions
from games.services.refusal import RefusalError
from games.sockets.memory import Housekeeper

logger = logging.getLogger(__name__)

MOST_FOR_A_PLAYER = 32
MOST_FOR_AN_ADDRESS = 500  # For visitors who are not players yet.

# Daphne lets an application close only with 1000 or 3000 to 4999.
SESSION_ENDED, TOO_MANY, TRY_AGAIN = 4401, 4429, 4503


class Attendee(Protocol):
    player_id: int | None
    session_key: str | None
    who: str

    async def dismiss(self, code: int) -> None: ...


_present: defaultdict[str, set[Attendee]] = defaultdict(set)


def arrive(attendee: Attendee) -> None:
    most = MOST_FOR_A_PLAYER if attendee.player_id else MOST_FOR_AN_ADDRESS
    if settings.RATE_LIMITS and len(_present.get(attendee.who, ())) >= most:
        raise RefusalError("rate_limited", f"You have {most} sockets open. Close some tabs")
    _present[attendee.who].add(attendee)
    _start_watching()


def depart(attendee: Attendee) -> None:
    _present[attendee.who].discard(attendee)
    if not _present[attendee.who]:
        del _present[attendee.who]


async def close_all() -> None:
    """Each socket answers the command it is on, and is then told to connect again."""
    await asyncio.gather(*(attendee.dismiss(TRY_AGAIN) for attendee in _everyone()))


def _everyone() -> list[Attendee]:
    return [attendee for group in _present.values() for attendee in group]


@cache
def _start_watching() -> asyncio.Task[None]:
    hall.the_hall().follow("player", _recheck)
    return asyncio.create_task(_sweep_for_ever())


async def _recheck(player_id: str) -> None:
    for attendee in tuple(_present.get(player_id, ())):
        owner = await database_sync_to_async(sessions.player_of_key)(attendee.session_key)
        if owner != attendee.player_id:
            await attendee.dismiss(SESSION_ENDED)


async def _sweep_for_ever() -> None:
    housekeeper = Housekeeper()
    while True:
        count = len(_everyone())
        await asyncio.sleep(hall.SWEEP_SECONDS)
        # The earlier count too: Daphne takes a moment to let go of a closed socket.
        housekeeper.note(max(count, len(_everyone())))
        try:
            await _dismiss_logged_out()
        except Error as error:
            logger.warning("Cannot check sessions: %s", error)


async def _dismiss_logged_out() -> None:
    """Catches a logout whose news was lost."""
    players = [each for each in _everyone() if each.player_id]
    ended = await database_sync_to_async(sessions.ended)({each.session_key for each in players})
    for attendee in players:
        if attendee.session_key in ended:
            await attendee.dismiss(SESSION_ENDED)
