"""The whole site in the test's own process: pages through ASGI, sockets through Channels."""

from contextlib import suppress
from pathlib import Path

import httpx
from channels.testing import WebsocketCommunicator
from django.db import connection
from websockets import ConnectionClosed, Headers, InvalidStatus, Response

from solitaire_site.application import create_application
from tests.support.bot import Bot
from tests.support.site_data import SiteData


class LocalSite:
    url = "http://testserver"

    def __init__(self, runtime):
        self.runtime = runtime
        self.application = create_application(runtime)
        self.data = SiteData(Path(connection.settings_dict["NAME"]))


class LocalBot(Bot):
    def __init__(self, site, cookies):
        super().__init__(site.url, cookies, httpx.ASGITransport(site.application))
        self._application = site.application

    async def _open_socket(self, path, origin=None):
        headers = {"host": "testserver", "cookie": self._cookie_header(), "origin": origin}
        given = [(name.encode(), value.encode()) for name, value in headers.items() if value]
        communicator = WebsocketCommunicator(self._application, path, given)
        is_accepted, _ = await communicator.connect(timeout=30)
        if not is_accepted:
            await communicator.disconnect(timeout=30)
            raise InvalidStatus(Response(403, "Forbidden", Headers()))
        return LocalSocket(communicator)


class LocalSocket:
    """A communicator, with the methods of a `websockets` client that the tests use."""

    close_code = None

    def __init__(self, communicator):
        self._communicator = communicator

    async def send(self, frame):
        kind = "text" if isinstance(frame, str) else "bytes"
        await self._communicator.send_input({"type": "websocket.receive", kind: frame})

    async def recv(self):
        if self.close_code is None:
            # The communicator's own methods end the consumer when a wait times out.
            message = await self._communicator.output_queue.get()
            if message["type"] == "websocket.send":
                return message["text"]
            await self.close(message["code"])
        raise ConnectionClosed(None, None)

    async def wait_closed(self):
        with suppress(ConnectionClosed):
            while True:
                await self.recv()

    async def close(self, code=1000):
        if self.close_code is None:
            self.close_code = code
            await self._communicator.disconnect(code, timeout=30)

    async def __aenter__(self):
        return self

    async def __aexit__(self, *exception):
        await self.close()
