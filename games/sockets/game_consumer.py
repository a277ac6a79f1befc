"""/ws/games/<id>: commands in, states out."""

from channels.db import database_sync_to_async

from games.services import attempts, replays, viewing
from games.services.hall import the_hall
from games.services.live_game import LiveGame
from games.services.public import Json
from games.services.refusal import RefusalError
from games.services.snapshots import Snapshot
from games.services.viewing import Access
from games.sockets import wire
from games.sockets.lean_consumer import LeanConsumer


class GameConsumer(LeanConsumer):
    kind = "game"
    live: LiveGame | None = None  # Stays None for someone who may not see the game.
    is_owner = False

    def find(self, code: str) -> None:
        self.record = attempts.find_game(code)

    async def enter(self) -> None:
        self.is_owner = self.record.player_id == self.player_id
        await database_sync_to_async(self._admit)()
        self.live = the_hall().live_game(self.record)
        await self.live.welcome(self._push)

    async def leave(self) -> None:
        if self.live:
            self.live.listeners.discard(self._push)
            self.live = None

    async def execute(self, command_id: str, fields: Json) -> None:
        command, live = wire.read_command(command_id, fields), self.live
        if live is None or not (self.is_owner or command.action == wire.SYNC):
            raise RefusalError("forbidden", Access.PRIVATE.value)
        if command.action == wire.HINT:
            if live.snapshot.record.race_id:
                raise RefusalError("forbidden", "There are no hints in a race")
            raise RefusalError("unavailable", "This server gives no hints")
        if command.action == wire.SYNC:
            await self._push(live.snapshot, command.id)
        else:
            await live.execute(command, sender=self._push)

    def _admit(self) -> None:
        viewing.admit(self.record, self.player_id)
        replays.charge(self.record, self.address)

    async def _push(self, snapshot: Snapshot, reply_to: str | None = None) -> None:
        if self.is_owner or viewing.is_on_show(snapshot.record, snapshot.game.status):
            await self.send_text(wire.state_frame(snapshot, reply_to))
        else:
            await self.leave()
            closed = RefusalError("forbidden", "The player has stopped showing this game")
            await self.send_text(wire.error_frame(closed, reply_to))
