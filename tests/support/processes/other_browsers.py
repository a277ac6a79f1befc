"""Firefox and WebKitGTK as Debian packages them, driven through the W3C's two protocols.

Playwright needs its own builds of both, and Selenium needs geckodriver, which Debian lacks.
"""

import asyncio
import json
import os
import re
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect

from tests.support.processes import programs
from tests.support.processes.process import Process
from tests.support.waiting import until

_TIMEOUT_SECONDS = 90
# No name is looked up and no proxy is used, so Firefox reaches nothing but the test's server.
_FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
}


class Window(ABC):
    @abstractmethod
    async def goto(self, url: str) -> None: ...

    @abstractmethod
    async def evaluate(self, expression: str) -> Any:
        """Its value, which must be something that JSON can hold."""

    @abstractmethod
    async def perform(self, source: dict[str, Any]) -> None:
        """Run one input source's actions. Both protocols describe them alike."""

    async def wait_for(self, expression: str) -> None:
        await until(lambda: self.evaluate(f"Boolean({expression})"))

    async def press(self, keys: str) -> None:
        actions = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        await self.perform({"type": "key", "id": "keys", "actions": actions})

    async def drag(self, *selectors: str) -> None:
        """From the first element's middle to the last one's. With one element, it is a click."""
        moves = []
        for selector in selectors:
            box = await self.evaluate(
                f"document.querySelector('{selector}').getBoundingClientRect()"
            )
            x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
            moves.append({"type": "pointerMove", "x": round(x), "y": round(y)})
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        actions = [moves[0], down, *moves[1:], up]
        await self.perform({"type": "pointer", "id": "mouse", "actions": actions})


class _BidiWindow(Window):
    def __init__(self, socket: ClientConnection) -> None:
        self.context = ""
        self._socket = socket
        self._ids = count()

    async def call(self, method: str, **params: object) -> Any:
        await self._socket.send(
            json.dumps({"id": next(self._ids), "method": method, "params": params})
        )
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            answer = json.loads(await self._socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    async def goto(self, url: str) -> None:
        await self.call("browsingContext.navigate", context=self.context, url=url, wait="complete")

    async def evaluate(self, expression: str) -> Any:
        answer = await self.call(
            "script.evaluate",
            expression=f"JSON.stringify({expression})",
            target={"context": self.context},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    async def perform(self, source: dict[str, Any]) -> None:
        await self.call("input.performActions", context=self.context, actions=[source])


class _ClassicWindow(Window):
    def __init__(self, client: httpx.AsyncClient) -> None:
        self.session = "/session"
        self._client = client

    async def call(self, path: str, **body: object) -> Any:
        response = await self._client.post(self.session + path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]

    async def goto(self, url: str) -> None:
        await self.call("/url", url=url)

    async def evaluate(self, expression: str) -> Any:
        script = f"return JSON.stringify({expression})"
        return json.loads(await self.call("/execute/sync", script=script, args=[]))

    async def perform(self, source: dict[str, Any]) -> None:
        await self.call("/actions", actions=[source])


class _Firefox(Process):
    def command(self) -> list[str]:
        lines = (f'user_pref("{k}", {json.dumps(v)});\n' for k, v in _FIREFOX_PREFERENCES.items())
        (self.folder / "user.js").write_text("".join(lines))
        options = ["--headless", "--no-remote", "--remote-debugging-port", str(self.port)]
        return [programs.find_firefox(), *options, "--profile", str(self.folder)]

    def options(self) -> dict[str, Any]:
        return {**super().options(), "env": {**os.environ, "HOME": str(self.folder)}}

    def is_ready(self) -> bool:
        return "WebDriver BiDi listening" in self.log


class _Screen(Process):
    """WebKitGTK has no headless mode."""

    def command(self) -> list[str]:
        options = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1440x900x24"]
        return [programs.find_xvfb(), *options]

    @property
    def display(self) -> str:
        return "".join(f":{number}" for number in re.findall(r"^(\d+)\n", self.log, re.MULTILINE))

    def is_ready(self) -> bool:
        return bool(self.display)


class _WebKitDriver(Process):
    def __init__(self, display: str) -> None:
        super().__init__()
        self._display = display

    def command(self) -> list[str]:
        return [programs.find_webkit_driver(), "--host=127.0.0.1", f"--port={self.port}"]

    def options(self) -> dict[str, Any]:
        env = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "DISPLAY": self._display}
        return {**super().options(), "env": env}


@asynccontextmanager
async def firefox() -> AsyncIterator[Window]:
    programs.find_firefox()  # Before a folder is made for it.
    with _Firefox() as browser:
        async with connect(f"ws://127.0.0.1:{browser.port}/session", proxy=None) as socket:
            window = _BidiWindow(socket)
            await window.call("session.new", capabilities={})
            window.context = (await window.call("browsingContext.create", type="tab"))["context"]
            yield window


@asynccontextmanager
async def webkit() -> AsyncIterator[Window]:
    programs.find_webkit_driver()
    with _Screen() as screen, _WebKitDriver(screen.display) as driver:
        url = f"http://127.0.0.1:{driver.port}"
        async with httpx.AsyncClient(
            base_url=url, timeout=_TIMEOUT_SECONDS, trust_env=False
        ) as client:
            window = _ClassicWindow(client)
            window.session += "/" + (await window.call("", capabilities={}))["sessionId"]
            try:
                yield window
            finally:
                await client.delete(window.session)
