"""The base of sockets that only follow something."""

from contextvars import copy_context
from typing import Generic

from django.utils.translation import gettext as _

from games.common.api import Json
from games.common.errors import RefusalError
from games.sockets import frames
from games.sockets.connections import Connections
from games.sockets.consumer import BaseConsumer
from games.sockets.frames import with_server_time
from games.sockets.rooms import Content, Room, Rooms


class RoomConsumer(BaseConsumer, Generic[Content]):
    """Sends its view on connect and whenever that changes. The one command is `sync`."""

    room: Room[Content] | None = None
    shown: Json | None = None

    def __init__(self, connections: Connections, rooms: Rooms) -> None:
        super().__init__(connections)
        self.rooms = rooms

    def join_room(self) -> Room[Content]:
        raise NotImplementedError

    def view(self, content: Content) -> Json:
        raise NotImplementedError

    async def opened(self) -> None:
        # A room's task has the language of whoever woke it. A view must have this socket's.
        self._own_context = copy_context()
        self.room = self.join_room()
        self.room.listeners.add(self.push)
        self.room.refresh_soon()

    async def closed(self) -> None:
        if self.room:
            self.room.listeners.discard(self.push)

    async def push(self, content: Content) -> None:
        if (view := self._own_context.run(self.view, content)) != self.shown:
            self.shown = view
            await self.send_text(frames.frame(with_server_time(view)))

    async def execute(self, command_id: str, fields: Json) -> None:
        if fields.get("do") != frames.SYNC:
            raise RefusalError("malformed", _('The only command on this socket is "sync"'))
        if self.shown is None:
            raise RefusalError("unavailable", _("Try again in a moment"))
        await self.send_text(frames.frame(with_server_time(self.shown), command_id))
