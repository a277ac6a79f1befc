"""Appends to the move log: many games' events in one transaction.

The SQL is written out because one or two statements for a whole batch is what makes it fast.
"""

import secrets
from collections.abc import Sequence
from contextlib import closing, nullcontext
from datetime import datetime
from typing import Any

from django.db import IntegrityError, connection, transaction
from psycopg import RawCursor

from games.common import changes, context
from games.engine.game import Status
from games.engine.notation import RESIGN
from games.fair_play import clean
from games.inbox import challenges
from games.rankings import tallies
from games.records import snapshots
from games.records.snapshots import Entry, Snapshot

_BATCH = """
    WITH latest (
        id, version, command_id, action, auto, at,
        status, score, moves, milliseconds, is_clean, scored_after
    ) AS (VALUES {rows})
"""
_INSERT_EVENTS = """
    INSERT INTO games_event (game_id, version, command_id, action, auto, at)
    SELECT id, version, command_id, action, auto, at FROM latest
"""
_UPDATE_SUMMARIES = """
    UPDATE games_game
    SET version = latest.version, status = latest.status, score = latest.score,
        moves = latest.moves, milliseconds = latest.milliseconds, moved_at = latest.at,
        scored_after = latest.scored_after, is_clean = games_game.is_clean AND latest.is_clean
        {also}
    FROM latest WHERE games_game.id = latest.id
"""
# Only for a batch that needs it, as the column has an index. In a second UPDATE of the row,
# PostgreSQL would check the game's foreign keys again, and so wait for a locked race.
_RATE_ENDED = """
    , rate_at = CASE WHEN latest.status = 'playing' THEN games_game.rate_at ELSE latest.at END
"""
# PostgreSQL does both in one round trip. The count makes the events go in before a game is locked.
_BOTH = f"""
    , logged AS ({_INSERT_EVENTS} RETURNING 1)
    {_UPDATE_SUMMARIES} AND (SELECT count(*) FROM logged) > 0
"""


def append(batch: Sequence[Snapshot]) -> list[bool]:
    """Commit the last event of each snapshot.

    The result is False for one whose version or command id is taken. The others still go in.
    """
    try:
        _commit(batch)
    except IntegrityError:
        if len(batch) == 1:
            return [False]
        middle = len(batch) // 2
        return append(batch[:middle]) + append(batch[middle:])
    return [True] * len(batch)


def resign(snapshot: Snapshot, cause: str, at: datetime | None = None) -> None:
    """Ends a game for its player. If one of their moves gets in first, it is kept.

    Without `at`, the resignation adds no time to the result.
    """
    while snapshot.game.status is Status.PLAYING:
        times = (at, snapshot.last.at if snapshot.last else None)
        latest = max(filter(None, times), default=context.now())
        entry = Entry(f"{cause}-{secrets.token_hex(8)}", RESIGN, False, latest)
        if append([snapshot.after(entry)]) == [True]:
            break
        tried, snapshot = snapshot.version, snapshots.catch_up(snapshot)
        if snapshot.version == tried:
            raise IntegrityError("The log takes no resignation, though no move got in first")
    changes.publish("game", snapshot.record.code)


def _commit(batch: Sequence[Snapshot]) -> None:
    # Every server locks games in one order, so that two batches cannot deadlock.
    rows = [_row(each) for each in sorted(batch, key=lambda each: each.record.pk)]
    ending_or_reopening = [each.record.pk for each in batch if _may_change_a_tally(each)]
    has_ending = any(each.game.status is not Status.PLAYING for each in batch)
    results = [each.record.pk for each in batch if _may_settle_a_challenge(each)]
    statements = (
        [_BOTH] if connection.vendor == "postgresql" else [_INSERT_EVENTS, _UPDATE_SUMMARIES]
    )
    # A lone statement is its own transaction, which saves two more round trips.
    has_more = ending_or_reopening or results or connection.in_atomic_block
    is_alone = len(statements) == 1 and not has_more
    with (
        nullcontext() if is_alone else transaction.atomic(),
        tallies.recounting(ending_or_reopening),
    ):
        for statement in statements:
            _execute(_BATCH + statement.format(also=_RATE_ENDED if has_ending else ""), rows)
        if results:
            challenges.announce_results(results)


def _row(snapshot: Snapshot) -> tuple[object, ...]:
    entry, game = snapshot.last, snapshot.game
    assert entry is not None
    at = connection.ops.adapt_datetimefield_value(entry.at)
    event = (snapshot.record.pk, snapshot.version, entry.command_id, entry.action, entry.auto, at)
    result = (game.status.value, game.position.score, game.move_count, snapshot.milliseconds)
    return (*event, *result, clean.is_clean(snapshot), snapshot.scored_after)


def _may_change_a_tally(snapshot: Snapshot) -> bool:
    """Decided in memory, so that an ordinary move or undo costs no query."""
    has_ended = snapshot.game.status is not Status.PLAYING
    return snapshot.record.deal.sealed and (has_ended or snapshot.may_reopen)


def _may_settle_a_challenge(snapshot: Snapshot) -> bool:
    game = snapshot.game
    is_result = game.status is not Status.PLAYING and game.move_count > 0
    return is_result and not snapshot.record.is_in_contest


def _execute(statement: str, rows: list[tuple[object, ...]]) -> None:
    """Goes straight to the driver: rewriting "%s" in Python takes a sixth of the CPU."""
    is_postgres, width = connection.vendor == "postgresql", len(rows[0])
    values = [value for row in rows for value in row]
    marks = [f"${n + 1}" for n in range(len(values))] if is_postgres else ["?"] * len(values)
    groups = (f"({', '.join(marks[at : at + width])})" for at in range(0, len(marks), width))
    connection.ensure_connection()
    driver = connection.connection
    with connection.wrap_database_errors:
        cursor: Any = RawCursor(driver) if is_postgres else driver.cursor()
        with closing(cursor):
            cursor.execute(statement.format(rows=", ".join(groups)), values)
