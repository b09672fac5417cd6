"""The directory of lobbies in Redis: one sorted set, in the first group."""

from shutbox.store.ranks import crowd_of, rank_of
from shutbox.store.redis.client import Client


class RedisDirectory:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._group = client.groups.all[0]
        self._key = self._group.directory

    async def put(self, name: str, crowd: int, keep_ms: int) -> None:
        now = self._client.time.now()
        ranks = (rank_of(crowd, now), rank_of(0, now - keep_ms))
        await self._client.run(self._group, "put_in_directory", [self._key], name, *ranks, keep_ms)

    async def drop(self, name: str) -> None:
        await self._client.call(self._group, "ZREM", self._key, name)

    async def top(self, most: int) -> list[tuple[str, int]]:
        found = await self._client.call(
            self._group, "ZREVRANGE", self._key, 0, most - 1, "WITHSCORES"
        )
        pairs = zip(found[::2], found[1::2], strict=True)
        return [(name.decode(), crowd_of(int(rank))) for name, rank in pairs]
