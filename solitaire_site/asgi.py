import os
from typing import Any

from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "solitaire_site.settings")
_pages = get_asgi_application()  # Sets Django up, which the imports below need.

from games.services.hall import the_hall  # noqa: E402
from games.sockets import routing  # noqa: E402
from solitaire_site.content_policy import with_content_policy  # noqa: E402
from solitaire_site.forwarding import as_sent_by_client  # noqa: E402
from solitaire_site.static_files import with_static_files  # noqa: E402
from solitaire_site.traffic import log_request, with_traffic_record  # noqa: E402

_http = with_traffic_record(with_content_policy(with_static_files(_pages)))
router = ProtocolTypeRouter({"http": _http, "websocket": routing.application})


async def application(scope: Any, receive: Any, send: Any) -> None:
    the_hall()  # Under a server other than `solitaire serve`, the first request opens it.
    scope = as_sent_by_client(scope, settings.TRUSTED_PROXIES)
    if scope["type"] == "websocket":
        log_request(scope, "websocket")
    await router(scope, receive, send)
