"""Daphne queues without limit in both directions. This bounds what one client can hold."""

import asyncio
import time
from typing import Any

from daphne.ws_protocol import WebSocketFactory, WebSocketProtocol

MOST_UNSENT_BYTES = 2 * 1024 * 1024  # Room for the answers to a whole burst of commands.
_MOST_WAITING_FRAMES = 32
_MOST_STALLED_SECONDS = 60


class _BoundedProtocol(WebSocketProtocol):  # type: ignore[misc]
    """Stops reading from a client that is ahead, and drops one that has stopped reading."""

    transport: Any
    _unsent: int | None = None  # Counts from when Twisted's own buffer filled up.
    _is_reading = True

    def onOpen(self) -> None:  # noqa: N802
        self.transport.unregisterProducer()  # The HTTP channel that the socket began as.
        self.transport.registerProducer(self, True)
        super().onOpen()

    def onMessage(self, payload: bytes, isBinary: bool) -> None:  # noqa: N802, N803
        super().onMessage(payload, isBinary)
        self._regulate()

    def serverSend(self, content: Any, binary: bool = False) -> None:  # noqa: N802
        if self._unsent is not None:
            self._unsent += len(content)
            if self._unsent > MOST_UNSENT_BYTES:
                self.dropConnection(abort=True)
                return
        super().serverSend(content, binary)
        self._regulate()  # Every frame is answered, so this is also where a queue has shrunk.

    def pauseProducing(self) -> None:  # noqa: N802
        self._unsent = self._unsent or 0

    def resumeProducing(self) -> None:  # noqa: N802
        self._unsent = None
        self._regulate()

    def stopProducing(self) -> None:  # noqa: N802
        """Twisted asks this of a producer as the connection ends. `onClose` does the work."""

    def _regulate(self) -> None:
        has_room = self._unsent is None and self.application_queue.qsize() < _MOST_WAITING_FRAMES
        if has_room != self._is_reading:
            self._is_reading = has_room
            (self.transport.resumeProducing if has_room else self.transport.pauseProducing)()


def bound_socket_queues() -> None:
    WebSocketFactory.protocol = _BoundedProtocol  # Daphne has no setting for it.


async def wait_for_reader(request: Any) -> None:
    """Pauses a streamed response while its client is behind, and drops one that has stopped."""
    deadline = time.monotonic() + _MOST_STALLED_SECONDS
    while request.channel and request.channel._waitingForTransport:
        if time.monotonic() > deadline:
            request.channel.transport.abortConnection()
            return
        await asyncio.sleep(0.01)
