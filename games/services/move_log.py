"""Appends to the move log: many games' events in one transaction.

The SQL is written out because two statements a batch, whatever its size, is what makes it fast.
"""

from collections.abc import Sequence

from django.db import IntegrityError, connection, transaction

from games.services.snapshots import Snapshot

_INSERT_EVENTS = """
    INSERT INTO games_event (game_id, version, command_id, action, auto, at) VALUES {rows}
"""
_UPDATE_SUMMARIES = """
    WITH latest (id, version, status, score, moves, milliseconds, is_clean, moved_at)
    AS (VALUES {rows})
    UPDATE games_game
    SET version = latest.version, status = latest.status, score = latest.score,
        moves = latest.moves, milliseconds = latest.milliseconds, moved_at = latest.moved_at,
        is_clean = games_game.is_clean AND latest.is_clean
    FROM latest WHERE games_game.id = latest.id
"""


def append(snapshots: Sequence[Snapshot]) -> list[bool]:
    """Commit the last event of each snapshot.

    False marks one whose version or command id is taken. It fails alone: the rest go in.
    """
    try:
        _commit(snapshots)
    except IntegrityError:
        if len(snapshots) == 1:
            return [False]
        middle = len(snapshots) // 2
        return append(snapshots[:middle]) + append(snapshots[middle:])
    return [True] * len(snapshots)


def _commit(snapshots: Sequence[Snapshot]) -> None:
    events: list[tuple[object, ...]] = []
    summaries: list[tuple[object, ...]] = []
    # Every server locks games in one order, so that two batches cannot deadlock.
    for snapshot in sorted(snapshots, key=lambda each: each.record.pk):
        entry, game = snapshot.last, snapshot.game
        assert entry is not None
        key = (snapshot.record.pk, snapshot.version)
        at = connection.ops.adapt_datetimefield_value(entry.at)
        result = (game.status.value, game.position.score, game.move_count, snapshot.milliseconds)
        events.append((*key, entry.command_id, entry.action, entry.auto, at))
        summaries.append((*key, *result, snapshot.is_clean, at))
    with transaction.atomic():
        _execute(_INSERT_EVENTS, events)
        _execute(_UPDATE_SUMMARIES, summaries)


def _execute(statement: str, rows: list[tuple[object, ...]]) -> None:
    placeholders = f"({', '.join(['%s'] * len(rows[0]))})"
    values = [value for row in rows for value in row]
    with connection.cursor() as cursor:
        cursor.execute(statement.format(rows=", ".join([placeholders] * len(rows))), values)  # type: ignore[arg-type]
