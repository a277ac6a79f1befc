"""Replays stored games under the rules, and compares each with its stored result."""

from collections.abc import Iterator
from typing import Any

from django.db.models import OuterRef, QuerySet, Subquery

from games.engine.errors import GameOverError, IllegalMoveError, MalformedInputError
from games.engine.notation import parse_action
from games.fair_play import clean
from games.models import Event, Game
from games.records import snapshots
from games.records.snapshots import MOVING_NO_CARD, Entry, Snapshot

BATCH = 200


def verify_all() -> Iterator[tuple[str, list[str]]]:
    """Each game's code, and what is wrong with it. Holds one log at a time, and no lock."""
    last = 0
    while batch := list(_records().filter(pk__gt=last)[:BATCH]):
        for record in batch:
            if not _mismatches(record):
                yield record.code, []
            elif again := _records().filter(pk=record.pk).first():  # It may just have been deleted.
                mismatches = _mismatches(again)
                if Game.objects.filter(pk=record.pk).exists():
                    yield record.code, mismatches
        last = batch[-1].pk


def _records() -> QuerySet[Any]:
    """One statement reads a row and the end of its log, so the two agree while play goes on."""
    newest = Event.objects.filter(game=OuterRef("pk")).order_by("-version").values("version")[:1]
    games = Game.objects.select_related(*snapshots.RELATED)
    return games.annotate(logged=Subquery(newest)).order_by("pk")


def _mismatches(record: Any) -> list[str]:
    log = record.events.filter(version__lte=record.logged or 0).order_by("version")
    rows = list(log.values_list("version", *Entry._fields))
    try:
        snapshot = snapshots.opening(record)
        for version, *fields in rows:
            entry = Entry(*fields)
            if version != snapshot.version + 1:
                return [f"event {snapshot.version + 1} is missing"]
            if (after := _after(snapshot, entry)) is None:
                return [f"event {version}, {entry.action!r}, is against the rules"]
            snapshot = after
        return _differences(record, snapshot)
    except (LookupError, ValueError) as error:  # Its text could name an undrawn card.
        return [f"its deal cannot be played ({type(error).__name__})"]


def _after(snapshot: Snapshot, entry: Entry) -> Snapshot | None:
    """A server trusts the log when it replays. This asks the rules again."""
    try:
        return snapshot.after(entry) if _checked(snapshot, entry.action) == entry.action else None
    except (GameOverError, IllegalMoveError, MalformedInputError):
        return None


def _checked(snapshot: Snapshot, action: str) -> str:
    if action in MOVING_NO_CARD:
        return snapshot.check(action)
    if snapshot.record.is_offline:
        return snapshots.check_offline(snapshot.game, parse_action(action))
    return snapshot.check(parse_action(action))


def _differences(record: Game, replayed: Snapshot) -> list[str]:
    wanted = {
        "version": replayed.version,
        "status": replayed.game.status.value,
        "score": replayed.game.position.score,
        "moves": replayed.game.move_count,
        "milliseconds": replayed.milliseconds,
        "scored_after": replayed.scored_after,
        "is_clean": clean.is_clean(replayed),
        "moved_at": replayed.last.at if replayed.last else None,
    }
    return [
        f"{name} is stored as {getattr(record, name)}, but replays as {value}"
        for name, value in wanted.items()
        if getattr(record, name) != value
    ]
