"""The entry point for an ASGI server other than `solitaire serve`."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire_site.settings")
django.setup(set_prefix=False)

from games.common.context import Config  # noqa: E402
from solitaire_site.application import create_application  # noqa: E402
from solitaire_site.middleware.asgi_types import Receive, Scope, Send  # noqa: E402
from solitaire_site.server.backpressure import bound_socket_queues  # noqa: E402
from solitaire_site.server.runtime import Runtime  # noqa: E402

_runtime = Runtime(Config())
_site = create_application(_runtime)


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    """Daphne sends no start-up event, so the first request starts the runtime."""
    bound_socket_queues()
    _runtime.start()
    await _site(scope, receive, send)
