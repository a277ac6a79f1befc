"""Names the two usual faults of a proxy's set-up, for the visitor and in the operator's log."""

import logging

from django.utils.translation import gettext, gettext_noop

logger = logging.getLogger(__name__)

_MOST_QUOTED = 100


def explain_origin(origin: str, served_as: str) -> str:
    """For a request whose page is not at the address that the server was asked for."""
    message = gettext_noop(
        "The page is at %(origin)s, but the server was asked for %(served_as)s. "
        "A proxy must pass the Host header on with its port, and be counted in SOLITAIRE_PROXIES. "
        "Or else add the page's address to CSRF_TRUSTED_ORIGINS"
    )
    values = {"origin": repr(origin[:_MOST_QUOTED]), "served_as": repr(served_as)}
    logger.warning(message, values)
    return gettext(message) % values


def log_missing_websockets() -> None:
    logger.warning(
        "A visitor gets pages but no websocket. If that happens to everyone, make the proxy pass "
        "websockets (the Upgrade and Connection headers) for /ws/"
    )
