"""Daphne, with bounded buffers and a graceful stop. Daphne's own stop cancels running requests."""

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

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server, twisted_loop
from twisted.web.http import Request

from solitaire_site.middleware.asgi_types import Message, Receive, Scope, Send
from solitaire_site.server.backpressure import bound_socket_queues, wait_for_reader
from solitaire_site.server.open_files import KEPT_FROM_PAGES, KEPT_FROM_SOCKETS, OpenFiles
from solitaire_site.server.request_bodies import cap_request_bodies
from solitaire_site.server.runtime import Runtime

logger = logging.getLogger(__name__)

# Above the 4 KiB that a command may have, so that a slightly long one still gets its error.
_MAX_SOCKET_MESSAGE_BYTES = 64 * 1024
_POLL_SECONDS = 0.02


class GracefulServer(Server):  # type: ignore[misc]
    def __init__(
        self,
        application: Any,
        runtime: Runtime,
        address: str,
        port: int,
        on_ready: Callable[[], None],
    ) -> None:
        """`on_ready` is called in the event loop, once the server listens and the runtime runs."""
        self._files, self._site = OpenFiles(), application
        super().__init__(
            self._refuse_sockets_when_full,
            endpoints=build_endpoint_description_strings(host=address, port=port),
            websocket_max_message_size=_MAX_SOCKET_MESSAGE_BYTES,
            websocket_max_frame_size=_MAX_SOCKET_MESSAGE_BYTES,
            ready_callable=lambda: twisted_loop.call_soon(self._start_runtime),
            signal_handlers=False,
        )
        self._runtime, self._on_ready = runtime, on_ready
        self._ports: list[Any] = []
        self._http_channels = WeakSet[Any]()
        self._stopping: asyncio.Task[None] | None = None

    @property
    def bound_ports(self) -> list[int]:
        return [port for _, port in self.listening_addresses]

    def run(self) -> None:
        bound_socket_queues()
        cap_request_bodies()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._on_signal)
        super().run()

    def listen_success(self, port: Any) -> None:
        self._ports.append(port)
        build = port.factory.buildProtocol  # Twisted closes a connection that gets no protocol.
        port.factory.buildProtocol = lambda address: (
            build(address) if self._files.has_more_than(KEPT_FROM_PAGES) else None
        )
        super().listen_success(port)

    def protocol_connected(self, protocol: Any) -> None:
        if isinstance(protocol, Request):
            self._http_channels.add(protocol.channel)
        super().protocol_connected(protocol)

    async def handle_reply(self, protocol: Any, message: Message) -> None:
        await super().handle_reply(protocol, message)
        if message.get("more_body"):
            await wait_for_reader(protocol)

    async def _refuse_sockets_when_full(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and not self._files.has_more_than(KEPT_FROM_SOCKETS):
            await receive()
            await send({"type": "websocket.close"})
        else:
            await self._site(scope, receive, send)

    def _start_runtime(self) -> None:
        self._runtime.start()
        self._on_ready()

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        twisted_loop.call_soon_threadsafe(self._begin_stopping, signal.Signals(number).name)

    def _begin_stopping(self, cause: str) -> None:
        if self._stopping:
            _exit_now(f"a second signal, {cause}")
        logger.info("Stopping on %s", cause)
        # A thread that is stuck in the database would keep Python from exiting.
        config = self._runtime.context.config
        limit = config.stop_requests + config.stop_sockets + config.stop_threads
        watchdog = threading.Timer(limit, _exit_now, ["time is up"])
        watchdog.daemon = True
        watchdog.start()
        self._stopping = asyncio.create_task(self._finish_and_stop())

    async def _finish_and_stop(self) -> None:
        config = self._runtime.context.config
        try:
            self._runtime.context.stopping.set()
            for port in self._ports:
                port.stopListening()
            with suppress(TimeoutError):
                async with asyncio.timeout(config.stop_requests):
                    await _until(self._close_idle_http_connections)
            with suppress(TimeoutError):
                async with asyncio.timeout(config.stop_sockets):
                    while self._open():  # Again, for a socket that was still in its handshake.
                        await self._runtime.connections.close_all()
                        await asyncio.sleep(_POLL_SECONDS)
            if unfinished := self._open():
                logger.warning("Cutting off %d unfinished connections", len(unfinished))
            with suppress(TimeoutError):
                async with asyncio.timeout(config.stop_threads / 2):
                    await self._runtime.stop()
        finally:
            self.stop()

    def _close_idle_http_connections(self) -> bool:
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
