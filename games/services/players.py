"""Guests and their names."""

import secrets
import unicodedata

from django.contrib.sessions.backends.base import SessionBase
from django.db import IntegrityError, transaction

from games.models import Player
from games.models.player import MAX_NAME_LENGTH
from games.services import limits
from games.services.refusal import RefusalError

_SESSION_KEY = "player"
_MOODS = (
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


def player_id(session: SessionBase) -> int | None:
    found: int | None = session.get(_SESSION_KEY)
    return found


def current_player(session: SessionBase) -> Player | None:
    known = player_id(session)
    return None if known is None else Player.objects.filter(pk=known).first()


def player_or_new_guest(session: SessionBase, address: str) -> Player:
    player = current_player(session)
    if player is None:
        limits.NEW_GUESTS.spend(address)
        player = _new_guest()
    # Writing it again renews the cookie, so that a guest who keeps playing is never forgotten.
    session[_SESSION_KEY] = player.pk
    return player


def rename(player: Player, typed: str) -> None:
    name = tidy_name(typed)
    limits.RENAMES.spend(player.pk)
    player.name = name
    if not _save_if_name_is_free(player):
        player.refresh_from_db()
        raise RefusalError("name_taken", "Someone already has that name")


def tidy_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(name) > MAX_NAME_LENGTH:
        raise RefusalError("malformed", f"A name has at most {MAX_NAME_LENGTH} characters")
    if any(_is_unprintable(char) for char in name):
        raise RefusalError("malformed", "A name cannot hold control or invisible characters")
    if not any(char.isalnum() for char in name):
        raise RefusalError("malformed", "A name needs at least one letter or digit")
    return name


def _is_unprintable(char: str) -> bool:
    is_control = unicodedata.category(char) in ("Cc", "Cf", "Cs", "Co") and char not in _JOINERS
    return is_control or char in _BLANK_LETTERS


def _new_guest() -> Player:
    name = f"{secrets.choice(_MOODS)} {secrets.choice(_ANIMALS)}"
    player, digits = Player(name=name), 1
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
