"""Presence in Redis: a lease for each instance, and its attendance at each room."""

import os

from shutbox.store.contracts import LEASE_MS
from shutbox.store.records import Attendance, Lease
from shutbox.store.redis.client import Client
from shutbox.store.redis.keys import Group
from shutbox.store.redis.link import Command
from shutbox.store.redis.shared_time import steady_ms


class RedisPresence:
    def __init__(self, client: Client) -> None:
        self._client = client
        self.address_key = os.urandom(32)
        self._has_lease = False
        self.instance = client.instance.decode()

    async def instances(self) -> frozenset[str]:
        client, now = self._client, self._client.time.now()
        found = await client.ask_each(lambda group: ("ZRANGEBYSCORE", group.instances, now, "+inf"))
        return frozenset(name.decode() for names in found.values() for name in names)

    async def read_address_key(self) -> bytes:
        """Each group has a copy of the key, which lasts as long as any of its rooms."""
        found = await self._client.ask_each(lambda group: ("HGET", group.notes, "address_key"))
        return next(filter(None, found.values()), b"")

    async def agree_on_address_key(self) -> None:
        """Instances that start together on an empty store all use the first group's key."""
        if not (key := await self.read_address_key()):
            first = self._client.groups.all[0]
            _, key, *_ = await self._client.call(first, *self._renewal(first, LEASE_MS))
        self.address_key = key

    async def renew(self, lease_ms: int = LEASE_MS) -> Lease:
        client, asked_at = self._client, steady_ms()
        (seconds, microseconds), *_ = (await client.ask_each(lambda _: ("TIME",))).values()
        client.time.correct(int(seconds) * 1000 + int(microseconds) // 1000, asked_at, steady_ms())
        self._has_lease = True
        leases = await client.ask_each(lambda group: self._renewal(group, lease_ms))
        _, self.address_key, *_ = next(iter(leases.values()))
        alive = (f"{g.number}:{name.decode()}" for g, lease in leases.items() for name in lease[2])
        lapsed = any(lease[0] for lease in leases.values())
        return Lease(frozenset(alive), lapsed, max(int(lease[3]) for lease in leases.values()))

    async def attend(self, code: str, here: Attendance, lobby: str | None = None) -> Attendance:
        group = self._client.groups.of(code)
        keys = [group.instances, group.attendance(code), group.room(code)]
        keys += group.lobby(lobby) if lobby else ()
        args = (code, here.watching, " ".join(sorted(here.players)), lobby or "")
        watching, players = await self._client.run(group, "attend", keys, *args)
        return Attendance(frozenset(players.decode().split()), watching)

    async def resign(self) -> None:
        client = self._client
        if self._has_lease:
            await client.ask_each(lambda group: ("ZREM", group.instances, client.instance))

    def _renewal(self, group: Group, lease_ms: int) -> Command:
        client, keys = self._client, [group.instances, group.notes]
        return client.script(group, "renew", keys, self.address_key, client.keep_ms, lease_ms)
