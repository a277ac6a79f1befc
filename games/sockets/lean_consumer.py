"""What every consumer shares: its loop, its limits, and errors as frames."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Any

from autobahn.exception import Disconnected
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error

from games.services import limits, meters, players
from games.services.hall import the_hall
from games.services.public import Json
from games.services.refusal import RefusalError
from games.sockets import attendance, wire

logger = logging.getLogger(__name__)


class LeanConsumer(AsyncWebsocketConsumer):
    kind: str
    player_id: int | None = None
    session_key: str | None = None
    who = ""  # Whose limits apply: the player's id, or else the address.
    base_send: Any
    _is_dismissed = False

    def find(self, code: str) -> None:
        """Look up what the address names, on the database thread. A refusal fails the handshake."""
        raise NotImplementedError

    async def enter(self) -> None:
        """The socket is open. A refusal is sent as an error, and leaves it open."""
        raise NotImplementedError

    async def execute(self, command_id: str, fields: Json) -> None:
        """Send the command's one answer, or raise a refusal."""
        raise NotImplementedError

    async def leave(self) -> None:
        raise NotImplementedError

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop costs a task and a hop to the database thread for every message,
        and a channel for every socket. The hall has one channel for them all.
        """
        self.scope, self.base_send, self._turn = scope, send, asyncio.Lock()
        meters.open_sockets[self.kind] += 1
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                async with self._turn:
                    if message["type"] == "websocket.connect":
                        await self.connect()
                    elif not self._is_dismissed:
                        await self.receive(message.get("text"))
        finally:
            meters.open_sockets[self.kind] -= 1
            attendance.depart(self)
            await self.leave()

    async def connect(self) -> None:
        try:
            await database_sync_to_async(self._identify)()
        except (RefusalError, Error):
            await self._close(None)
            return
        await self.accept()
        try:
            attendance.arrive(self)
        except RefusalError as refusal:
            await self.send_text(wire.error_frame(refusal))
            await self._close(attendance.TOO_MANY)
            return
        try:
            await self.enter()
        except RefusalError as refusal:
            await self.send_text(wire.error_frame(refusal))
        except Error:
            await self._close(attendance.TRY_AGAIN)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        command_id = None
        try:
            command_id, fields = wire.read_frame(text_data)
            if settings.RATE_LIMITS:
                the_hall().command_limit.spend(self.who, time.monotonic())
            await self.execute(command_id, fields)
        except (RefusalError, Error) as error:
            await self.refuse(error, command_id)
        else:
            meters.commands["ok"] += 1

    async def dismiss(self, code: int) -> None:
        """Close, once the command in hand is answered."""
        async with self._turn:
            if not self._is_dismissed:
                await self._close(code)
                await self.leave()

    async def send_text(self, text: str) -> None:
        try:  # noqa: SIM105 (suppress() is slower, and this runs for every frame)
            await self.base_send({"type": "websocket.send", "text": text})
        except Disconnected:
            pass  # Daphne raises this on a closing socket, perhaps into another's broadcast.

    def _identify(self) -> None:
        self.find(self.scope["url_route"]["kwargs"]["code"])
        session = self.scope["session"]
        self.player_id, self.session_key = players.player_id(session), session.session_key
        self.address = limits.network_of((self.scope.get("client") or ["unknown"])[0])
        self.who = str(self.player_id or self.address)

    async def refuse(self, refusal: RefusalError | Error, command_id: str | None) -> None:
        if not isinstance(refusal, RefusalError):
            logger.warning("The database refused a command: %s", refusal)
            refusal = RefusalError("unavailable", "The server cannot save just now. Send it again")
        meters.commands[refusal.code] += 1
        await self.send_text(wire.error_frame(refusal, command_id))
        # Refusals wait for nothing, so a flood of them would keep the loop to itself.
        await asyncio.sleep(0)

    async def _close(self, code: int | None) -> None:
        self._is_dismissed = True
        with suppress(Disconnected):
            await self.close(code)
