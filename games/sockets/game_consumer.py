"""/ws/games/<id>: commands in, states out."""

import asyncio
from functools import cached_property

from channels.db import database_sync_to_async
from django.db import Error

from games.services import attempts, replays, viewing
from games.services.hall import the_hall
from games.services.live_game import Command, LiveGame
from games.services.public import Json, state_view
from games.services.refusal import RefusalError
from games.services.snapshots import HINT, Snapshot
from games.services.solving import advice, patience
from games.services.viewing import Access
from games.sockets import wire
from games.sockets.hints import Hint
from games.sockets.lean_consumer import LeanConsumer

MOST_HINTS_AT_ONCE = 4


class GameConsumer(LeanConsumer):
    kind = "game"
    live: LiveGame | None = None  # Stays None for someone who may not see the game.
    is_owner = False
    _answering: Hint | None = None

    @cached_property
    def _thinking(self) -> set[asyncio.Task[None]]:
        return set()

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
        if command.action == wire.SYNC:
            await self._push(live.snapshot, command.id)
        elif command.action == HINT and (asked_on := await live.rehearse(command)):
            await self._hint(live, command, Hint(live, asked_on))
        else:
            await live.execute(command, sender=self._push)

    async def _hint(self, live: LiveGame, command: Command, hint: Hint) -> None:
        if await hint.begin():
            await self._give(live, command, hint)
        elif len(self._thinking) >= MOST_HINTS_AT_ONCE:
            raise RefusalError("rate_limited", "The solver is still working on your last hint")
        else:
            task = asyncio.create_task(self._give_later(live, command, hint))
            self._thinking.add(task)
            task.add_done_callback(self._thinking.discard)

    async def _give_later(self, live: LiveGame, command: Command, hint: Hint) -> None:
        try:
            await patience.await_for(hint.look, advice.WAIT_SECONDS, advice.TOO_SLOW)
            async with self._turn:
                if self.live:  # A hint that nobody is left to see must not end a clean run.
                    await self._give(live, command, hint)
        except (RefusalError, Error) as error:
            await self.refuse(error, command.id)

    async def _give(self, live: LiveGame, command: Command, hint: Hint) -> None:
        self._answering = hint
        try:
            await live.execute(command, sender=self._push)
        finally:
            self._answering = None

    def _admit(self) -> None:
        viewing.admit(self.record, self.player_id)
        replays.charge(self.record, self.address)

    async def _push(self, snapshot: Snapshot, reply_to: str | None = None) -> None:
        if self._answering and reply_to:
            state = state_view(snapshot) | self._answering.fields(snapshot)
            await self.send_text(wire.frame(state, reply_to))
        elif self.is_owner or viewing.is_on_show(snapshot.record, snapshot.game.status):
            await self.send_text(wire.state_frame(snapshot, reply_to))
        else:
            await self.leave()
            closed = RefusalError("forbidden", "The player has stopped showing this game")
            await self.send_text(wire.error_frame(closed, reply_to))
