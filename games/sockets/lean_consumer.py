"""What every consumer shares."""

from contextlib import suppress
from typing import Any

from autobahn.exception import Disconnected
from channels.generic.websocket import AsyncWebsocketConsumer

TRY_AGAIN = 4503  # Daphne lets an application close only with 1000 or 3000 to 4999.


class LeanConsumer(AsyncWebsocketConsumer):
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
            await self.leave()

    @property
    def code(self) -> str:
        found: str = self.scope["url_route"]["kwargs"]["code"]
        return found

    async def leave(self) -> None:
        """The socket has closed, for whatever reason."""

    async def send_text(self, text: str) -> None:
        # Daphne raises this on a socket that is closing, perhaps into another socket's broadcast.
        with suppress(Disconnected):
            await self.send(text)
