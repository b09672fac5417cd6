"""Due times in Redis: a sorted set for each group."""

from collections.abc import Collection

from shutbox.store.redis.client import Client


class RedisTimers:
    def __init__(self, client: Client) -> None:
        self._client = client

    async def due(
        self, before: int, limit: int, skipping: Collection[int] = ()
    ) -> list[tuple[str, int]]:
        span = ("-inf", before, "WITHSCORES", "LIMIT", 0, limit)
        found = await self._client.ask_each(lambda group: ("ZRANGEBYSCORE", group.due, *span))
        flats = (flat for group, flat in found.items() if group.number not in skipping)
        pairs = (pair for flat in flats for pair in zip(flat[1::2], flat[::2], strict=True))
        times = sorted((int(at), code.decode()) for at, code in pairs)
        return [(code, at) for at, code in times[:limit]]

    async def postpone(self, code: str, token: bytes | None, due: int | None) -> None:
        group, expected = self._client.groups.of(code), "*" if token is None else token
        keys = [group.room(code), group.due]
        await self._client.run(group, "postpone", keys, code, expected, due or "")
