"""What a player in a race or a tournament may not do or see, because it would give them an edge."""

from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common import context
from games.common.errors import RefusalError
from games.engine.game import Status
from games.engine.notation import UNDO, Move
from games.models import Game, Race
from games.records.snapshots import HINT, Snapshot

NO_HELP = gettext_noop("There is no help in a race")
NO_HELP_YET = gettext_noop("There is no help in a tournament until it has closed")


def check(snapshot: Snapshot, action: str) -> None:
    """Raises if the game is in a contest that forbids the action."""
    record = snapshot.record
    if not record.is_in_contest:
        return
    if (end := _end_of(record)) and end <= context.now():
        raise RefusalError("finished", _("Time is up"))
    if action == HINT:
        raise RefusalError("forbidden", _(NO_HELP if record.race_id else NO_HELP_YET))
    if action == UNDO and undoable(snapshot) != snapshot.game.undoable:
        if snapshot.game.status is Status.LOST:
            raise RefusalError("finished", _loss_is_final(record))
        raise RefusalError("illegal", _move_is_final(record))


def undoable(snapshot: Snapshot) -> tuple[Move, ...]:
    """The moves that undo may take back."""
    game = snapshot.game
    is_final = game.undo_hides_a_card or game.status is Status.LOST
    return () if is_final and snapshot.record.is_in_contest else game.undoable


def may_watch_racers(race: Race, own: Game | None) -> bool:
    """Whether the standings link to the racers' games. `own` is the viewer's game in the race."""
    return race.status == Race.Status.FINISHED or (own is not None and own.status != Status.PLAYING)


def may_have_challenge(game: Game) -> bool:
    """A rival's pace through the same stock would be a hint."""
    return not game.is_in_contest and not game.deal.is_in_tournament


def _loss_is_final(record: Game) -> str:
    if record.race_id:
        return _("In a race, a lost game stays lost")
    return _("In a tournament, a lost game stays lost")


def _move_is_final(record: Game) -> str:
    if record.deal.rules.is_plain:
        if record.race_id:
            return _("A draw cannot be undone in a race")
        return _("A draw cannot be undone in a tournament")
    if record.race_id:
        return _("A move that shows a new card cannot be undone in a race")
    return _("A move that shows a new card cannot be undone in a tournament")


def _end_of(record: Game) -> datetime | None:
    if record.race:
        return record.race.ends_at
    return record.deal.tournament.closes_at if record.deal.tournament else None
