"""Counts and times requests for the metrics, and writes the access log if it is on."""

import logging
import time
from urllib.parse import quote

from games.common import context
from solitaire_site.middleware.asgi_types import Application, Message, Receive, Scope, Send

logger = logging.getLogger("solitaire_site.access")

_CLIENT_LEFT = 499  # As nginx writes it.


def with_access_log(application: Application) -> Application:
    async def recorded(scope: Scope, receive: Receive, send: Send) -> None:
        began, status = time.perf_counter(), _CLIENT_LEFT

        async def send_and_note(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await application(scope, receive, send_and_note)
        except Exception:
            status = 500
            raise
        finally:
            seconds = time.perf_counter() - began
            metrics = context.current().metrics
            metrics.requests.labels(status).inc()
            metrics.request_seconds.observe(seconds)
            log_request(scope, f"{status} {seconds * 1000:.0f}ms")

    return recorded


def log_request(scope: Scope, outcome: str) -> None:
    """No query string, which may hold anything. The path is quoted, so it cannot forge a line."""
    if logger.isEnabledFor(logging.INFO):
        address = (scope.get("client") or ["-"])[0]
        logger.info(
            "%s %s %s %s", address, scope.get("method", "GET"), quote(scope["path"]), outcome
        )
