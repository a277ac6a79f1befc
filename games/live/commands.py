"""A command on a game: reading it from a frame, and checking it against a position."""

from typing import NamedTuple

from django.utils.formats import number_format
from django.utils.translation import gettext as _

from games.common import context
from games.common.api import Json
from games.common.errors import RefusalError
from games.engine.errors import GameOverError, IllegalMoveError, MalformedInputError
from games.engine.notation import RESIGN, parse_action
from games.fair_play import clean, contest_rules
from games.records.snapshots import MOVING_NO_CARD, PAUSE, RESUME, Entry, Snapshot
from games.sockets.frames import SYNC, malformed, read_id

MAX_EVENTS = 20_000


class Command(NamedTuple):
    id: str
    version: int
    action: str
    auto: bool = False
    after: str | None = None  # The command that must have made `version`.


def read_command(command_id: str, fields: Json) -> Command:
    version, action, auto = fields.get("version"), fields.get("do"), fields.get("auto", False)
    if type(version) is not int or version < 0:
        raise malformed(_('"version" is the number of the state that the command was made on'))
    if not isinstance(action, str):
        raise malformed(
            _('"do" is a move such as "w-t3", or undo, redo, resign, hint, pause or resume')
        )
    if not isinstance(auto, bool):
        raise malformed(_('"%(name)s" is true or false') % {"name": "auto"})
    after = None if fields.get("after") is None else read_id(fields, "after")
    word = action.strip().lower()
    try:
        action = word if word in (SYNC, *MOVING_NO_CARD) else parse_action(word)
    except MalformedInputError as error:
        raise malformed(str(error)) from None
    return Command(command_id, version, action, auto, after)


def apply(snapshot: Snapshot, command: Command) -> Snapshot:
    """The snapshot after the command, or a refusal. Nothing is stored."""
    last_id = snapshot.last.command_id if snapshot.last else None
    if command.version != snapshot.version or command.after not in (None, last_id):
        raise RefusalError("stale", _("The game has moved on since then, perhaps in another tab"))
    contest_rules.check(snapshot, command.action)
    if command.action == PAUSE:
        _require_no_rank_by_time(snapshot)
    try:
        action = snapshot.check(command.action)
        proposed = snapshot.after(Entry(command.id, action, command.auto, context.now()))
    except GameOverError as error:
        raise RefusalError("finished", str(error)) from None
    except MalformedInputError as error:  # A move in another game's notation.
        raise malformed(str(error)) from None
    except IllegalMoveError as error:
        raise RefusalError("illegal", str(error)) from None
    if snapshot.version >= MAX_EVENTS and action not in (RESIGN, RESUME):
        message = _("A game holds %(most)s actions at most. Resign to keep your score")
        most = number_format(MAX_EVENTS, force_grouping=True)
        raise RefusalError("illegal", message % {"most": most})
    return proposed


def _require_no_rank_by_time(snapshot: Snapshot) -> None:
    """Hiding the cards is not enough there, because a player can think over a screenshot."""
    if snapshot.record.race_id:
        raise RefusalError("forbidden", _("A race cannot be paused"))
    if snapshot.record.deal.day and clean.is_clean(snapshot):
        raise RefusalError("forbidden", _("The clock of a ranked daily cannot be stopped"))
