"""The Content-Security-Policy. Added outside Django, so that static files have it too."""

import re

from django.conf import settings
from django.http.request import split_domain_port, validate_host

from solitaire_site.middleware.asgi_types import Application, Message, Receive, Scope, Send, header

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "connect-src 'self'"
)
_HOST_SOURCE = re.compile(r"[a-z0-9.-]+(:[0-9]+)?")  # A policy cannot name an IPv6 address.
_SCRIPTS_AND_STYLES = (b"text/javascript", b"text/css")


def with_content_policy(application: Application) -> Application:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start" and _needs_policy(scope, message):
                added = (b"Content-Security-Policy", policy_for(scope).encode())
                message = message | {"headers": [*message.get("headers", ()), added]}
            await send(message)

        await application(scope, receive, send_with_policy)

    return guarded


def policy_for(scope: Scope) -> str:
    """Safari does not count the page's own websockets as 'self', so they are spelled out."""
    host = header(scope, b"host").lower()
    is_ours = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    if not (is_ours and _HOST_SOURCE.fullmatch(host)):
        return _POLICY
    # What arrives as http may have been https at a proxy that the site was not told of.
    schemes = ("wss",) if scope.get("scheme") == "https" else ("ws", "wss")
    return " ".join((_POLICY, *(f"{scheme}://{host}" for scheme in schemes)))


def _needs_policy(scope: Scope, start: Message) -> bool:
    """A page's own policy governs its scripts and styles. On them it would only add bytes."""
    if scope["path"] == "/service-worker.js":  # It belongs to no page.
        return True
    is_script_or_style = any(
        name.lower() == b"content-type" and value.startswith(_SCRIPTS_AND_STYLES)
        for name, value in start.get("headers", ())
    )
    return not is_script_or_style and not _is_debug_page(start)


def _is_debug_page(start: Message) -> bool:
    """Django's own error pages are made of inline styles and scripts."""
    return bool(settings.DEBUG and start["status"] in (404, 500))
