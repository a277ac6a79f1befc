"""Makes the computers' planned moves. A plan's row lock gives each move to one server."""

import logging
from datetime import datetime, timedelta

from django.db import Error, IntegrityError, transaction

from games.common import changes, context
from games.engine import moves
from games.engine.game import Status
from games.engine.notation import RESIGN
from games.models import ComputerPlan, Event, Race
from games.play import move_log
from games.records import snapshots
from games.records.snapshots import Entry, Snapshot

logger = logging.getLogger(__name__)

# A move that is later than this means that no server was running. The people could not play
# either, so the computer does not make up the time.
OUTAGE = timedelta(seconds=10)


def make_due_moves() -> None:
    due = ComputerPlan.objects.filter(due_at__lte=context.now())
    game_ids = list(due.values_list("game", flat=True))  # Usually none, and then no more is read.
    for record in snapshots.records().filter(pk__in=game_ids).order_by("pk"):
        try:
            snapshot = snapshots.load(record)  # Before the lock, which on SQLite stops all moves.
            with transaction.atomic():
                if plan := due.select_for_update(skip_locked=True).filter(game=record).first():
                    _play(plan, snapshots.catch_up(snapshot), context.now())
        except Exception as error:  # One computer's trouble must not hold up the others.
            is_outage = isinstance(error, Error)
            logger.warning("Cannot make a computer's move: %s", error, exc_info=not is_outage)


def finish(race: Race, until: datetime) -> None:
    """For a locked race that is ending. Makes the moves up to `until`, even a future time."""
    games = snapshots.records().filter(race=race, computer__isnull=False).in_bulk()
    plans = ComputerPlan.objects.filter(game__in=games)
    for plan in plans.select_for_update().order_by("pk"):
        _play(plan, snapshots.load(games[plan.game_id]), until)
    plans.delete()


def _play(plan: ComputerPlan, before: Snapshot, until: datetime) -> None:
    """Each move is logged at its planned time, so a server's delay costs the computer nothing."""
    race, now, at = before.record.race, context.now(), plan.due_at
    assert race is not None
    assert race.ends_at is not None
    if at and now - at > OUTAGE:
        at = min(now, until)
    made = [before]
    while at and at <= until and at < race.ends_at:
        made.append(_after(made[-1], plan.steps[made[-1].version][0], at))
        rest = plan.steps[made[-1].version :]
        at = at + timedelta(seconds=rest[0][1]) if rest else None
    after = made[-1]
    if after is before:
        return
    _store(made[1:])
    has_ended = after.game.status is not Status.PLAYING
    if has_ended:
        plan.delete()
    else:
        plan.due_at = at
        plan.save(update_fields=["due_at"])
    changes.publish("game", after.record.code)
    if has_ended or after.game.position.score != before.game.position.score:
        changes.publish("race", race.code)


def _after(snapshot: Snapshot, action: str, at: datetime) -> Snapshot:
    """It skips the slow search for a dead end, which the worker made after each move."""
    checked = action if action == RESIGN else moves.check(snapshot.game.position, action)
    return snapshot.after(Entry(f"computer-{snapshot.version + 1}", checked, False, at))


def _store(made: list[Snapshot]) -> None:
    Event.objects.bulk_create(
        Event(game=each.record, version=each.version, **each.last._asdict())
        for each in made[:-1]
        if each.last
    )
    if move_log.append(made[-1:]) != [True]:  # This also brings the game's row up to date.
        raise IntegrityError("The log already holds a computer's move")
