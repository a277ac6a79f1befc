"""Counts the unread notices of many players in one query.

Most open pages follow an inbox, and every sweep asks about all of them at once.
"""

import asyncio
from collections import Counter

from django.db.models import Count

from games.common.database import in_thread
from games.models import Notice

_GATHERING_SECONDS = 0.05
_MOST_IN_A_QUERY = 900


class UnreadCounts:
    def __init__(self) -> None:
        self._gathering: tuple[set[int], asyncio.Task[Counter[int]]] | None = None

    async def of(self, player_id: int) -> int:
        """The query begins after this call, so it sees whatever was committed before."""
        if self._gathering is None or len(self._gathering[0]) == _MOST_IN_A_QUERY:
            player_ids: set[int] = set()
            self._gathering = player_ids, asyncio.create_task(self._read(player_ids))
        player_ids, reading = self._gathering
        player_ids.add(player_id)
        return (await asyncio.shield(reading))[player_id]

    async def _read(self, player_ids: set[int]) -> Counter[int]:
        await asyncio.sleep(_GATHERING_SECONDS)
        if self._gathering and self._gathering[0] is player_ids:
            self._gathering = None
        return await in_thread(_count)(player_ids)


def _count(player_ids: set[int]) -> Counter[int]:
    unread = Notice.objects.unread().filter(player__in=player_ids)
    return Counter(dict(unread.values_list("player").annotate(Count("pk"))))
