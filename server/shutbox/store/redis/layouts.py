"""The versions of the keys: refusing a store that another release has, and upgrading one."""

import asyncio
from contextlib import suppress

from shutbox.store.contracts import LEASE_MS, CannotOpen, Damaged
from shutbox.store.records import RoomSnapshot
from shutbox.store.redis.archive import RedisArchive
from shutbox.store.redis.client import Client
from shutbox.store.redis.scripts import LAYOUT
from shutbox.store.slow_upgrades import upgrade_notices


class Layouts:
    def __init__(self, client: Client, archive: RedisArchive, place: str) -> None:
        self._client = client
        self._archive = archive
        self._place = place

    async def check(self) -> int:
        """The store's layout, or 0 if it has none.

        Raises `CannotOpen` for a later layout, and for an earlier one that is still being served.
        """
        layout = await self._read()
        if 0 < layout < LAYOUT and await self._is_served():
            layout = await self._read()  # An instance of this release may have started meanwhile.
            if layout < LAYOUT:
                raise CannotOpen(
                    f"An instance of an earlier release is serving from Redis at {self._place}. "
                    "Stop every one first. If its machine went down, try again in 3 minutes."
                )
        return layout

    async def upgrade(self) -> None:
        """Bring every room up to date. Only after that may the store be marked with `LAYOUT`."""
        if not self._client.is_cluster:  # No release with layout 1 could use a Cluster.
            still_going = upgrade_notices(f"Redis at {self._place}")
            async for codes in self._archive.codes():
                await asyncio.gather(*map(self._upgrade_room, codes))
                still_going()

    async def _upgrade_room(self, code: str) -> None:
        """A snapshot is always in the latest layout, so writing one back upgrades its room."""
        group = self._client.groups.of(code)
        with suppress(Damaged):
            if not await self._client.call(group, "HEXISTS", group.room(code), "value_seq"):
                (room,) = await self._archive.read([code])
                if isinstance(room, RoomSnapshot):
                    await self._archive.write([(room.token, room)])

    async def _read(self) -> int:
        # If the URL wrongly names one node of a Cluster, this fails whichever slots the node has.
        await self._client.ask_each(lambda group: ("EXISTS", group.notes, group.instances))
        layouts = await self._client.ask_each(lambda group: ("HGET", group.notes, "format"))
        for found in filter(None, layouts.values()):
            if not (found.isdigit() and int(found) <= LAYOUT):
                raise CannotOpen(
                    f"Redis at {self._place} holds format {found.decode(errors='replace')}, "
                    f"and this Shutbox knows up to {LAYOUT}. Upgrade Shutbox."
                )
        return max(int(found or 0) for found in layouts.values())

    async def _is_served(self) -> bool:
        if await self._archive.is_served():
            return True
        call, group = self._client.call, self._client.groups.all[0]
        if not 0 < (ms_left := await call(group, "PTTL", group.instances)) <= LEASE_MS:
            return False
        # The first releases have no channel that shows them alive, so see if their lease lapses.
        await asyncio.sleep((ms_left + 1) / 1000)
        return bool(await call(group, "EXISTS", group.instances))
