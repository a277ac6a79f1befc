"""Whether the session that opened a socket is still valid."""

from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session

from games.common import changes
from games.players import identity

_KEYS_A_QUERY = 900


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
