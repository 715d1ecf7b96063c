from campaigns.live import outage
from swd6.server.cache import ForgivingRedisCache


def cache_on(redis_server):
    return ForgivingRedisCache(redis_server.url, {"KEY_PREFIX": "swd6"})


def test_values_are_kept_in_redis(redis_server):
    cache = cache_on(redis_server)
    assert cache.add("attempts", 1)
    assert not cache.add("attempts", 5)
    assert cache.incr("attempts") == 2
    assert redis_server.client.get("swd6:1:attempts") == b"2"


def test_clearing_spares_the_keys_of_other_programs(redis_server):
    redis_server.client.set("theirs", 1)
    cache = cache_on(redis_server)
    cache.set("ours", 1)
    cache.clear()
    assert redis_server.client.keys() == [b"theirs"]


def test_memory_stands_in_for_as_long_as_redis_is_down(redis_server, monkeypatch):
    monkeypatch.setattr(outage, "PAUSE_SECONDS", 0)
    cache = cache_on(redis_server)
    cache.set("attempts", 9)
    redis_server.stop()
    assert cache.get("attempts") is None
    cache.set("attempts", 1)
    assert cache.incr("attempts") == 2

    redis_server.start()
    cache.set("attempts", 3)
    assert redis_server.client.get("swd6:1:attempts") == b"3"
