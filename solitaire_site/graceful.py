"""Daphne, with a stop that lets work in hand finish. Daphne's own cancels it."""

import asyncio
import logging
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any
from weakref import WeakSet

from daphne.server import Server, twisted_loop
from twisted.web.http import Request

from games.services.solving import patience
from games.sockets import attendance

logger = logging.getLogger(__name__)

REQUEST_SECONDS = 10
SOCKET_SECONDS = 5
EXIT_SECONDS = 3
_POLL_SECONDS = 0.02


class GracefulServer(Server):  # type: ignore[misc]
    def __init__(self, application: Any, **options: Any) -> None:
        super().__init__(application, signal_handlers=False, **options)
        self._ports: list[Any] = []
        self._http_channels = WeakSet[Any]()
        self._stopping: asyncio.Task[None] | None = None

    def run(self) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._on_signal)
        super().run()

    def listen_success(self, port: Any) -> None:
        self._ports.append(port)
        super().listen_success(port)

    def protocol_connected(self, protocol: Any) -> None:
        if isinstance(protocol, Request):
            self._http_channels.add(protocol.channel)
        super().protocol_connected(protocol)

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        twisted_loop.call_soon_threadsafe(self._begin_stopping, signal.Signals(number).name)

    def _begin_stopping(self, cause: str) -> None:
        if self._stopping:
            _exit_now(f"a second signal, {cause}")
        logger.info("Stopping on %s", cause)
        # A thread that is stuck in the database would keep Python from exiting.
        limit = REQUEST_SECONDS + SOCKET_SECONDS + EXIT_SECONDS
        watchdog = threading.Timer(limit, _exit_now, ["time is up"])
        watchdog.daemon = True
        watchdog.start()
        self._stopping = asyncio.create_task(self._finish_and_stop())

    async def _finish_and_stop(self) -> None:
        try:
            patience.stopping.set()
            for port in self._ports:
                port.stopListening()
            with suppress(TimeoutError):
                async with asyncio.timeout(REQUEST_SECONDS):
                    await _until(self._hang_up_on_answered)
            with suppress(TimeoutError):
                async with asyncio.timeout(SOCKET_SECONDS):
                    while self._open():  # Again, for a socket that was still shaking hands.
                        await attendance.close_all()
                        await asyncio.sleep(_POLL_SECONDS)
            if unfinished := self._open():
                logger.warning("Cutting off %d unfinished connections", len(unfinished))
        finally:
            self.stop()

    def _hang_up_on_answered(self) -> bool:
        """Close kept-alive connections. True once every answer has left this process."""
        idle = [each for each in self._http_channels if not each.requests]
        for channel in idle:
            channel.loseConnection()  # After what is buffered has been sent.
        is_sending = any(channel.transport.connected for channel in idle)
        return not is_sending and not any(isinstance(each, Request) for each in self._open())

    def _open(self) -> list[Any]:
        return [each for each, details in self.connections.items() if "disconnected" not in details]


async def _until(is_done: Callable[[], bool]) -> None:
    while not is_done():  # noqa: ASYNC110 (Daphne has no event to wait for.)
        await asyncio.sleep(_POLL_SECONDS)


def _exit_now(reason: str) -> None:
    """Loses nothing that was answered: an answer follows its commit."""
    logger.warning("Stopped at once: %s", reason)
    os._exit(0)
