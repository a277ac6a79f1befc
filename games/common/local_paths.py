"""Checks an address that a link asks a page to go on to."""

from django.utils.http import url_has_allowed_host_and_scheme

_MAX_LENGTH = 500


def local_path(text: str) -> str:
    """The text if it is a path on this site, or else an empty string."""
    is_path = text.startswith("/") and text.isprintable() and len(text) <= _MAX_LENGTH
    return text if is_path and url_has_allowed_host_and_scheme(text, allowed_hosts=None) else ""
