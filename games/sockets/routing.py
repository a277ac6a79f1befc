"""Socket routes, behind a check of the Origin header."""

from typing import Any
from urllib.parse import urlsplit

from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from channels.sessions import SessionMiddlewareStack
from django.conf import settings
from django.http.request import split_domain_port, validate_host
from django.urls import re_path

from games.sockets.backpressure import bound_socket_queues
from games.sockets.game_consumer import GameConsumer
from games.sockets.room_consumer import DealConsumer, RaceConsumer

bound_socket_queues()

# Django's stubs know re_path only as a route to a view, hence Any.
_deny: Any = WebsocketDenier.as_asgi()
_consumers: dict[str, Any] = {"games": GameConsumer, "races": RaceConsumer, "deals": DealConsumer}
_patterns: list[Any] = [
    *(re_path(rf"^ws/{kind}/(?P<code>[^/]+)/?$", c.as_asgi()) for kind, c in _consumers.items()),
    re_path(r"", _deny),
]
_routes: Any = SessionMiddlewareStack(URLRouter(_patterns))


async def application(scope: Any, receive: Any, send: Any) -> None:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    is_welcome = is_own_origin(headers.get("origin"), headers.get("host", ""))
    await (_routes if is_welcome else _deny)(scope, receive, send)


def is_own_origin(origin: str | None, host: str) -> bool:
    """Channels' validator refuses bots, which send no Origin, and accepts any port."""
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    if origin is None or origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    try:
        return urlsplit(origin).netloc.lower() == host.lower()
    except ValueError:
        return False
