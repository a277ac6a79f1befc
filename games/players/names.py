"""Players' names: making one for a guest, checking one, changing one and hiding one."""

import re
import secrets
import unicodedata
from functools import cache

from django.conf import settings
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, override

from games.common import changes
from games.common.errors import RefusalError
from games.common.rate_limits import HourlyLimit
from games.models import Player, Race
from games.models.player import MAX_NAME_LENGTH, name_key
from games.models.social.club import MAX_TITLE_LENGTH
from games.records import lookups

RENAMES = HourlyLimit(gettext_noop("Too many name changes"), 60)
_ADJECTIVES = (
    "Amber Bold Brave Bright Calm Clever Cosy Daring Deft Eager Gentle Glad Golden Happy Hardy "
    "Jolly Keen Kind Lively Lucky Mellow Merry Nimble Noble Patient Plucky Quick Quiet Silver "
    "Steady Sunny Swift Tidy Velvet Witty Zesty"
).split()
_ANIMALS = (
    "Badger Bison Crane Dolphin Falcon Ferret Finch Fox Gecko Hare Hedgehog Heron Ibis Koala "
    "Lark Lemur Lynx Magpie Marten Moose Newt Otter Owl Panda Penguin Puffin Raven Robin Seal "
    "Sparrow Stoat Swan Tiger Walrus Wombat Wren"
).split()
_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need these.
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"  # Hangul fillers: letters that show nothing.


def rename(player: Player, typed: str) -> None:
    name = tidy_name(typed)
    RENAMES.spend(player.pk)
    with transaction.atomic():
        # Read again under a lock, so that a change by an admin or a sign-up is not undone.
        save_as(lookups.lock_player(player.pk), name)
    player.refresh_from_db()
    for seat in player.races.exclude(race__status=Race.Status.FINISHED).select_related("race"):
        changes.publish("race", seat.race.code)


def save_as(player: Player, name: str) -> None:
    """Save a new or locked player under a tidy name. A new name is not a hidden one."""
    hidden = player.name if player.is_name_hidden else None
    if hidden and name_key(hidden) == name_key(name):
        raise RefusalError("name_taken", _("An admin has hidden that name. Choose another"))
    player.name, player.is_name_hidden = name, False
    if not _save_if_name_is_free(player):
        raise RefusalError("name_taken", _("Someone already has that name"))
    if hidden:
        _reserve(hidden)


def give_up_name(player: Player) -> None:
    """For a locked player who is about to go. Their name is free at once, unless it is hidden."""
    hidden = player.name if player.is_name_hidden else None
    player.name, player.is_name_hidden = secrets.token_hex(MAX_NAME_LENGTH // 2), True
    player.save()
    if hidden:
        _reserve(hidden)


def hide_names(chosen: QuerySet[Player]) -> int:
    return chosen.update(is_name_hidden=True)


def tidy_name(typed: str) -> str:
    name = tidy_title(typed, MAX_NAME_LENGTH)
    if _computer_names().search("".join(filter(str.isalnum, name_key(name)))):
        raise RefusalError("malformed", _("That is the name of a computer rival. Choose another"))
    return name


@cache
def _computer_names() -> re.Pattern[str]:
    """A computer rival's name in every language, as letters and digits."""
    rival, patterns = Player(name="Computer (level 1)", computer=1), []
    for language in dict(settings.LANGUAGES):
        with override(language):
            words = re.findall(r"[^\W\d]+", name_key(rival.shown_name))
        patterns.append(".?".join(words) + r"\d")
    return re.compile("|".join(patterns))


def tidy_title(typed: str, longest: int = MAX_TITLE_LENGTH) -> str:
    """The name of anything that people make, such as a club."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(name) > longest:
        message = _("A name has at most %(most)s characters")
        raise RefusalError("malformed", message % {"most": longest})
    if any(_is_unprintable(char) for char in name):
        raise RefusalError("malformed", _("A name cannot hold control or invisible characters"))
    if not any(char.isalnum() for char in name):
        raise RefusalError("malformed", _("A name needs at least one letter or digit"))
    return name


def _is_unprintable(char: str) -> bool:
    is_control = unicodedata.category(char) in ("Cc", "Cf", "Cs", "Co") and char not in _JOINERS
    return is_control or char in _BLANK_LETTERS


def _reserve(name: str) -> None:
    """Gives a hidden name to a placeholder player, so that no one can take it."""
    _save_if_name_is_free(Player(name=name, is_name_hidden=True))


def create_player(user: User | None = None) -> Player:
    name = f"{secrets.choice(_ADJECTIVES)} {secrets.choice(_ANIMALS)}"
    player, digits = Player(name=name, user=user), 1
    while not _save_if_name_is_free(player):
        digits += 1
        player.name = f"{name} {secrets.randbelow(10**digits)}"
    return player


def _save_if_name_is_free(player: Player) -> bool:
    try:
        with transaction.atomic():
            player.save()
    except IntegrityError:
        return False
    return True
