"""Presence in Redis: a lease for each instance, and its attendance at each room."""

import asyncio
import os

from shutbox.store.contracts import Attendance, Lease
from shutbox.store.redis.client import Client
from shutbox.store.redis.shared_time import steady_ms


class RedisPresence:
    def __init__(self, client: Client) -> None:
        self._client = client
        self.address_key = os.urandom(32)

    async def renew(self) -> Lease:
        client, asked_at = self._client, steady_ms()
        seconds, microseconds = await client.call("TIME")
        client.time.correct(int(seconds) * 1000 + int(microseconds) // 1000, asked_at, steady_ms())
        leases = await asyncio.gather(
            *(
                client.run("renew", [g.instances, g.notes], self.address_key, client.keep_ms)
                for g in client.groups.all
            )
        )
        _, self.address_key, alive = leases[0]
        return Lease(frozenset(name.decode() for name in alive), any(lease[0] for lease in leases))

    async def attend(self, code: str, here: Attendance, lobby: str | None = None) -> Attendance:
        group = self._client.groups.of(code)
        keys = [group.instances, group.attendance(code), group.room(code)]
        keys += group.lobby(lobby) if lobby else ()
        args = (code, here.watching, " ".join(sorted(here.players)), lobby or "")
        watching, players = await self._client.run("attend", keys, *args)
        return Attendance(frozenset(players.decode().split()), watching)

    async def resign(self) -> None:
        client = self._client
        await asyncio.gather(
            *(client.call("ZREM", group.instances, client.instance) for group in client.groups.all)
        )
