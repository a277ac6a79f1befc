"""/ws/games/<id>: commands in, states out."""

import logging
import time
from contextlib import suppress
from typing import Any

from autobahn.exception import Disconnected
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error

from games.services import attempts, players
from games.services.hall import the_hall
from games.services.live_game import Command, LiveGame
from games.services.refusal import RefusalError
from games.services.snapshots import Snapshot
from games.sockets import wire

logger = logging.getLogger(__name__)

_TRY_AGAIN = 4503  # Daphne lets an application close only with 1000 or 3000 to 4999.


class GameConsumer(AsyncWebsocketConsumer):
    live: LiveGame | None = None  # Stays None on another player's game.

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop costs a task and a hop to the database thread for every message,
        and a channel for every socket. The hall has one channel for them all.
        """
        self.scope, self.base_send = scope, send
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                if message["type"] == "websocket.connect":
                    await self.connect()
                else:
                    await self.receive(message.get("text"))
        finally:
            if self.live:
                self.live.listeners.discard(self._push)

    async def connect(self) -> None:
        code = self.scope["url_route"]["kwargs"]["code"]
        try:
            record = await database_sync_to_async(attempts.find_game)(code)
            player_id = await database_sync_to_async(players.player_id)(self.scope["session"])
        except (RefusalError, Error):
            await self.close()
            return
        await self.accept()
        try:
            attempts.require_owner(record, player_id)
            self.live = the_hall().live_game(record)
            await self.live.welcome(self._push)
        except RefusalError as refusal:
            await self._send_text(wire.error_frame(refusal))
        except Error:
            await self.close(_TRY_AGAIN)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        command_id = None
        try:
            command_id, fields = wire.read_frame(text_data)
            await self._execute(wire.read_command(command_id, fields))
        except RefusalError as refusal:
            await self._send_text(wire.error_frame(refusal, command_id))
        except Error as error:
            logger.warning("The database refused a command: %s", error)
            outage = RefusalError("unavailable", "The server cannot save just now. Send it again")
            await self._send_text(wire.error_frame(outage, command_id))

    async def _execute(self, command: Command) -> None:
        live = self.live
        if live is None:
            raise RefusalError("forbidden", "This is another player's game")
        if settings.RATE_LIMITS:
            the_hall().command_limit.spend(live.snapshot.record.player_id, time.monotonic())
        if command.action == wire.HINT:
            raise RefusalError("unavailable", "This server gives no hints")
        if command.action == wire.SYNC:
            await self._push(live.snapshot, command.id)
        else:
            await live.execute(command, sender=self._push)

    async def _push(self, snapshot: Snapshot, reply_to: str | None = None) -> None:
        await self._send_text(wire.state_frame(snapshot, reply_to))

    async def _send_text(self, text: str) -> None:
        # Daphne raises this on a socket that is closing, perhaps into another socket's broadcast.
        with suppress(Disconnected):
            await self.send(text)
