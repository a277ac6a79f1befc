"""Which pages may open a socket."""

from contextlib import suppress
from urllib.parse import urlsplit

from django.conf import settings
from django.http.request import split_domain_port, validate_host

from games.common import proxy_faults


def is_own_origin(origin: str | None, host: str) -> bool:
    """Channels' validator refuses bots, which send no Origin, and accepts any port."""
    if not validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS):
        return False
    if origin is None or origin in settings.CSRF_TRUSTED_ORIGINS:
        return True
    with suppress(ValueError):
        if urlsplit(origin).netloc.lower() == host.lower():
            return True
    proxy_faults.explain_origin(origin, host)
    return False
