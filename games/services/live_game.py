"""A game that has a socket open on this server: judges commands and tells its listeners."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from typing import NamedTuple, Protocol

from channels.db import database_sync_to_async
from django.utils import timezone

from games.engine.errors import GameOverError, IllegalMoveError
from games.engine.game import Status
from games.engine.notation import RESIGN, UNDO
from games.services import news, snapshots, viewing
from games.services.limits import MAX_EVENTS
from games.services.refusal import RefusalError
from games.services.snapshots import Entry, Snapshot
from games.services.writer import Writer


class Listener(Protocol):
    async def __call__(self, snapshot: Snapshot, reply_to: str | None = None) -> None: ...


class Command(NamedTuple):
    id: str
    version: int
    action: str
    auto: bool = False
    after: str | None = None  # The command that must have made `version`.


class LiveGame:
    """The snapshot is only a cache. The log's unique constraints decide every race."""

    def __init__(
        self,
        snapshot: Snapshot,
        writer: Writer,
        announce: Callable[[str, int], None],
        tell: Callable[[str], None],
    ) -> None:
        self.snapshot = snapshot
        self.listeners: set[Listener] = set()
        self._writer = writer
        self._announce = announce
        self._tell = tell
        self._turn = asyncio.Lock()

    async def welcome(self, listener: Listener) -> None:
        """Send the listener the game's state, now and after every change."""
        async with self._turn:
            await self._catch_up()
            self.listeners.add(listener)
            await listener(self.snapshot)

    async def execute(self, command: Command, sender: Listener) -> None:
        """Commit, answer, then broadcast. Raises a refusal if nothing changed."""
        async with self._turn:
            try:
                committed = await self._commit(command)
            except RefusalError:
                committed = False
            if not committed:
                # The cache may be behind another server, or the command may be a resend.
                committed = await self._commit_with_care(command)
            await sender(self.snapshot, command.id)
            if committed:
                await self._broadcast(skip=sender)
                self._announce(self.snapshot.record.code, self.snapshot.version)

    async def rehearse(self, command: Command) -> Snapshot | None:
        """The state that the command would be made on, or a refusal. Changes nothing.

        For a resend it is the present state, or None if the game has ended since.
        """
        async with self._turn:
            with suppress(RefusalError):
                _judge(self.snapshot, command)
                return self.snapshot
            if await self._is_logged(command):
                return self.snapshot if self.snapshot.game.status is Status.PLAYING else None
            _judge(self.snapshot, command)
            return self.snapshot

    async def refresh(self, *, with_record: bool = False) -> None:
        """Take in what was stored from elsewhere: moves, or also changes to the game's own row."""
        async with self._turn:
            if with_record:
                self.snapshot = await database_sync_to_async(snapshots.with_fresh_record)(
                    self.snapshot
                )
            if not await self._catch_up() and with_record:
                await self._broadcast()

    async def _commit(self, command: Command) -> bool:
        before = self.snapshot
        proposed = _judge(before, command)
        await _find_status(proposed)
        if before.game.status is Status.LOST:
            proposed = await database_sync_to_async(_reopened)(proposed)
        if committed := await self._writer.commit(proposed):
            self.snapshot = proposed
            self._spread_news(before, proposed)
        return committed

    def _spread_news(self, before: Snapshot, after: Snapshot) -> None:
        record, has_new_status = after.record, after.game.status is not before.game.status
        if has_new_status:
            self._tell(news.topic("deal", record.deal.code))
        if record.race and (
            has_new_status or after.game.position.score != before.game.position.score
        ):
            self._tell(news.topic("race", record.race.code))

    async def _commit_with_care(self, command: Command) -> bool:
        """Judge the command against the log itself. False if it is in there already."""
        for _ in range(2):  # A conflict shows up as stale or as a resend on the second pass.
            if await self._is_logged(command):
                return False
            if await self._commit(command):
                return True
        raise RefusalError("forbidden", "This game has been removed")

    async def _is_logged(self, command: Command) -> bool:
        """Catches up on both sides of the look-up, lest the command land between the two."""
        await self._catch_up()
        found = await database_sync_to_async(snapshots.is_logged)(self.snapshot.record, command.id)
        if found:
            await self._catch_up()
        return found

    async def _catch_up(self) -> bool:
        latest = await database_sync_to_async(snapshots.catch_up)(self.snapshot)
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
    """The search for a dead end can take tens of milliseconds: let other games move meanwhile."""
    for _ in snapshot.game.find_status():
        await asyncio.sleep(0)


def _reopened(snapshot: Snapshot) -> Snapshot:
    """A lost game is no longer clean if its player has since seen another game on the deal."""
    if not viewing.has_looked(snapshot.record):
        return snapshot
    record = copy(snapshot.record)
    record.is_clean = False
    return snapshot._replace(record=record)


def _check_race_rules(snapshot: Snapshot, action: str) -> None:
    race = snapshot.record.race
    if race and race.ends_at and race.ends_at <= timezone.now():
        raise RefusalError("finished", "Time is up")
    if action == snapshots.HINT:
        raise RefusalError("forbidden", "The solver gives no help in a race")
    if action == UNDO and snapshot.undoable != snapshot.game.undoable:
        if snapshot.game.status is Status.LOST:
            raise RefusalError("finished", "In a race, a lost game stays lost")
        raise RefusalError("illegal", "A draw cannot be undone in a race")


def _judge(snapshot: Snapshot, command: Command) -> Snapshot:
    last_id = snapshot.last.command_id if snapshot.last else None
    if command.version != snapshot.version or command.after not in (None, last_id):
        raise RefusalError("stale", "The game has moved on since then, perhaps in another tab")
    if snapshot.record.race_id:
        _check_race_rules(snapshot, command.action)
    try:
        action = snapshot.check(command.action)
        proposed = snapshot.after(Entry(command.id, action, command.auto, timezone.now()))
    except GameOverError as error:
        raise RefusalError("finished", str(error)) from None
    except IllegalMoveError as error:
        raise RefusalError("illegal", str(error)) from None
    if snapshot.version >= MAX_EVENTS and action != RESIGN:
        raise RefusalError(
            "illegal", f"A game holds {MAX_EVENTS:,} actions at most. Resign to keep your score"
        )
    return proposed
