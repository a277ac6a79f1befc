import logging


class NoTracebackForRefusals(logging.Filter):
    """Django logs a request that it refuses as if it had crashed. One line says enough."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.name.startswith("django.security."):
            record.exc_info = None
        return True
