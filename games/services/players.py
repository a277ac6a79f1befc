"""Who a session's player is, and what they are called."""

import secrets
import unicodedata

from django.contrib import auth
from django.contrib.auth.models import User
from django.contrib.sessions.backends.base import SessionBase
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from games.models import Player
from games.models.player import MAX_NAME_LENGTH, name_key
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
    player = current_player(session)
    return player.pk if player else None


def current_player(session: SessionBase) -> Player | None:
    user = _logged_in_user(session)
    return Player.objects.filter(user=user).first() if user else current_guest(session)


def current_guest(session: SessionBase) -> Player | None:
    """A guest's cookie stops working once that guest has a password."""
    known = session.get(_SESSION_KEY)
    return None if known is None else Player.objects.filter(pk=known, user=None).first()


def player_or_new_guest(session: SessionBase, address: str) -> Player:
    # Either branch renews the cookie, so that someone who keeps playing is never forgotten.
    if user := _logged_in_user(session):
        session.modified = True
        return player_of(user)
    player = current_guest(session)
    if player is None:
        limits.NEW_GUESTS.spend(address)
        player = _new_player()
    session[_SESSION_KEY] = player.pk
    return player


def player_of(user: User) -> Player:
    """A user made by `createsuperuser` or in the admin has no player until they need one."""
    if found := Player.objects.filter(user=user).first():
        return found
    with transaction.atomic():
        User.objects.select_for_update().get(pk=user.pk)
        return Player.objects.filter(user=user).first() or _new_player(user)


def forget_guest(session: SessionBase) -> None:
    session.pop(_SESSION_KEY, None)


def rename(player: Player, typed: str) -> None:
    name = tidy_name(typed)
    limits.RENAMES.spend(player.pk)
    with transaction.atomic():
        # Read again under a lock, lest this undo what an admin or a sign-up has just written.
        stored = Player.objects.select_for_update().filter(pk=player.pk).first()
        if stored is None:
            raise RefusalError("forbidden", "This player no longer exists. Reload the page")
        save_as(stored, name)
    player.refresh_from_db()


def save_as(player: Player, name: str) -> None:
    """Save a new or locked player under a tidy name. A new name is not a hidden one."""
    hidden = player.name if player.is_name_hidden else None
    if hidden and name_key(hidden) == name_key(name):
        raise RefusalError("name_taken", "An admin has hidden that name. Choose another")
    player.name, player.is_name_hidden = name, False
    if not _save_if_name_is_free(player):
        raise RefusalError("name_taken", "Someone already has that name")
    if hidden:
        _retire(hidden)


def remove(player: Player) -> None:
    player.delete()
    if player.is_name_hidden:
        _retire(player.name)


def hide_names(chosen: QuerySet[Player]) -> int:
    return chosen.update(is_name_hidden=True)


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


def _logged_in_user(session: SessionBase) -> User | None:
    """Django's own check, which wants a request. A socket has only the session."""
    if auth.SESSION_KEY not in session:
        return None
    request = HttpRequest()
    request.session = session
    user = auth.get_user(request)
    return user if isinstance(user, User) else None


def _retire(name: str) -> None:
    """A player whom no cookie leads to holds on to a hidden name, so that no one can take it."""
    _save_if_name_is_free(Player(name=name, is_name_hidden=True))


def _new_player(user: User | None = None) -> Player:
    name = f"{secrets.choice(_MOODS)} {secrets.choice(_ANIMALS)}"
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
