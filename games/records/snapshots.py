"""A stored game at one version: its deal plus its log."""

from collections import deque
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.engine import moves
from games.engine.errors import IllegalMoveError
from games.engine.game import Game as EngineGame
from games.engine.notation import REDO, RESIGN, UNDO
from games.models import Event, Game

MAX_GAP_SECONDS = 120  # The clock stops this long after a player's last action.
HINT, PAUSE, RESUME = "hint", "pause", "resume"
MOVING_NO_CARD = (HINT, PAUSE, RESUME)  # The actions in a log that the engine does not know.
RELATED = ("deal__tournament", "race", "challenger")  # Loaded at once, as sockets cannot query.
_MILLISECOND = timedelta(milliseconds=1)


class Entry(NamedTuple):
    """An event of the log. It is much cheaper to make than a model instance."""

    command_id: str
    action: str
    auto: bool
    at: datetime


class Snapshot(NamedTuple):
    record: Game  # For what the log does not hold. Its summary of the log may be old.
    game: EngineGame
    version: int = 0
    milliseconds: int = 0
    last: Entry | None = None
    milestones: tuple[int, ...] = (0,)  # The milliseconds at which each score was first reached.
    has_hint: bool = False  # Whether the log holds one.
    most_drawn: int = 0  # Undoing a draw does not lower this.
    may_reopen: bool = False  # Whether the last event may have been an undo out of a loss.
    # The piles' face-down cards that have ever been turned up, each as its pile and index.
    turned_up: frozenset[tuple[int, int]] = frozenset()

    @property
    def is_paused(self) -> bool:
        """Any action ends a pause, so no card can move while the clock is stopped."""
        return self.last is not None and self.last.action == PAUSE

    @property
    def clock_read_at(self) -> datetime | None:
        """None until the first move, and during a pause."""
        is_running = (self.game.done or self.game.undone) and not self.is_paused
        return self.last.at if self.last and is_running else None

    @property
    def scored_after(self) -> int:
        return self.milestones[self.game.position.score]

    def after(self, entry: Entry) -> "Snapshot":
        is_hint, clock = entry.action == HINT, self._clock_at(entry.at)
        game = self.game
        if entry.action not in MOVING_NO_CARD:
            game = game.replay(entry.action, auto=entry.auto)
        milestones = self.milestones + (clock,) * (game.position.score + 1 - len(self.milestones))
        has_hint = self.has_hint or is_hint
        most_drawn = max(self.most_drawn, game.position.stock_seen)
        may_reopen = entry.action == UNDO and not self.game.is_known_to_be_in_play
        return Snapshot(
            self.record,
            game,
            self.version + 1,
            clock,
            entry,
            milestones,
            has_hint,
            most_drawn,
            may_reopen,
            self.turned_up | game.position.turned_up if game.position.face_down else self.turned_up,
        )

    def check(self, action: str) -> str:
        """Return a parsed action as the log keeps it, or raise why the rules refuse it."""
        if action not in MOVING_NO_CARD:
            return self.game.check(action)
        self.game.check(RESIGN)  # The game must be in play.
        if action == PAUSE and self.clock_read_at is None:
            raise IllegalMoveError(_("The clock is not running"))
        if action == RESUME and not self.is_paused:
            raise IllegalMoveError(_("The game is not paused"))
        return action

    def _clock_at(self, moment: datetime) -> int:
        """Never runs backwards, though two servers' clocks may disagree."""
        race = self.record.race
        if race and race.starts_at:
            return max((moment - race.starts_at) // _MILLISECOND, self.milliseconds)
        gap = (moment - since) // _MILLISECOND if (since := self.clock_read_at) else 0
        return self.milliseconds + min(max(gap, 0), MAX_GAP_SECONDS * 1000)


def check_offline(game: EngineGame, action: str) -> str:
    """As the engine's `check`, but it allows a move in a dead end, where none can gain anything.

    Searching for a dead end before each move of a long log could take minutes.
    """
    if game.resigned or game.position.is_won:
        return game.check(action)
    return action if action in (UNDO, REDO, RESIGN) else moves.check(game.position, action)


def records() -> QuerySet[Game]:
    """Games with all that a state needs."""
    return Game.objects.with_looks().select_related(*RELATED)


def opening(record: Game) -> Snapshot:
    return Snapshot(record, EngineGame(record.deal.opening(), is_new=True))


def load(record: Game) -> Snapshot:
    return catch_up(opening(record))


def catch_up(snapshot: Snapshot) -> Snapshot:
    newest = deque(history(snapshot), maxlen=1)
    return newest[0] if newest else snapshot


def history(snapshot: Snapshot) -> Iterator[Snapshot]:
    """Replay whatever the log holds beyond the snapshot, an event at a time."""
    newer = Event.objects.filter(game=snapshot.record, version__gt=snapshot.version)
    for row in newer.order_by("version").values_list(*Entry._fields):
        snapshot = snapshot.after(Entry(*row))
        yield snapshot


def with_fresh_record(snapshot: Snapshot) -> Snapshot:
    record = records().filter(pk=snapshot.record.pk).first()
    return snapshot._replace(record=record or snapshot.record)


def is_logged(record: Game, command_id: str) -> bool:
    return Event.objects.filter(game=record, command_id=command_id).exists()
