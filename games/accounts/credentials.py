"""Signing up, logging in and changing credentials, on Django's auth.

A username is random and never shown: people log in with their player's name, which can change.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.common import context
from games.common.errors import RefusalError
from games.common.rate_limits import HourlyLimit
from games.models import Player
from games.models.player import name_key
from games.players import identity, names, sessions

SIGN_UPS = HourlyLimit(gettext_noop("Too many sign-ups from this address"), 300)
LOGINS = HourlyLimit(gettext_noop("Too many logins from this address"), 600)
# Names are public. With two limits, a stranger at one address cannot lock their owner out.
GUESSES_FROM_ADDRESS = HourlyLimit(gettext_noop("Too many wrong passwords"), 10)
GUESSES_AT_NAME = HourlyLimit(gettext_noop("Too many wrong passwords for this name"), 100)

# Mail addresses are not unique: refusing one would tell a stranger that it is known here.
_MOST_TRIED_PER_MAILBOX = 5
_RESEND_PERIOD = timedelta(minutes=10)


def sign_up(session: SessionBase, address: str, name: str, password: str, email: str) -> User:
    """The session's guest becomes the account, so there is nothing to merge."""
    name = names.tidy_name(name)
    SIGN_UPS.spend(address)
    try:
        return _create_account(session, name, password, email)
    except RefusalError:
        since = context.now() - _RESEND_PERIOD
        just_made = User.objects.filter(player__name=name, email=email, date_joined__gt=since)
        if just_made.exists() and (user := sender_of_resent_form(name, password, address)):
            return user
        raise


def _create_account(session: SessionBase, name: str, password: str, email: str) -> User:
    hashed = make_password(password)  # Slow, so it stays outside the transaction.
    guest = identity.current_guest(session)
    with transaction.atomic():
        guests = Player.objects.select_for_update().filter(user=None, is_deleted=False)
        player = (guests.filter(pk=guest.pk).first() if guest else None) or Player()
        user = User.objects.create(
            username=secrets.token_hex(16), password=hashed, email=email, date_joined=context.now()
        )
        player.user = user
        names.save_as(player, name)
    identity.forget_guest(session)
    return user


def authenticate(typed: str, password: str, address: str) -> User:
    with counting_guess(typed, address):
        candidates = _users_called(typed)
        if not candidates:
            make_password(password)  # An unknown mail address must take as long as a known one.
        for user in candidates:
            if user.check_password(password) and user.is_active:
                return user
        raise RefusalError("forbidden", _("That name and password do not match an account"))


def sender_of_resent_form(name: str, new_password: str, address: str) -> User | None:
    """A form that has set a password already amounts to a login, and has a login's limits.

    On a double click, the browser drops the first answer, with the cookie that it would have set.
    """
    with suppress(RefusalError):
        return authenticate(name, new_password, address)
    return None


def answers_to(user: User, typed: str) -> bool:
    return user in _users_called(typed)


def confirm_password(user: User, password: str, address: str) -> None:
    """For a change that someone who finds an open browser must not be able to make."""
    with counting_guess(user.username, address):
        if not user.check_password(password):
            raise RefusalError("forbidden", _("That is not your password"))


@contextmanager
def counting_guess(typed: str, address: str) -> Iterator[None]:
    """A block that raises counts as a wrong password, whether or not the name exists."""
    key = name_key(typed)
    LOGINS.spend(address)
    GUESSES_FROM_ADDRESS.spend((key, address))
    GUESSES_AT_NAME.spend(key)
    yield
    GUESSES_FROM_ADDRESS.refund((key, address))
    GUESSES_AT_NAME.refund(key)


def change_password(user: User, current: str, new: str, address: str) -> None:
    try:
        confirm_password(user, current, address)
    except RefusalError:
        if sender_of_resent_form(user.player.name, new, address) != user:
            raise
    set_password(user, new)


def set_password(user: User, password: str) -> None:
    """Ends every session of the user, and voids their reset links."""
    hashed, stored = make_password(password), User.objects.filter(pk=user.pk)
    if not stored.filter(password=user.password).update(password=hashed):
        # If the form was sent twice, a second hash would end the other request's session.
        user.refresh_from_db(fields=["password"])
        if user.check_password(password):
            return
        stored.update(password=hashed)
    user.password = hashed
    sessions.recheck_sockets(identity.get_or_create_for_user(user).pk)


def set_email(user: User, email: str) -> None:
    user.email = email
    user.save(update_fields=["email"])


def _users_called(typed: str) -> list[User]:
    """A name may look like a mail address, so every reading is tried."""
    found = [*User.objects.filter(player__name_key=name_key(typed))]
    found += User.objects.filter(username=typed)  # As `createsuperuser` knows them.
    if "@" in typed:
        found += User.objects.filter(email__iexact=typed).order_by("pk")[:_MOST_TRIED_PER_MAILBOX]
    return list(dict.fromkeys(found))
