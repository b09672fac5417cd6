"""Packing finished rooms in Redis."""

from math import inf
from time import monotonic

from shutbox.store.records import Whole
from shutbox.store.redis.client import Client

# An older instance's lease may have lapsed only because Redis was down.
_TIME_TO_RENEW_SECONDS = 3


class RedisPacking:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._allowed_from = 0.0

    async def is_allowed(self) -> bool:
        """An older instance has a lease among the instances, and none among the unpackers."""
        client, group = self._client, self._client.groups.all[0]
        if client.is_cluster:  # None of them can use one.
            return True
        if not await client.run(group, "all_can_unpack", [group.instances, group.unpackers]):
            self._allowed_from = inf
        elif self._allowed_from == inf:
            self._allowed_from = monotonic() + _TIME_TO_RENEW_SECONDS
        return monotonic() >= self._allowed_from

    async def pack(self, room: Whole) -> None:
        group = self._client.groups.of(room.code)
        keys = [group.absent, group.room(room.code), group.notes]
        await self._client.run(group, "pack", keys, room.token, room.value, room.packed)

    async def is_swept(self) -> bool:
        marks = await self._client.ask_each(lambda group: ("HGET", group.notes, "swept"))
        return all(marks.values())

    async def mark_swept(self) -> None:
        client = self._client
        await client.ask_each(lambda group: client.script(group, "mark_swept", [group.notes]))
