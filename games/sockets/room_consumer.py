"""Sockets that only follow something: /ws/races/<code> and /ws/deals/<code>."""

import asyncio
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Generic

from channels.db import database_sync_to_async
from django.db import Error
from django.db.models import Count, Max
from django.utils import timezone

from games.models import Deal, Game, Race
from games.services import deals, news
from games.services.hall import the_hall
from games.services.public import Json
from games.services.races import lobby, report
from games.services.refusal import RefusalError
from games.services.rooms import Content, Room
from games.sockets import wire
from games.sockets.lean_consumer import LeanConsumer

_PRESENCE_SECONDS = 5  # Within the grace that another tab's closing leaves.


class RoomConsumer(LeanConsumer, Generic[Content]):
    """Sends its view on connect and whenever that changes. The one command is `sync`."""

    room: Room[Content] | None = None
    shown: Json | None = None

    def find_room(self) -> Room[Content]:
        raise NotImplementedError

    def view(self, content: Content) -> Json:
        raise NotImplementedError

    async def enter(self) -> None:
        self.room = self.find_room()
        self.room.listeners.add(self.push)
        self.room.stir()

    async def leave(self) -> None:
        if self.room:
            self.room.listeners.discard(self.push)

    async def push(self, content: Content) -> None:
        if (view := self.view(content)) != self.shown:
            self.shown = view
            await self.send_text(wire.frame(report.timed(view)))

    async def execute(self, command_id: str, fields: Json) -> None:
        if fields.get("do") != wire.SYNC:
            raise RefusalError("malformed", 'The only command on this socket is "sync"')
        if self.shown is None:
            raise RefusalError("unavailable", "Try again in a moment")
        await self.send_text(wire.frame(report.timed(self.shown), command_id))


class RaceConsumer(RoomConsumer[report.Report]):
    kind = "race"
    attending: asyncio.Task[None] | None = None
    alarm_set_for: datetime | None = None

    def find(self, code: str) -> None:
        self.race = lobby.find(code)

    def find_room(self) -> Room[report.Report]:
        topic = news.topic("race", self.race.code)
        return the_hall().room(topic, partial(report.read, self.race), pause=0.1)

    async def enter(self) -> None:
        if self.player_id and self.race.status != Race.Status.FINISHED:
            await database_sync_to_async(lobby.mark_present)(self.race, [self.player_id])
            self.attending = asyncio.create_task(self._attend(self.player_id))
        await super().enter()

    def view(self, content: report.Report) -> Json:
        self.race = content.race
        starts_at = self.race.starts_at
        is_new = starts_at != self.alarm_set_for and self.race.status == Race.Status.WAITING
        if self.room and starts_at and is_new:
            # The hall's tick would start it up to a second late.
            delay = (starts_at - timezone.now()).total_seconds() + 0.01
            asyncio.get_running_loop().call_later(delay, self.room.stir)
            self.alarm_set_for = starts_at
        return report.race_view(content, self.player_id)

    async def leave(self) -> None:
        await super().leave()
        if self.attending and self.player_id:
            self.attending.cancel()
            self.attending = None
            with suppress(Error):
                mark = database_sync_to_async(lobby.mark_present)
                await mark(self.race, [self.player_id], lobby.GRACE)

    async def _attend(self, player_id: int) -> None:
        while self.race.status != Race.Status.FINISHED:
            await asyncio.sleep(_PRESENCE_SECONDS)
            with suppress(Error):
                await database_sync_to_async(lobby.mark_present)(self.race, [player_id])


class DealConsumer(RoomConsumer[Json]):
    """Says when a deal's results have changed. The leaderboard itself is read over HTTP."""

    kind = "deal"

    def find(self, code: str) -> None:
        self.deal = deals.find_deal(code)

    def find_room(self) -> Room[Json]:
        topic = news.topic("deal", self.deal.code)
        return the_hall().room(topic, partial(_results, self.deal), pause=1)

    def view(self, content: Json) -> Json:
        return content


def _results(deal: Deal) -> Json:
    found = Game.objects.results().filter(deal=deal).aggregate(n=Count("pk"), last=Max("moved_at"))
    latest = found["last"] and found["last"].timestamp()
    return {"type": "results", "deal": deal.code, "games": found["n"], "latest": latest}
