"""A network between a client and a server on loopback, which can be slow, silent or cut."""

import asyncio
from contextlib import suppress
from typing import Self


class Link:
    def __init__(self, server_port: int, round_trip: float = 0) -> None:
        self.round_trip = round_trip
        self.loses_answers = False
        self.is_silent = False  # It drops packets both ways, and closes nothing.
        self.passes_websockets = True
        self._server_port = server_port
        self._is_cut = False
        self._writers: set[asyncio.StreamWriter] = set()

    async def __aenter__(self) -> Self:
        self._listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.port = self._listener.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *exception: object) -> None:
        self.cut()
        self._listener.close()

    def cut(self) -> None:
        self._is_cut = True
        for writer in self._writers:
            writer.transport.abort()
        self._writers.clear()

    def mend(self) -> None:
        self._is_cut = self.loses_answers = self.is_silent = False

    async def _connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            if not self._is_cut:
                far_reader, far_writer = await asyncio.open_connection(
                    "127.0.0.1", self._server_port
                )
                self._writers |= {writer, far_writer}
                await asyncio.gather(
                    self._carry(reader, far_writer, is_answer=False),
                    self._carry(far_reader, writer, is_answer=True),
                )
        writer.close()

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, *, is_answer: bool
    ) -> None:
        loop = asyncio.get_running_loop()

        def deliver(data: bytes) -> None:
            if not writer.is_closing():
                writer.write(data)

        with suppress(OSError):
            while data := await reader.read(65536):
                if not self.passes_websockets:  # As a proxy that does not forward this header.
                    data = data.replace(b"Upgrade: websocket\r\n", b"")
                if not (self.is_silent or (is_answer and self.loses_answers)):
                    loop.call_later(self.round_trip / 2, deliver, data)
        loop.call_later(self.round_trip / 2, writer.close)
