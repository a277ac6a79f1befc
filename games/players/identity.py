"""Which player a session belongs to."""

from django.contrib import auth
from django.contrib.auth.models import User
from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext_noop

from games.common.rate_limits import HourlyLimit, address_of
from games.models import Player
from games.players import names

NEW_GUESTS = HourlyLimit(gettext_noop("Too many new players from this address"), 1_000)
_SESSION_KEY = "player"


def player_id(session: SessionBase) -> int | None:
    player = current_player(session)
    return player.pk if player else None


def current_player(session: SessionBase) -> Player | None:
    user = _logged_in_user(session)
    return Player.objects.filter(user=user).first() if user else current_guest(session)


def current_guest(session: SessionBase) -> Player | None:
    """A guest's cookie stops working once that guest has a password."""
    known = session.get(_SESSION_KEY)
    guests = Player.objects.filter(user=None, is_deleted=False)
    return None if known is None else guests.filter(pk=known).first()


def get_or_create_player(request: HttpRequest) -> Player:
    session = request.session
    # Either branch renews the cookie, so that someone who keeps playing is never forgotten.
    if user := _logged_in_user(session):
        session.modified = True
        return get_or_create_for_user(user)
    player = current_guest(session)
    if player is None:
        NEW_GUESTS.spend(address_of(request))
        player = names.create_player()
    session[_SESSION_KEY] = player.pk
    return player


def get_or_create_for_user(user: User) -> Player:
    """A user made by `createsuperuser` or in the admin has no player until they need one."""
    if found := Player.objects.filter(user=user).first():
        return found
    with transaction.atomic():
        User.objects.select_for_update().get(pk=user.pk)
        return Player.objects.filter(user=user).first() or names.create_player(user)


def forget_guest(session: SessionBase) -> None:
    session.pop(_SESSION_KEY, None)


def _logged_in_user(session: SessionBase) -> User | None:
    """Django's own check needs a request, and a socket has only the session."""
    if auth.SESSION_KEY not in session:
        return None
    request = HttpRequest()
    request.session = session
    user = auth.get_user(request)
    return user if isinstance(user, User) else None
