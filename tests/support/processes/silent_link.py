"""A link that can stop carrying data without closing anything, as when a router forgets a route."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from tests.support.processes.link import Link


class SilentLink(Link):
    def __init__(self, server_port: int) -> None:
        super().__init__(server_port)
        self._released = asyncio.Event()  # Shared by the connections made since the last silence.

    @contextmanager
    def silenced(self) -> Iterator[None]:
        """Open connections carry nothing more, and are closed after the block. New ones work."""
        released, self._released = self._released, asyncio.Event()
        try:
            yield
        finally:
            released.set()

    async def _carry(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, *, is_answer: bool
    ) -> None:
        released = self._released
        with suppress(OSError):
            while (data := await reader.read(65536)) and released is self._released:
                writer.write(data)
        if released is not self._released:
            await released.wait()
        writer.close()
