"""The session engine, its cookies, and whether the session that opened a socket is still valid."""

from collections.abc import Mapping

from django.conf import settings
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.models import Session
from django.utils.crypto import salted_hmac

from games.common import changes
from games.common.errors import OUTAGES
from games.players import identity

_KEYS_A_QUERY = 900


class SessionStore(db.SessionStore):
    def save(self, must_create: bool = False) -> None:
        try:
            super().save(must_create)
        except UpdateError as error:  # Django reports an outage as a session that has ended.
            if isinstance(error.__context__, OUTAGES):
                raise error.__context__ from None
            raise

    def _validate_session_key(self, key: str | None) -> bool:
        """A damaged cookie is no session. Django would pass a NUL on, and PostgreSQL raise."""
        return key is not None and len(key) >= 8 and key.isalnum()


def own_cookie_name() -> str:
    """Cookies ignore ports, so another app on the host can overwrite `sessionid`. Not this one."""
    return f"hall-{salted_hmac('cookie name', '').hexdigest()[:8]}"


def session_of(cookies: Mapping[str, str]) -> SessionStore:
    """`sessionid` comes first while it names a session, because programs send only that."""
    shared = SessionStore(cookies.get(settings.SESSION_COOKIE_NAME))
    own = SessionStore(cookies.get(own_cookie_name()))
    if own.session_key in (None, shared.session_key):
        return shared
    return shared if shared.session_key and shared.exists(shared.session_key) else own


def player_of_key(key: str | None) -> int | None:
    return identity.player_id(SessionStore(key))


def ended_keys(keys: set[str | None]) -> set[str | None]:
    listed, gone = list(keys), set(keys)
    for start in range(0, len(listed), _KEYS_A_QUERY):
        found = Session.objects.filter(pk__in=listed[start : start + _KEYS_A_QUERY])
        gone.difference_update(found.values_list("pk", flat=True))
    return gone


def recheck_sockets(player_id: int | None) -> None:
    """Call once some of a player's sessions have ended. Every server then closes their sockets."""
    if player_id:
        changes.publish("player", str(player_id))
