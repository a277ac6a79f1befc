"""Daphne holds a whole request body in memory before Django can refuse it as too large."""

from typing import Any

from daphne import http_protocol
from django.conf import settings


class _CappedRequest(http_protocol.WebRequest):  # type: ignore[misc]
    """Keeps one byte more than the limit, which is enough for Django to answer 413."""

    content: Any

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        room = settings.DATA_UPLOAD_MAX_MEMORY_SIZE + 1 - self.content.tell()
        self.content.write(data[:room])


def cap_request_bodies() -> None:
    http_protocol.WebRequest = _CappedRequest  # Daphne has no setting for its request class.
