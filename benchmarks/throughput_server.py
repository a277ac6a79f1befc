"""`solitaire serve --port N`, with a stock Channels echo consumer added at /ws/echo."""

import os
import sys
from typing import Any

import django
from channels.generic.websocket import AsyncJsonWebsocketConsumer


class Echo(AsyncJsonWebsocketConsumer):
    async def receive_json(self, content: Any, **kwargs: Any) -> None:
        await self.send_json(content)


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "solitaire_site.settings"
    django.setup()
    from games.common.context import Config
    from solitaire_site.application import create_application
    from solitaire_site.commands.serve import run_server
    from solitaire_site.server.runtime import Runtime

    runtime = Runtime(Config())
    site = create_application(runtime)
    echo: Any = Echo.as_asgi()

    async def application(scope: Any, receive: Any, send: Any) -> None:
        await (echo if scope["path"] == "/ws/echo" else site)(scope, receive, send)

    run_server(application, runtime, "127.0.0.1", int(sys.argv[-1]))


if __name__ == "__main__":
    main()
