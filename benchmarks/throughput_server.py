"""The `solitaire` command, with a stock Channels echo consumer added at /ws/echo."""

import os
from typing import Any

from channels.generic.websocket import AsyncJsonWebsocketConsumer


class Echo(AsyncJsonWebsocketConsumer):
    async def receive_json(self, content: Any, **kwargs: Any) -> None:
        await self.send_json(content)


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "solitaire_site.settings"
    from solitaire_site import asgi, cli

    site: Any = asgi.router.application_mapping["websocket"]
    echo: Any = Echo.as_asgi()

    async def sockets(scope: Any, receive: Any, send: Any) -> None:
        await (echo if scope["path"] == "/ws/echo" else site)(scope, receive, send)

    asgi.router.application_mapping["websocket"] = sockets
    cli.main()


if __name__ == "__main__":
    main()
