"""The store for several instances. Every script declares its keys, and uses one group's."""

import asyncio
import logging
import re
from contextlib import suppress
from urllib.parse import urlsplit

from shutbox.store import contracts
from shutbox.store.contracts import LEASE_MS, TIMEOUT_SECONDS, CannotOpen, Damaged, Unavailable
from shutbox.store.redis.client import Client
from shutbox.store.redis.directory import RedisDirectory
from shutbox.store.redis.keys import Groups
from shutbox.store.redis.link import LINK_ERRORS, Command, connector
from shutbox.store.redis.listings import RedisListings
from shutbox.store.redis.messages import RedisMessages
from shutbox.store.redis.presence import RedisPresence
from shutbox.store.redis.rooms import RedisRooms
from shutbox.store.redis.scripts import LAYOUT
from shutbox.store.redis.timers import RedisTimers

_HEADROOM_BYTES = 512 * 1024

log = logging.getLogger(__name__)


class RedisStore:
    is_shared = True

    def __init__(self, url: str, keep_ms: int, groups: int = 1) -> None:
        try:
            parts = urlsplit(url)
            if parts.scheme != "unix" and not re.fullmatch(r"/?\d*/?", parts.path):
                raise ValueError("the database must be a number")
            connect = connector(url)
            self._client = client = Client(connect, Groups(groups), keep_ms)
        except (ValueError, TypeError, *LINK_ERRORS) as error:
            # Python's own text for a bad port would repeat part of a password.
            reason = "the port must be a number up to 65535" if "Port" in str(error) else error
            raise CannotOpen(
                f"That is not a Redis URL: {reason}. One looks like redis://host:6379/0."
            ) from None
        self._place = parts.netloc.rpartition("@")[2] or parts.path
        self._presence = RedisPresence(client)
        self._messages = RedisMessages(client, connect)
        self.rooms: contracts.Rooms = RedisRooms(client)
        self.timers: contracts.Timers = RedisTimers(client)
        self.presence: contracts.Presence = self._presence
        self.listings: contracts.Listings = RedisListings(client)
        self.directory: contracts.Directory = RedisDirectory(client)
        self.messages: contracts.Messages = self._messages

    @property
    def address_key(self) -> bytes:
        return self._presence.address_key

    def now(self) -> int:
        return self._client.time.now()

    async def open(self, *, serving: bool = True) -> None:
        try:
            await self._check_layout()
            if serving:
                await self._begin_serving()
            else:
                notes = self._client.groups.all[0].notes
                key = await self._client.call("HGET", notes, "address_key")
                self._presence.address_key = key or b""
        except (CannotOpen, Unavailable, Damaged) as error:
            await self._messages.subscriber.stop()
            await self._client.close()
            if isinstance(error, CannotOpen):
                raise
            raise CannotOpen(
                f"Can't use Redis at {self._place}: {str(error).rstrip('.')}. "
                "Check that it is running, and the address, password and user's rights in --store."
            ) from None

    async def close(self) -> None:
        await self._messages.subscriber.stop()
        with suppress(Unavailable):
            await self._presence.resign()
        await self._client.close()

    async def probe(self, *, with_headroom: bool = False) -> None:
        group = self._client.groups.all[0]
        commands: list[Command] = [("SET", group.probe, "", "PX", LEASE_MS)]
        if with_headroom:
            # Redis looks at its memory before each command, so the ballast makes the write fail.
            key = group.ballast
            grow: Command = ("SETRANGE", key, _HEADROOM_BYTES, "x")
            commands = [grow, ("PEXPIRE", key, LEASE_MS), *commands, ("DEL", key)]
        await asyncio.gather(*(self._client.call(*command) for command in commands))

    async def _check_layout(self) -> None:
        found = await self._client.call("HGET", self._client.groups.all[0].notes, "format")
        if found and not (found.isdigit() and int(found) <= LAYOUT):
            raise CannotOpen(
                f"Redis at {self._place} holds format {found.decode(errors='replace')}, "
                f"and this Shutbox knows up to {LAYOUT}. Upgrade Shutbox."
            )

    async def _begin_serving(self) -> None:
        """Try now what a Redis user may have no right to, rather than fail at the first table."""
        client, channel = self._client, f"{self._client.channels}probe".encode()
        await client.call("PUBLISH", channel, "")
        await self._messages.listeners_of(channel)
        await self.presence.renew()
        self._messages.subscriber.start()
        if reason := await self.messages.deafness(TIMEOUT_SECONDS):
            raise Unavailable(reason)
        with suppress(Unavailable):  # Many users may not ask.
            policy = re.search(rb"maxmemory_policy:(\S+)", await client.call("INFO", "memory"))
            if policy and policy[1] != b"noeviction":
                log.warning(
                    "Redis has maxmemory-policy %s, so it will drop live tables when it is full. "
                    "Set it to noeviction.",
                    policy[1].decode(),
                )
