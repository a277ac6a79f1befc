"""/ws/games/<id>: commands in, states out."""

import logging
import time

from channels.db import database_sync_to_async
from django.conf import settings
from django.db import Error

from games.services import attempts, players, viewing
from games.services.hall import the_hall
from games.services.live_game import Command, LiveGame
from games.services.refusal import RefusalError
from games.services.snapshots import Snapshot
from games.services.viewing import Access
from games.sockets import wire
from games.sockets.lean_consumer import TRY_AGAIN, LeanConsumer

logger = logging.getLogger(__name__)


class GameConsumer(LeanConsumer):
    live: LiveGame | None = None  # Stays None for someone who may not see the game.
    player_id = 0
    is_owner = False

    async def connect(self) -> None:
        try:
            record = await database_sync_to_async(attempts.find_game)(self.code)
            player_id = await database_sync_to_async(players.player_id)(self.scope["session"])
        except (RefusalError, Error):
            await self.close()
            return
        await self.accept()
        try:
            access = await database_sync_to_async(viewing.admit)(record, player_id)
            self.player_id, self.is_owner = player_id or 0, access is Access.OWN
            self.live = the_hall().live_game(record)
            await self.live.welcome(self._push)
        except RefusalError as refusal:
            await self.send_text(wire.error_frame(refusal))
        except Error:
            await self.close(TRY_AGAIN)

    async def leave(self) -> None:
        if self.live:
            self.live.listeners.discard(self._push)
            self.live = None

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        command_id = None
        try:
            command_id, fields = wire.read_frame(text_data)
            await self._execute(wire.read_command(command_id, fields))
        except RefusalError as refusal:
            await self.send_text(wire.error_frame(refusal, command_id))
        except Error as error:
            logger.warning("The database refused a command: %s", error)
            outage = RefusalError("unavailable", "The server cannot save just now. Send it again")
            await self.send_text(wire.error_frame(outage, command_id))

    async def _execute(self, command: Command) -> None:
        live = self.live
        if live is None or not (self.is_owner or command.action == wire.SYNC):
            raise RefusalError("forbidden", Access.PRIVATE.value)
        if settings.RATE_LIMITS:
            the_hall().command_limit.spend(self.player_id, time.monotonic())
        if command.action == wire.HINT:
            if live.snapshot.record.race_id:
                raise RefusalError("forbidden", "There are no hints in a race")
            raise RefusalError("unavailable", "This server gives no hints")
        if command.action == wire.SYNC:
            await self._push(live.snapshot, command.id)
        else:
            await live.execute(command, sender=self._push)

    async def _push(self, snapshot: Snapshot, reply_to: str | None = None) -> None:
        if self.is_owner or viewing.is_on_show(snapshot.record, snapshot.game.status):
            await self.send_text(wire.state_frame(snapshot, reply_to))
        else:
            await self.leave()
            closed = RefusalError("forbidden", "The player has stopped showing this game")
            await self.send_text(wire.error_frame(closed, reply_to))
