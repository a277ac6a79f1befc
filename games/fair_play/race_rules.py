"""What a racer may not do or see, because it would give them an edge over the others."""

from games.common import context
from games.common.errors import RefusalError
from games.engine.game import Status
from games.engine.notation import DRAW, UNDO, Move
from games.models import Game, Race
from games.records.snapshots import HINT, Snapshot

NO_HELP = "There is no help in a race"


def check(snapshot: Snapshot, action: str) -> None:
    """Raises if the game is in a race that forbids the action."""
    race = snapshot.record.race
    if race is None:
        return
    if race.ends_at and race.ends_at <= context.now():
        raise RefusalError("finished", "Time is up")
    if action == HINT:
        raise RefusalError("forbidden", NO_HELP)
    if action == UNDO and undoable(snapshot) != snapshot.game.undoable:
        if snapshot.game.status is Status.LOST:
            raise RefusalError("finished", "In a race, a lost game stays lost")
        raise RefusalError("illegal", "A draw cannot be undone in a race")


def undoable(snapshot: Snapshot) -> tuple[Move, ...]:
    """The moves that undo may take back."""
    moves = snapshot.game.undoable
    is_final = snapshot.record.race_id and (DRAW in moves or snapshot.game.status is Status.LOST)
    return () if is_final else moves


def may_watch_racers(race: Race, own: Game | None) -> bool:
    """Whether the standings link to the racers' games. `own` is the viewer's game in the race."""
    return race.status == Race.Status.FINISHED or (own is not None and own.status != Status.PLAYING)


def may_have_challenge(game: Game) -> bool:
    """A rival's pace through the same stock would be a hint."""
    return game.race_id is None
