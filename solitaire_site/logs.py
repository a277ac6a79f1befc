"""Keeps the log brief, and free of secrets whoever wrote the line."""

import logging
import re
from urllib.parse import unquote

from django.conf import settings
from django.db import OperationalError

_HIDDEN = "[hidden]"
_SHORTEST_SECRET = 8  # Hiding a shorter one would blank out common words, and so give it away.
_URL_PASSWORD = re.compile(r"(://[^/\s:@]*:)(\S+)(?=@)")
# Each keeps its first group and hides the rest.
_SECRET_SHAPES = (
    _URL_PASSWORD,
    re.compile(r"(/account/reset/)[^\s'\"]+"),
    re.compile(r"(?m)^((?:DETAIL|CONTEXT): +).*"),  # PostgreSQL quotes the row that it refused.
    re.compile(r"()[0-9a-z]{32,}"),  # A session key, a reset token or a sealed seed.
    re.compile(r"()(?:\b[2-9TJQKA][CDHS]\b[ ,'\"]*){5,}"),  # A stock.
)


class NoTracebackForRefusals(logging.Filter):
    """A refused request, or a job that an outage cut off, is no crash. One line says enough."""

    def filter(self, record: logging.LogRecord) -> bool:
        cause = record.exc_info[1] if record.exc_info else None
        is_cut_off = record.name == "django_tasks" and isinstance(cause, OperationalError)
        if is_cut_off or record.name.startswith("django.security."):
            record.exc_info = None
        return True


class RedactingFormatter(logging.Formatter):
    """Works on the finished text, since a secret is as likely to be in a traceback."""

    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record))


def without_secrets(text: str) -> str:
    for secret in _configured_secrets():
        text = text.replace(secret, _HIDDEN)
    for shape in _SECRET_SHAPES:
        text = shape.sub(rf"\1{_HIDDEN}", text)
    return text


def _configured_secrets() -> list[str]:
    redis = _URL_PASSWORD.search(settings.REDIS_URL)
    secrets = (
        settings.SECRET_KEY,
        settings.METRICS_TOKEN,
        settings.EMAIL_HOST_PASSWORD,
        str(settings.DATABASES["default"].get("PASSWORD", "")),
        unquote(redis[2]) if redis else "",
    )
    return [secret for secret in secrets if len(secret) >= _SHORTEST_SECRET]
