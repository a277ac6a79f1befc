"""The game socket's `hint` command. While the solver searches, the socket goes on taking moves."""

import asyncio
from functools import cached_property

from django.db import Error
from django.utils.translation import gettext as _

from games.common.database import in_thread
from games.common.errors import RefusalError
from games.fair_play.states import state_view
from games.hints.service import HintRequest
from games.live.commands import Command
from games.live.consumers import GameConsumer
from games.live.live_game import LiveGame
from games.records.snapshots import HINT, Snapshot
from games.sockets import frames
from games.workers.polling import Wait

MOST_HINTS_AT_ONCE = 4


class GameConsumerWithHints(GameConsumer):
    """A hint is found before its command is committed, so that a refusal changes nothing."""

    @cached_property
    def _waiting_hints(self) -> set[asyncio.Task[None]]:
        return set()

    async def run(self, live: LiveGame, command: Command) -> None:
        asked_on = await live.validate(command) if command.action == HINT else None
        if asked_on is None:
            await super().run(live, command)
            return
        request = await in_thread(HintRequest)(asked_on)
        if await in_thread(request.advance)():
            await self._commit(live, command, request)
        elif len(self._waiting_hints) >= MOST_HINTS_AT_ONCE:
            raise RefusalError("rate_limited", _("The solver is still working on your last hint"))
        else:
            task = asyncio.create_task(self._commit_later(live, command, request))
            self._waiting_hints.add(task)
            task.add_done_callback(self._waiting_hints.discard)

    async def _commit_later(self, live: LiveGame, command: Command, request: HintRequest) -> None:
        def can_answer() -> bool:
            # Once the game has moved on, the answer is that the command is stale.
            if self.live is None or live.snapshot.version != request.snapshot.version:
                request.abandon()
                return True
            return request.advance()

        try:
            player_id = request.snapshot.record.player_id
            await Wait("hint", player_id, self.address, can_answer, request.abandon).result()
            async with self.lock:
                if self.live:  # A hint that nobody is left to see must not end a clean run.
                    await self._commit(live, command, request)
        except (RefusalError, Error) as error:
            await self.refuse(error, command.id)

    async def _commit(self, live: LiveGame, command: Command, request: HintRequest) -> None:
        async def answer(snapshot: Snapshot, reply_to: str | None = None) -> None:
            state = state_view(snapshot, self.granted)
            # A resent move's id is answered too, and must not come with a free hint.
            is_logged = (
                snapshot.has_hint and snapshot.game.position == request.snapshot.game.position
            )
            if is_logged and request.is_ready:
                state["hint"] = (await in_thread(request.reveal)())._asdict()
            await self.send_text(frames.frame(state, reply_to))

        await live.execute(command, self.push, answer)
