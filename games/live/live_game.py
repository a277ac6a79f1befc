"""A game that has a socket open on this server. It runs commands and tells its listeners."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from django.utils.translation import gettext as _

from games.common import changes
from games.common.database import in_thread
from games.common.errors import RefusalError
from games.engine.game import Status
from games.fair_play import clean
from games.live import commands
from games.live.commands import Command
from games.live.writer import Writer
from games.records import snapshots
from games.records.snapshots import Snapshot


class Listener(Protocol):
    async def __call__(self, snapshot: Snapshot, reply_to: str | None = None) -> None: ...


class LiveGame:
    """The snapshot is only a cache. The log's unique constraints decide every conflict."""

    def __init__(
        self,
        snapshot: Snapshot,
        writer: Writer,
        announce: Callable[[str, int], None],
    ) -> None:
        self.snapshot = snapshot
        self.listeners: set[Listener] = set()
        self._writer = writer
        self._announce = announce
        self._lock = asyncio.Lock()

    async def add_listener(self, listener: Listener) -> None:
        """Send the listener the game's state, now and after every change."""
        async with self._lock:
            await self._catch_up()
            self.listeners.add(listener)
            await listener(self.snapshot)

    async def execute(
        self, command: Command, sender: Listener, answer: Listener | None = None
    ) -> None:
        """Commits the command, answers its sender, then tells the other listeners.

        It raises a refusal if nothing changed. `answer` replaces `sender` for this one reply.
        """
        async with self._lock:
            try:
                committed = await self._commit(command)
            except RefusalError:
                committed = False
            if not committed:
                # The cache may be behind another server, or the command may be a resend.
                committed = await self._reload_and_retry(command)
            try:
                await (answer or sender)(self.snapshot, command.id)
            finally:
                if committed:
                    await self._broadcast(skip=sender)
                    self._announce(self.snapshot.record.code, self.snapshot.version)

    async def validate(self, command: Command) -> Snapshot | None:
        """The state that the command would be made on, or a refusal. Changes nothing.

        For a resend it is the present state, or None if the game has ended since.
        """
        async with self._lock:
            with suppress(RefusalError):
                commands.apply(self.snapshot, command)
                return self.snapshot
            if await self._is_logged(command):
                return self.snapshot if self.snapshot.game.status is Status.PLAYING else None
            commands.apply(self.snapshot, command)
            return self.snapshot

    async def refresh(self, *, with_record: bool = False) -> None:
        """Reads moves that were stored from elsewhere, and optionally the game's own row."""
        async with self._lock:
            if with_record:
                self.snapshot = await in_thread(snapshots.with_fresh_record)(self.snapshot)
            if not await self._catch_up() and with_record:
                await self._broadcast()

    async def _commit(self, command: Command) -> bool:
        before = self.snapshot
        proposed = commands.apply(before, command)
        await _find_status(proposed)
        if before.game.status is Status.LOST:
            proposed = await in_thread(clean.prepare_reopening)(before, proposed)
        if committed := await self._writer.commit(proposed):
            self.snapshot = proposed
            self._publish_changes(before, proposed)
        return committed

    def _publish_changes(self, before: Snapshot, after: Snapshot) -> None:
        record, has_new_status = after.record, after.game.status is not before.game.status
        if has_new_status:
            changes.publish_committed("deal", record.deal.code)
        if record.race and (
            has_new_status or after.game.position.score != before.game.position.score
        ):
            changes.publish_committed("race", record.race.code)
        if has_new_status and record.entrant_id and record.deal.tournament:
            changes.publish_committed("tournament", record.deal.tournament.code)

    async def _reload_and_retry(self, command: Command) -> bool:
        """Checks the command against the stored log. False if the log already has it."""
        for _pass in range(2):  # On the second, a conflict shows up as stale or as a resend.
            if await self._is_logged(command):
                return False
            if await self._commit(command):
                return True
        raise RefusalError("forbidden", _("This game has been removed"))

    async def _is_logged(self, command: Command) -> bool:
        """It catches up again after the look-up, because the command may land in between."""
        await self._catch_up()
        found = await in_thread(snapshots.is_logged)(self.snapshot.record, command.id)
        if found:
            await self._catch_up()
        return found

    async def _catch_up(self) -> bool:
        latest = await in_thread(snapshots.catch_up)(self.snapshot)
        if is_newer := latest.version > self.snapshot.version:
            await _find_status(latest)
            self.snapshot = latest
            await self._broadcast()
        return is_newer

    async def _broadcast(self, skip: Listener | None = None) -> None:
        for listener in tuple(self.listeners):
            if listener != skip:
                await listener(self.snapshot)


async def _find_status(snapshot: Snapshot) -> None:
    """The search for a dead end can take tens of milliseconds, so other games move meanwhile."""
    for _slice in snapshot.game.find_status():
        await asyncio.sleep(0)
