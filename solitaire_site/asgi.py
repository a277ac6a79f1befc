import os
from typing import Any

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire_site.settings")
_pages = get_asgi_application()  # Sets Django up, which the imports below need.

from games.services.hall import the_hall  # noqa: E402
from games.sockets import routing  # noqa: E402
from solitaire_site.static_files import with_static_files  # noqa: E402

router = ProtocolTypeRouter({"http": with_static_files(_pages), "websocket": routing.application})


async def application(scope: Any, receive: Any, send: Any) -> None:
    the_hall()  # Under a server other than `solitaire serve`, the first request opens it.
    await router(scope, receive, send)
