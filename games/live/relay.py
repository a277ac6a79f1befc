"""Tells other servers what has changed, through the channel layer.

A message holds only versions and topics, so losing one only causes a delay.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from channels.layers import get_channel_layer
from redis import RedisError

logger = logging.getLogger(__name__)

_GROUP = "servers"
_PAUSE_SECONDS = 0.02  # Changes within this time share one message.
_TIMEOUT_SECONDS = 2  # A Redis that hangs must not stop the sweep, which subscribes.
_LAYER_ERRORS = (RedisError, OSError)  # TimeoutError is an OSError.


class Relay:
    def __init__(
        self,
        on_changes: Callable[[dict[str, int]], None],
        on_topic: Callable[[str], None],
    ) -> None:
        layer = get_channel_layer()
        assert layer is not None
        self._layer = layer
        self._on_changes = on_changes
        self._on_topic = on_topic
        self._unsent: dict[str, int] = {}
        self._topics: set[str] = set()
        self._sending: asyncio.Task[None] | None = None
        self._receiving: asyncio.Task[None] | None = None
        self._channel: str | None = None

    def announce(self, game_code: str, version: int) -> None:
        self._unsent[game_code] = version
        self._send_soon()

    def announce_topic(self, topic: str) -> None:
        self._topics.add(topic)
        self._send_soon()

    def _send_soon(self) -> None:
        if self._sending is None or self._sending.done():
            self._sending = asyncio.create_task(self._send())

    async def subscribe(self) -> None:
        """Call regularly: it retries after an outage and renews an expiring membership."""
        try:
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                self._channel = self._channel or await self._layer.new_channel()
                await self._layer.group_add(_GROUP, self._channel)
        except _LAYER_ERRORS as error:
            logger.warning("Cannot listen to other servers: %r", error)
        else:
            self._receiving = self._receiving or asyncio.create_task(self._receive(self._channel))

    async def stop(self) -> None:
        """Sends what is waiting, so that other servers hear of this one's last moves."""
        with suppress(*_LAYER_ERRORS):
            async with asyncio.timeout(_TIMEOUT_SECONDS / 2):
                if self._sending:
                    await self._sending
                if self._channel:
                    await self._layer.group_discard(_GROUP, self._channel)
        if self._receiving:
            self._receiving.cancel()

    async def _send(self) -> None:
        while self._unsent or self._topics:
            message = {
                "versions": self._unsent,
                "topics": list(self._topics),
                "from": self._channel,
            }
            self._unsent, self._topics = {}, set()
            try:
                async with asyncio.timeout(_TIMEOUT_SECONDS):
                    await self._layer.group_send(_GROUP, {"type": "changed", **message})
            except _LAYER_ERRORS as error:
                logger.warning("Cannot tell other servers of changes: %r", error)
                await asyncio.sleep(1)
            await asyncio.sleep(_PAUSE_SECONDS)

    async def _receive(self, channel: str) -> None:
        while True:
            try:
                message = await self._layer.receive(channel)
                if message["from"] != channel:
                    for topic in message["topics"]:
                        self._on_topic(topic)
                    self._on_changes(message["versions"])
            except Exception as error:  # Nothing would start this task again.
                logger.warning("Cannot read another server's message: %r", error)
                await asyncio.sleep(_PAUSE_SECONDS)
