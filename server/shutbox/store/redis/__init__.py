"""The store for several instances: one Redis, one behind sentinels, or a Cluster."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from shutbox.store import contracts
from shutbox.store.contracts import LEASE_MS, TIMEOUT_SECONDS, CannotOpen, Damaged, Unavailable
from shutbox.store.redis.archive import RedisArchive
from shutbox.store.redis.client import Client
from shutbox.store.redis.layouts import Layouts
from shutbox.store.redis.link import LINK_ERRORS, Command
from shutbox.store.redis.listings import RedisDirectory, RedisListings
from shutbox.store.redis.messages import RedisMessages
from shutbox.store.redis.presence import RedisPresence
from shutbox.store.redis.requirements import (
    keep_checking_lasting,
    require_fillable,
    require_lasting,
    require_rights,
)
from shutbox.store.redis.rooms import RedisRooms, RedisTimers
from shutbox.store.redis.scripts import LAYOUT
from shutbox.store.redis.subscriber import end
from shutbox.store.redis.urls import EXAMPLES, read_url, refusal_of

_HEADROOM_BYTES = 512 * 1024
# What to tell the operator, by the words in Redis's error.
_ADVICE = {
    "IP address mismatch": (
        "Use the names that its certificates have. Sentinels need announce-hostnames for that, "
        "and a Cluster cluster-announce-hostname."
    ),
    "unknown command 'SENTINEL'": f"A single Redis's URL looks like {EXAMPLES['']}.",
    "no sentinel names": "Check the sentinels' addresses and password, and the primary's name.",
    "hash to the same slot": f"A Cluster's URL looks like {EXAMPLES['cluster']}.",
    "cluster support disabled": f"A single Redis's URL looks like {EXAMPLES['']}.",
    "unknown command 'EXISTS'": f"A sentinel's URL looks like {EXAMPLES['sentinel']}.",
    "unknown command 'SPUBLISH'": "A Cluster must be Redis 7 or newer.",
    "unknown command 'WAIT'": "Add --replicas 0, to wait for no replica.",
    "belong to no node": "Finish making the Cluster, as with redis-cli --cluster create.",
}


class RedisStore:
    is_shared = True
    token_now: Callable[[str], bytes] | None = None

    def __init__(self, url: str, keep_ms: int, replicas: int | None, is_disposable: bool) -> None:
        try:
            parsed = read_url(url)
            self._client = client = Client(parsed, keep_ms, replicas)
        except (ValueError, TypeError, *LINK_ERRORS) as error:
            raise refusal_of(url, error) from None
        self._url, self._place = parsed, parsed.place
        self._is_disposable = is_disposable
        self._checking: asyncio.Task[None] | None = None
        self._groups = client.groups
        self._presence = RedisPresence(client)
        self._archive = archive = RedisArchive(client)
        self._layouts = Layouts(client, archive, parsed.place)
        self.parts = len(client.groups.all)
        self.rooms: contracts.Rooms = RedisRooms(client)
        self.timers: contracts.Timers = RedisTimers(client)
        self.presence: contracts.Presence = self._presence
        self.listings: contracts.Listings = RedisListings(client)
        self.directory: contracts.Directory = RedisDirectory(client)
        self.archive: contracts.Archive = archive
        self.messages: contracts.Messages = RedisMessages(client)

    @property
    def address_key(self) -> bytes:
        return self._presence.address_key

    def part_of(self, code: str) -> int:
        return self._groups.of(code).number

    def now(self) -> int:
        return self._client.time.now()

    async def open(
        self, *, serving: bool = True, read_only: bool = False, to_fill: bool = False
    ) -> None:
        try:
            await self._client.nodes.open()
            layout = await self._layouts.check()
            if 0 < layout < LAYOUT and not (serving or to_fill or read_only):
                raise CannotOpen(
                    f"Redis at {self._place} is from an older Shutbox. "
                    "Serve it with this one first."
                )
            if not read_only and self._client.replicas != 0:
                self._client.nodes.count_replicas()
            if to_fill:
                await require_fillable(self._client, self._url, needs_log=not self._is_disposable)
            if serving:
                await require_rights(self._client, self._url)
                if not self._is_disposable:
                    await require_lasting(self._client, self._url)
            if layout < LAYOUT and (serving or to_fill):
                await self._layouts.upgrade()
            if to_fill:  # A server sets this whenever it renews its lease.
                await self._archive.set_note("format", LAYOUT)
            if serving:
                await self._begin_serving()
            else:
                self._presence.address_key = await self._presence.read_address_key()
        except (CannotOpen, Unavailable, Damaged) as error:
            await self._client.nodes.close()
            if isinstance(error, CannotOpen):
                raise
            raise CannotOpen(
                f"Can't use Redis at {self._place}: {str(error).rstrip('.')}. {_advice(error)}"
            ) from None

    async def close(self) -> None:
        if self._checking:
            await end(self._checking)
        with suppress(Unavailable):
            await self._presence.resign()
        await self._client.nodes.close()

    async def probe(self, part: int = 0, *, with_headroom: bool = False) -> None:
        call, group = self._client.call, self._groups.all[part]
        commands: list[Command] = [("SET", group.probe, "", "PX", LEASE_MS)]
        if with_headroom:
            # Redis checks its memory before each command. If this padding fills it, the SET fails.
            key = group.ballast
            grow: Command = ("SETRANGE", key, _HEADROOM_BYTES, "x")
            commands = [grow, ("PEXPIRE", key, LEASE_MS), *commands, ("DEL", key)]
        await asyncio.gather(*(call(group, *command, is_commit=True) for command in commands))

    async def _begin_serving(self) -> None:
        client = self._client
        await self._presence.agree_on_address_key()
        await self.presence.renew()
        client.nodes.subscribe()
        if reason := await self.messages.deafness(TIMEOUT_SECONDS):
            raise Unavailable(reason)
        if not self._is_disposable:
            self._checking = asyncio.create_task(keep_checking_lasting(client, self._url))


def _advice(error: Exception) -> str:
    for sign, advice in _ADVICE.items():
        if sign in str(error).replace("`", "'"):
            return advice
    return "Check that it is running, and the address, password and user's rights in --store."
