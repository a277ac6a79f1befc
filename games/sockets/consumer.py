"""What every consumer shares: its loop, its limits, and errors as frames."""

import asyncio
import logging
import time
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error
from django.utils.translation import gettext as _

from games.common import context
from games.common.api import Json
from games.common.database import in_thread
from games.common.errors import RefusalError
from games.common.rate_limits import network_of
from games.players import identity, sessions
from games.sockets import frames
from games.sockets.connections import TOO_MANY, TRY_AGAIN, Connections

logger = logging.getLogger(__name__)


class BaseConsumer(AsyncWebsocketConsumer):
    kind: str  # Its address is /ws/<kind>s/<code>.
    player_id: int | None = None
    session_key: str | None = None
    who = ""  # Whose limits apply: the player's id, or else the address.
    base_send: Any
    _is_closed = False

    def __init__(self, connections: Connections) -> None:
        super().__init__()
        self.lock = asyncio.Lock()  # Held while a command is being handled.
        self._connections = connections
        self._metrics = context.current().metrics

    def find(self, code: str) -> None:
        """Look up what the address names, on the database thread. A refusal fails the handshake."""
        raise NotImplementedError

    async def opened(self) -> None:
        """A refusal raised here is sent as an error, and leaves the socket open."""
        raise NotImplementedError

    async def execute(self, command_id: str, fields: Json) -> None:
        """Send the command's one answer, or raise a refusal."""
        raise NotImplementedError

    async def closed(self) -> None:
        raise NotImplementedError

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Replaces Channels' own loop, which is too slow for moves.

        That loop starts a task and waits for the database thread for every message, and makes a
        channel for every socket. Here the relay has one channel for the whole server.
        """
        self.scope, self.base_send = scope, send
        self._metrics.open_sockets.labels(self.kind).inc()
        try:
            while (message := await receive())["type"] != "websocket.disconnect":
                async with self.lock:
                    if message["type"] == "websocket.connect":
                        await self.connect()
                    elif not self._is_closed:
                        await self.receive(message.get("text"))
        finally:
            self._metrics.open_sockets.labels(self.kind).dec()
            self._connections.discard(self)
            await self.closed()

    async def connect(self) -> None:
        try:
            await in_thread(self._identify)()
        except (RefusalError, Error):
            await self._close(None)
            return
        await self.accept()
        try:
            self._connections.add(self)
        except RefusalError as refusal:
            await self.send_text(frames.error_frame(refusal))
            await self._close(TOO_MANY)
            return
        try:
            await self.opened()
        except RefusalError as refusal:
            await self.send_text(frames.error_frame(refusal))
        except Error:
            await self._close(TRY_AGAIN)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        command_id = None
        try:
            command_id, fields = frames.read_frame(text_data)
            if settings.RATE_LIMITS:
                self._connections.command_limit.spend(self.who, time.monotonic())
            await self.execute(command_id, fields)
        except (RefusalError, Error) as error:
            await self.refuse(error, command_id)
        else:
            self._metrics.accepted_commands.inc()

    async def close_when_idle(self, code: int) -> None:
        """Closes the socket once its current command has been answered."""
        async with self.lock:
            if not self._is_closed:
                await self._close(code)
                await self.closed()

    async def send_text(self, text: str) -> None:
        await self.base_send({"type": "websocket.send", "text": text})

    def _identify(self) -> None:
        session = sessions.session_of(self.scope["cookies"])
        self.player_id, self.session_key = identity.player_id(session), session.session_key
        self.address = network_of((self.scope.get("client") or ["unknown"])[0])
        self.who = str(self.player_id or self.address)
        self.find(self.scope["url_route"]["kwargs"]["code"])

    async def refuse(self, refusal: RefusalError | Error, command_id: str | None) -> None:
        if not isinstance(refusal, RefusalError):
            logger.warning("The database refused a command: %s", refusal)
            refusal = RefusalError("unavailable", _("The site cannot save just now. Send it again"))
        self._metrics.commands.labels(refusal.code).inc()
        await self.send_text(frames.error_frame(refusal, command_id))
        # A refusal awaits nothing, so a flood of them would otherwise block the event loop.
        await asyncio.sleep(0)

    async def _close(self, code: int | None) -> None:
        self._is_closed = True
        await self.close(code)
