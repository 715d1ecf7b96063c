"""The cache behind the rate limits, which must not take the site down with Redis."""

from contextlib import suppress
from functools import cache
from typing import Any

from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import Redis, RedisError

from campaigns.live.outage import CLIENT_OPTIONS, Outage


@cache
def _shared(url: str, prefix: str) -> tuple[RedisCache, Outage]:
    """Django makes a backend for each request here; they share one connection pool."""
    return RedisCache(url, {"KEY_PREFIX": prefix, "OPTIONS": CLIENT_OPTIONS}), Outage("rate limits")


class ForgivingRedisCache(BaseCache):
    """Redis, or this process's memory for as long as Redis does not answer."""

    def __init__(self, url: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._url = url
        self._redis, self._outage = _shared(url, self.key_prefix)
        self._memory = LocMemCache(url, params)

    def _call(self, method: str, *arguments: Any) -> Any:
        if not self._outage.ongoing:
            try:
                return getattr(self._redis, method)(*arguments)
            except RedisError as error:
                self._outage.begin(error)
        return getattr(self._memory, method)(*arguments)

    def add(self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return self._call("add", key, value, timeout, version)

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        return self._call("get", key, default, version)

    def set(self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> None:
        self._call("set", key, value, timeout, version)

    def touch(self, key: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        return self._call("touch", key, timeout, version)

    def incr(self, key: Any, delta: int = 1, version: int | None = None) -> int:
        return self._call("incr", key, delta, version)

    def delete(self, key: Any, version: int | None = None) -> bool:
        return self._call("delete", key, version)

    def clear(self) -> None:
        """Removes our keys only, where Django's backend would empty the whole Redis database."""
        self._memory.clear()
        with suppress(RedisError), Redis.from_url(self._url, **CLIENT_OPTIONS) as client:
            for key in client.scan_iter(f"{self.key_prefix}:*"):
                client.delete(key)
