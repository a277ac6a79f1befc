"""The game socket's `hint` command. While the solver searches, the socket goes on taking moves."""

import asyncio
from functools import cached_property, partial

from django.db import Error

from games.common import context
from games.common.database import in_thread
from games.common.errors import RefusalError
from games.fair_play.states import state_view
from games.hints.service import TOO_SLOW, HintRequest
from games.live.commands import Command
from games.live.consumers import GameConsumer
from games.live.live_game import LiveGame
from games.records.snapshots import HINT, Snapshot
from games.sockets import frames
from games.workers import polling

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
        if await _can_answer(live, request):
            await self._commit(live, command, request)
        elif len(self._waiting_hints) >= MOST_HINTS_AT_ONCE:
            raise RefusalError("rate_limited", "The solver is still working on your last hint")
        else:
            task = asyncio.create_task(self._commit_later(live, command, request))
            self._waiting_hints.add(task)
            task.add_done_callback(self._waiting_hints.discard)

    async def _commit_later(self, live: LiveGame, command: Command, request: HintRequest) -> None:
        try:
            seconds = context.current().config.hint_wait
            await polling.async_wait_for(partial(_can_answer, live, request), seconds, TOO_SLOW)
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


async def _can_answer(live: LiveGame, request: HintRequest) -> bool:
    """Once the game has moved on, the answer is that the command is stale."""
    has_moved_on = live.snapshot.version != request.snapshot.version
    return has_moved_on or await in_thread(request.advance)()
