"""/ws/inbox"""

from functools import partial

from games.common import changes
from games.common.api import Json
from games.common.database import in_thread
from games.common.errors import RefusalError
from games.inbox import notices
from games.models import Player
from games.sockets.room_consumer import RoomConsumer
from games.sockets.rooms import Room


class InboxConsumer(RoomConsumer[int]):
    """Says how many notices are unread. The notices themselves are read over HTTP."""

    kind = "inbox"

    def find(self, code: str) -> None:
        """The address names nobody, so there is no way to ask for another player's inbox."""

    async def opened(self) -> None:
        player = await in_thread(Player.objects.filter(pk=self.player_id or 0).first)()
        if player is None:
            raise RefusalError("forbidden", "Play a game or log in first: that gives you an inbox")
        self.player = player
        await super().opened()

    def join_room(self) -> Room[int]:
        topic = changes.topic("inbox", self.player.code)
        read = partial(notices.count_unread, self.player.pk)
        return self.rooms.get_or_create(topic, read, pause=0.2)

    def view(self, content: int) -> Json:
        return {"type": "inbox", "unread": content}
