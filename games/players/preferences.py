"""The settings that follow an account. Only those that its player has chosen are stored."""

import re
from typing import TypeAlias

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common.errors import RefusalError
from games.common.rate_limits import HourlyLimit
from games.models import Player, Preferences

Values: TypeAlias = dict[str, str | bool]

CHANGES = HourlyLimit(gettext_noop("Too many changes of settings"), 1_000)
# `common/settings.js` has the same names, with their defaults.
CHOICES = {
    "theme": ("auto", "light", "dark"),
    "felt": ("green", "blue", "wine", "slate"),
    "back": ("crimson", "navy", "gold", "ink"),
    "animation": ("off", "slow", "normal", "fast"),
    "tap": ("best", "choose"),
}
SWITCHES = (
    "fourColours",
    "largePrint",
    "leftHanded",
    "groupBySuit",
    "sound",
    "peek",
    "autoPlay",
    "runShortcut",
    "cellRuns",
    "hideClock",
    "hideScore",
)
GAME_LISTS = ("introsSeen", "autoPlayExplained")
MAX_LIST_LENGTH = 1_000
_GAME_LIST = re.compile(rf"[a-z0-9 -]{{0,{MAX_LIST_LENGTH}}}")


def stored(player: Player) -> Values:
    """Without the language, which the server applies itself."""
    return {name: value for name, value in _everything(player).items() if name != "language"}


def _everything(player: Player) -> Values:
    return Preferences.objects.filter(player=player).values_list("values", flat=True).first() or {}


def language_of(player: Player) -> str | None:
    """None if the player has chosen none, or one that the site no longer offers."""
    language = str(_everything(player).get("language"))
    return language if language in dict(settings.LANGUAGES) else None


def keep_language(player: Player, language: str) -> None:
    _store(player, {"language": language})


def change(player: Player, changes: object) -> Values:
    """Leaves the other settings alone, so that two devices never undo each other's changes."""
    if not isinstance(changes, dict):
        raise RefusalError("malformed", _('"settings" must be given, as an object'))
    for name, value in changes.items():
        _check(name, value)
    CHANGES.spend(player.pk)
    _store(player, changes)
    return stored(player)


def _store(player: Player, changes: Values) -> None:
    with transaction.atomic():
        row = Preferences.objects.select_for_update().get_or_create(player=player)[0]
        row.values |= changes
        row.save(update_fields=["values"])


def _check(name: str, value: object) -> None:
    if name in CHOICES:
        is_valid, message = value in CHOICES[name], _('"%(name)s" is one of: %(choices)s')
    elif name in SWITCHES:
        is_valid, message = isinstance(value, bool), _('"%(name)s" is true or false')
    elif name in GAME_LISTS:
        is_valid = isinstance(value, str) and bool(_GAME_LIST.fullmatch(value))
        message = _(
            '"%(name)s" is game ids with spaces between them, in at most %(most)s characters'
        )
    else:
        is_valid, message = False, _("There is no such setting. Choose from: %(choices)s")
    if not is_valid:
        choices = ", ".join(CHOICES.get(name) or (*CHOICES, *SWITCHES, *GAME_LISTS))
        values = {"name": name, "choices": choices, "most": MAX_LIST_LENGTH}
        raise RefusalError("malformed", message % values)
