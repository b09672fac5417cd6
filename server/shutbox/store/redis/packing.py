"""Packing finished rooms in Redis."""

from shutbox.store.records import RoomSnapshot
from shutbox.store.redis.client import Client


class RedisPacking:
    def __init__(self, client: Client) -> None:
        self._client = client

    async def pack(self, room: RoomSnapshot) -> None:
        group = self._client.groups.of(room.code)
        keys = [group.absent, group.room(room.code)]
        await self._client.run(group, "pack", keys, room.token, room.value, room.packed)

    async def is_swept(self) -> bool:
        marks = await self._client.ask_each(lambda group: ("HGET", group.notes, "swept"))
        return all(marks.values())

    async def mark_swept(self) -> None:
        await self._client.ask_each(lambda group: ("HSET", group.notes, "swept", 1))
