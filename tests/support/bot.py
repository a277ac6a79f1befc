"""A player without a browser: the JSON API over HTTP, and the game socket."""

import asyncio
import json
import secrets
from collections import deque
from collections.abc import Iterable, Mapping
from typing import Any, Self

import httpx
from websockets.asyncio.client import ClientConnection, connect

Message = dict[str, Any]

_TIMEOUT_SECONDS = 30


class Tab:
    """One socket on one game."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.state: Message = {}  # The newest state received.
        self.received: list[Message] = []
        self.unasked: deque[Message] = deque()  # What arrived during a wait for an answer.

    async def receive(self) -> Message:
        return self.unasked.popleft() if self.unasked else await self._read()

    async def send(self, do: str, **fields: object) -> str:
        """Send a command, by default on the newest state and with a new id. Returns the id."""
        command = {"id": secrets.token_hex(8), "version": self.state.get("version", 0), "do": do}
        command |= fields
        await self.socket.send(json.dumps(command))
        return str(command["id"])

    async def answer_to(self, command_id: str) -> Message:
        while (message := await self._read()).get("reply_to") != command_id:
            self.unasked.append(message)
        return message

    async def ask(self, do: str, **fields: object) -> Message:
        return await self.answer_to(await self.send(do, **fields))

    async def play(self, moves: str | Iterable[str]) -> Message:
        """Make every move, each of which must be accepted. Returns the last state."""
        for move in moves.split() if isinstance(moves, str) else moves:
            answer = await self.ask(move)
            assert answer["type"] == "state", f"{move} was refused: {answer}"
        return self.state

    async def reach(self, version: int) -> Message:
        """Wait, without asking, until the server has pushed this version or a later one."""
        while self.state["version"] < version:
            await self._read()
        return self.state

    async def _read(self) -> Message:
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            message: Message = json.loads(await self.socket.recv())
        self.received.append(message)
        if message["type"] == "state":
            self.state = message
        return message


class Bot:
    """A visitor with their own cookies, or with those of a browser or another bot."""

    def __init__(
        self,
        url: str,
        cookies: Mapping[str, str] | None = None,
        transport: httpx.AsyncBaseTransport | None = None,
    ) -> None:
        self.url = url
        self.cookies = {"csrftoken": secrets.token_hex(16), **(cookies or {})}
        # Plain HTTP on loopback: no proxy, and no time spent loading certificates.
        self._http = httpx.AsyncClient(
            base_url=url,
            timeout=_TIMEOUT_SECONDS,
            trust_env=False,
            verify=False,
            transport=transport,
        )
        self._sockets: list[ClientConnection] = []

    async def get(self, path: str) -> httpx.Response:
        return await self.request("GET", path)

    async def post(self, path: str, body: object) -> httpx.Response:
        return await self.request("POST", path, json=body)

    async def request(self, method: str, path: str, **options: Any) -> httpx.Response:
        headers = {"Cookie": self._cookie_header(), "X-CSRFToken": self.cookies["csrftoken"]}
        headers |= options.pop("headers", {})
        response = await self._http.request(method, path, headers=headers, **options)
        self.cookies |= dict(response.cookies)
        return response

    async def start(self, variant: str | None = None, **body: object) -> Message:
        """Start or resume a game: `start("penta", number="1")` or `start(deal=code)`."""
        response = await self.post("/api/games", {"variant": variant, **body} if variant else body)
        assert response.status_code == 200, response.text
        state: Message = response.json()
        return state

    async def connect(self, path: str, **options: Any) -> ClientConnection:
        socket = await self._open_socket(path, **options)
        self._sockets.append(socket)
        return socket

    async def _open_socket(self, path: str, **options: Any) -> ClientConnection:
        return await connect(
            self.url.replace("http", "ws", 1) + path,
            additional_headers={"Cookie": self._cookie_header()},
            open_timeout=_TIMEOUT_SECONDS,
            max_queue=None,  # Unread messages must not hold up the closing handshake.
            proxy=None,
            **options,
        )

    async def open(self, game: str, **options: Any) -> Tab:
        """Open a socket on a game, and read its first message."""
        tab = Tab(await self.connect(f"/ws/games/{game}", **options))
        await tab.receive()
        return tab

    async def sit(self, variant: str | None = None, **body: object) -> Tab:
        """Start a game and open it."""
        return await self.open((await self.start(variant, **body))["game"])

    async def play(self, game: str, moves: str | Iterable[str]) -> Message:
        """Play a line on a socket of its own. Returns the last state."""
        tab = await self.open(game)
        async with tab.socket:
            return await tab.play(moves)

    async def close(self) -> None:
        await asyncio.gather(self._http.aclose(), *(socket.close() for socket in self._sockets))

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    def _cookie_header(self) -> str:
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())


async def close_code(tab: Tab) -> int | None:
    await asyncio.wait_for(tab.socket.wait_closed(), 20)
    return tab.socket.close_code
