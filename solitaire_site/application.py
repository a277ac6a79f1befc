"""Builds the ASGI application around a runtime. Import it only after Django is set up."""

from typing import Any

from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from channels.sessions import CookieMiddleware
from django.conf import settings
from django.urls import re_path
from django.utils import translation

from games.common import context
from games.hints.consumers import GameConsumerWithHints
from games.inbox.consumers import InboxConsumer
from games.inbox.unread_counts import UnreadCounts
from games.languages.choice import language_from_headers
from games.races.consumers import RaceConsumer
from games.rankings.consumers import DealConsumer
from games.sockets.origins import is_own_origin
from games.tournaments.consumers import TournamentConsumer
from solitaire_site.middleware.access_log import log_request, with_access_log
from solitaire_site.middleware.asgi_types import Application, Receive, Scope, Send, header
from solitaire_site.middleware.content_policy import with_content_policy
from solitaire_site.middleware.handler import Handler
from solitaire_site.middleware.proxies import as_sent_by_client
from solitaire_site.middleware.static_files import with_static_files
from solitaire_site.server.closed_sockets import ignoring_closed_sockets
from solitaire_site.server.runtime import Runtime


def create_application(runtime: Runtime) -> Application:
    pages = with_access_log(with_content_policy(with_static_files(Handler())))
    routes = {"http": pages, "websocket": ignoring_closed_sockets(_sockets(runtime))}

    async def application(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] not in routes:
            raise ValueError(f"The site does not handle {scope['type']} events")
        with context.use(runtime.context):
            await routes[scope["type"]](
                as_sent_by_client(scope, settings.TRUSTED_PROXIES), receive, send
            )

    return application


def _sockets(runtime: Runtime) -> Application:
    def route(consumer: Any, **state: object) -> Any:
        handler = consumer.as_asgi(connections=runtime.connections, **state)
        return re_path(rf"^ws/{consumer.kind}s/(?P<code>[^/]+)/?$", handler)

    inbox: Any = InboxConsumer.as_asgi(
        connections=runtime.connections, rooms=runtime.rooms, counts=UnreadCounts()
    )
    deny: Any = WebsocketDenier.as_asgi()
    patterns = [
        route(GameConsumerWithHints, games=runtime.games),
        route(RaceConsumer, rooms=runtime.rooms),
        route(DealConsumer, rooms=runtime.rooms),
        re_path(r"^ws/inbox/?$", inbox, {"code": ""}),  # The session says whose it is.
        route(TournamentConsumer, rooms=runtime.rooms),
        re_path("", deny),
    ]
    accept: Any = CookieMiddleware(URLRouter(patterns))

    async def sockets(scope: Scope, receive: Receive, send: Send) -> None:
        log_request(scope, "websocket")
        is_allowed = is_own_origin(header(scope, b"origin") or None, header(scope, b"host"))
        headers = header(scope, b"cookie"), header(scope, b"accept-language")
        with translation.override(language_from_headers(*headers)):
            await (accept if is_allowed else deny)(scope, receive, send)

    return sockets
