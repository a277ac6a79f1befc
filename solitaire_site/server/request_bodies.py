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

    def requestReceived(self, *line: bytes) -> None:  # noqa: N802
        # Twisted and Django both crash on a charset such as "hex", here or in a multipart body.
        # The site reads only UTF-8 and takes no uploads: without its boundary, multipart is a 400.
        if kinds := self.requestHeaders.getRawHeaders(b"content-type"):
            self.requestHeaders.setRawHeaders(b"content-type", [kinds[0].partition(b";")[0]])
        super().requestReceived(*line)


def cap_request_bodies() -> None:
    http_protocol.WebRequest = _CappedRequest  # Daphne has no setting for its request class.
