"""/ws/races/<code>: a race's standings. An open socket also keeps its player present."""

import asyncio
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

from django.db import Error

from games.common import changes, context
from games.common.api import Json
from games.common.database import in_thread
from games.models import Race
from games.races import lobby, standings
from games.races.standings import Standings
from games.records import lookups
from games.sockets.room_consumer import RoomConsumer
from games.sockets.rooms import Room

_PRESENCE_SECONDS = 5  # Less than the grace period, which another tab's closing may start.


class RaceConsumer(RoomConsumer[Standings]):
    kind = "race"
    heartbeat: asyncio.Task[None] | None = None
    timer_set_for: datetime | None = None

    def find(self, code: str) -> None:
        self.race = lookups.find_race(code)

    def join_room(self) -> Room[Standings]:
        topic = changes.topic("race", self.race.code)
        return self.rooms.get_or_create(
            topic, partial(standings.advance_and_read, self.race), pause=0.1
        )

    async def opened(self) -> None:
        if self.player_id and self.race.status != Race.Status.FINISHED:
            await in_thread(lobby.mark_present)(self.race, [self.player_id])
            self.heartbeat = asyncio.create_task(self._stay_present(self.player_id))
        await super().opened()

    def view(self, content: Standings) -> Json:
        self.race = content.race
        starts_at = self.race.starts_at
        is_new = starts_at != self.timer_set_for and self.race.status == Race.Status.WAITING
        if self.room and starts_at and is_new:
            # The server's ticker would start the race up to a second late.
            delay = (starts_at - context.now()).total_seconds() + 0.01
            asyncio.get_running_loop().call_later(delay, self.room.refresh_soon)
            self.timer_set_for = starts_at
        return standings.race_view(content, self.player_id)

    async def closed(self) -> None:
        await super().closed()
        if self.heartbeat and self.player_id:
            self.heartbeat.cancel()
            self.heartbeat = None
            with suppress(Error):
                mark = in_thread(lobby.mark_present)
                await mark(
                    self.race,
                    [self.player_id],
                    timedelta(seconds=context.current().config.race_grace),
                )

    async def _stay_present(self, player_id: int) -> None:
        while self.race.status != Race.Status.FINISHED:
            await asyncio.sleep(_PRESENCE_SECONDS)
            with suppress(Error):
                await in_thread(lobby.mark_present)(self.race, [player_id])
