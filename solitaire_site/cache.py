from typing import Any, ClassVar

from django.core.cache.backends.redis import RedisCache


class SharedRedisCache(RedisCache):
    """Under ASGI, Django makes a cache object for each request. Here they share one pool."""

    _clients: ClassVar[dict[tuple[str, ...], Any]] = {}
    _servers: list[str]

    @property
    def _cache(self) -> Any:
        servers = tuple(self._servers)
        return self._clients.get(servers) or self._clients.setdefault(servers, super()._cache)
