"""/ws/inbox"""

import logging

from django.db import Error
from django.utils.translation import gettext as _

from games.common import changes
from games.common.api import Json
from games.common.database import in_thread
from games.common.errors import RefusalError
from games.inbox.unread_counts import UnreadCounts
from games.models import Player
from games.sockets.connections import Connections
from games.sockets.room_consumer import RoomConsumer
from games.sockets.rooms import Room, Rooms

logger = logging.getLogger(__name__)


class InboxConsumer(RoomConsumer[int]):
    """Says how many notices are unread. The notices themselves are read over HTTP."""

    kind = "inbox"

    def __init__(self, connections: Connections, rooms: Rooms, counts: UnreadCounts) -> None:
        super().__init__(connections, rooms)
        self._counts = counts

    def find(self, code: str) -> None:
        """The address names nobody, so there is no way to ask for another player's inbox."""

    async def opened(self) -> None:
        player = await in_thread(Player.objects.filter(pk=self.player_id or 0).first)()
        if player is None:
            raise RefusalError(
                "forbidden", _("Play a game or log in first: that gives you an inbox")
            )
        self.player = player
        await super().opened()

    def join_room(self) -> Room[int]:
        """The room reads nothing. It only says whose count may have changed."""
        topic, player_id = changes.topic("inbox", self.player.code), self.player.pk
        return self.rooms.get_or_create(topic, lambda: player_id, pause=0.2)

    async def push(self, content: int) -> None:
        try:
            unread = await self._counts.of(content)
        except Error as error:
            logger.debug("Cannot count unread notices until the next sweep: %s", error)
        else:
            if self.room and self.push in self.room.listeners:  # It may have closed meanwhile.
                await super().push(unread)

    def view(self, content: int) -> Json:
        return {"type": "inbox", "unread": content}
