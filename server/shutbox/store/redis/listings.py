"""Each lobby's list of rooms, and the directory of lobbies, in Redis."""

import asyncio
from collections.abc import Iterator
from itertools import starmap

from shutbox.store.contracts import LOBBY_SCAN
from shutbox.store.ordering import crowd_of, fill_list, rank_of
from shutbox.store.records import Section
from shutbox.store.redis.client import Client
from shutbox.store.redis.keys import Group


class RedisListings:
    """Each group has its own part of a list, and a read merges the parts."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._groups = client.groups

    async def rows(self, lobby: str, per_maker: int | None) -> list[tuple[bytes, int]]:
        most = per_maker or LOBBY_SCAN
        script = self._client.script
        parts = await self._client.ask_each(lambda g: script(g, "listed", g.lobby(lobby), most))

        def newest_in(section: Section) -> Iterator[tuple[str, str]]:
            found = ((int(at), member) for part in parts.values() for at, member in part[section])
            for _, member in sorted(found, reverse=True):
                maker, code = member.decode().split(" ", 1)
                yield maker, code

        codes = fill_list(newest_in, per_maker)
        rows: dict[str, tuple[bytes, int]] = {}
        by_group: dict[Group, list[str]] = {}
        for code in codes:
            by_group.setdefault(self._groups.of(code), []).append(code)
        for part in await asyncio.gather(*starmap(self._read, by_group.items())):
            rows |= part
        return [rows[code] for code in codes if code in rows]

    async def keep_waiting(self, lobby: str, code: str) -> None:
        group = self._groups.of(code)
        keys = [group.room(code), *group.lobby(lobby)]
        await self._client.run(group, "keep_waiting", keys, code, lobby)

    async def fullest_gathering(self, lobby: str) -> str | None:
        client, group = self._client, self._groups.of(lobby)
        while found := await client.call(group, "ZREVRANGE", group.gathering(lobby), 0, 0):
            code: str = found[0].decode()
            if await client.run(group, "lobby_of", [group.room(code)]):
                return code
            await client.call(group, "ZREM", group.gathering(lobby), code)  # It has expired.
        return None

    def can_gather(self, lobby: str, code: str) -> bool:
        return self._groups.of(code) is self._groups.of(lobby)

    async def _read(self, group: Group, codes: list[str]) -> dict[str, tuple[bytes, int]]:
        keys = [key for code in codes for key in (group.room(code), group.attendance(code))]
        found = await self._client.run(group, "rows", [group.instances, *keys])
        return {code: (row[0], row[1]) for code, row in zip(codes, found, strict=True) if row}


class RedisDirectory:
    """One sorted set, in the first group."""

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
