"""Everything that one web process keeps in memory, and the tasks that keep it up to date."""

import asyncio
import contextvars
import logging
import time
from collections.abc import Awaitable, Coroutine
from itertools import count
from typing import Any

from django.db import Error

from games.clubs import events
from games.common import context
from games.common.context import Clock, Config, Context, system_clock
from games.common.ticker import Ticker
from games.live.live_games import LiveGames
from games.live.refresher import Refresher
from games.live.relay import Relay
from games.live.writer import Append, Writer
from games.play import move_log
from games.races import progress as races
from games.sockets.command_limit import CommandLimit
from games.sockets.connections import Connections
from games.sockets.rooms import Rooms
from games.tournaments import progress as tournaments
from games.tournaments import weekly

logger = logging.getLogger(__name__)


class Runtime:
    """A test may pass in short deadlines, its own clock, or an `append` that fails or stalls."""

    def __init__(
        self, config: Config, clock: Clock = system_clock, append: Append = move_log.append
    ) -> None:
        self.context = Context(config, clock, self._publish, has_deadlines=True)
        self._relay = Relay(self._on_versions, self._on_topic)
        self._writer = Writer(append, config)
        self._refresher = Refresher(self.spawn)
        self._race_ticker = Ticker(races.advance_all, "start or end races")
        self.games = LiveGames(self._writer, self._relay.announce)
        self.rooms = Rooms()
        self.connections = Connections(CommandLimit(self._share_spending))
        self._report_numbers = count()
        self._tasks: set[asyncio.Task[None]] = set()
        self._loop: asyncio.AbstractEventLoop | None = None

    def start(self) -> None:
        """Call it in the event loop. A second call does nothing."""
        if self._loop is None:
            self._loop = asyncio.get_running_loop()
            self.spawn(self._race_ticker.run())
            self.spawn(Ticker(_run_tournaments, "open or close tournaments").run())
            self.spawn(self._sweep_for_ever())

    async def stop(self) -> None:
        self.context.stopping.set()
        await self.connections.close_all()
        await self._writer.stop()
        await self._relay.stop()
        self._loop = None
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self.context.mail_thread.shutdown(wait=False)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs the work in the background until it ends or the runtime stops."""
        # Empty context variables: a request's would tie the work to its own database thread.
        task = asyncio.create_task(self._in_context(work), context=contextvars.Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())  # It may be cancelled before it starts.

    async def _in_context(self, work: Awaitable[None]) -> None:
        with context.use(self.context):
            await _log_errors(work)

    def _publish(self, topic: str) -> None:
        """Any thread may call this."""
        if loop := self._loop:
            loop.call_soon_threadsafe(lambda: self.spawn(self._announce(topic)))

    async def _announce(self, topic: str) -> None:
        self._relay.announce_topic(topic)
        self._on_topic(topic)
        if topic.startswith("race:"):
            self._race_ticker.tick_soon()

    def _share_spending(self, who: str) -> None:
        # Numbered, because the relay sends equal topics only once.
        self._relay.announce_topic(f"spent:{next(self._report_numbers)}:{who}")

    def _on_topic(self, topic: str) -> None:
        kind, _, code = topic.partition(":")
        if kind == "spent":
            self.connections.command_limit.spent_elsewhere(code.partition(":")[2], time.monotonic())
        elif kind == "player":
            self.spawn(self.connections.recheck_player(code))
        elif kind == "game" and (live := self.games.get(code)):
            self._refresher.refresh_soon(live, with_record=True)
        else:
            self.rooms.refresh(topic)

    def _on_versions(self, versions: dict[str, int]) -> None:
        for live in self.games.behind(versions):
            self._refresher.refresh_soon(live, with_record=False)

    async def _sweep_for_ever(self) -> None:
        """Makes up for notices that the channel layer lost."""
        while True:
            await self._relay.subscribe()
            await asyncio.sleep(self.context.config.sweep)
            self.rooms.refresh_all()
            await _log_errors(self._refresh_outdated_games())
            await _log_errors(self.connections.sweep())

    async def _refresh_outdated_games(self) -> None:
        for live, has_new_record in (await self.games.outdated()).items():
            self._refresher.refresh_soon(live, with_record=has_new_record)


def _run_tournaments() -> None:
    tournaments.advance_all()
    weekly.make_due()
    events.make_due()


async def _log_errors(work: Awaitable[None]) -> None:
    """One game's error must not end a task that serves them all."""
    try:
        await work
    except Error as error:
        logger.warning("Cannot act on a change: %s", error)
    except Exception:
        logger.exception("Cannot act on a change")
