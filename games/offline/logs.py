"""Reads the log that a device sends, such as "d w-t3 *t3-f1 undo", and asks the rules about it."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.common.errors import Code, RefusalError
from games.engine.errors import MalformedInputError, RuleError
from games.engine.game import Game
from games.engine.notation import parse_action
from games.engine.position import Position
from games.records.snapshots import check_offline

MAX_ACTIONS = 5_000  # So many of the longest move still fit in a request's body.
_AUTO = "*"
_SHOWN_LETTERS = 16  # Of a word that is refused.


class Action(NamedTuple):
    text: str  # As the move log keeps it.
    auto: bool


def split(log: str) -> list[str]:
    words = log.split()
    if len(words) > MAX_ACTIONS:
        message = _("This game is too long to upload. The limit is %(most)s actions")
        raise RefusalError("too_large", message % {"most": MAX_ACTIONS})
    return words


def check(opening: Position, words: list[str]) -> list[Action]:
    """Raises at the first word that the rules refuse. It makes no search, and no query."""
    game, actions = Game(opening, is_new=True), []
    for place, word in enumerate(words, start=1):
        move, auto = word.removeprefix(_AUTO), word.startswith(_AUTO)
        try:
            text = check_offline(game, parse_action(move))
            game = game.replay(text, auto=auto)
        except RuleError as error:
            code: Code = "malformed" if isinstance(error, MalformedInputError) else "illegal"
            # Translators: The reason is a whole sentence with no full stop.
            message = _("Move %(place)s (%(move)s) was refused. %(reason)s")
            values = {"place": place, "move": move[:_SHOWN_LETTERS], "reason": error}
            raise RefusalError(code, message % values) from None
        actions.append(Action(text, auto))
    return actions
