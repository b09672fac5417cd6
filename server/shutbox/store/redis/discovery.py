"""Where each group's primary and its replicas are now, as the sentinels or the Cluster tell."""

import asyncio
import random
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from redis.crc import key_slot
from redis.exceptions import RedisError

from shutbox.store.batcher import Batcher
from shutbox.store.contracts import TIMEOUT_SECONDS, Unavailable
from shutbox.store.redis.keys import Group
from shutbox.store.redis.link import Command, Link, connector
from shutbox.store.redis.urls import Address, RedisUrl

# A sentinel or node that takes longer than this is skipped for the next.
_ANSWER_SECONDS = 0.5
# A sentinel pings the primary at least once a second.
_IN_TOUCH_MS = 2000


class Shard(NamedTuple):
    primary: Address | None  # None is the address in the URL.
    replicas: frozenset[Address] = frozenset()  # those that could be promoted


class Discovery(Protocol):
    recheck_seconds: float | None
    """How often to ask while all seems well."""

    async def find(self, groups: Sequence[Group]) -> dict[Group, Shard]:
        """The groups that have a primary. Raises `Unavailable` if nobody can say."""

    async def vouches_for(self, primary: Address | None) -> bool:
        """Whether most sentinels, or a Cluster's primaries, still take this for a primary."""

    async def close(self) -> None: ...


class OneRedis:
    recheck_seconds: float | None = None

    async def find(self, groups: Sequence[Group]) -> dict[Group, Shard]:
        return dict.fromkeys(groups, Shard(None))

    async def vouches_for(self, primary: Address | None) -> bool:
        """There is nobody to ask."""
        return True

    async def close(self) -> None:
        """It holds nothing open."""


class Peers:
    """Connections to sentinels or nodes, for quick questions."""

    def __init__(self, options: dict[str, Any]) -> None:
        self._options = options
        self._peers: dict[Address, tuple[Link, Batcher[Command, Any]]] = {}
        self._patience = TIMEOUT_SECONDS  # Skipping a slow one at first could fail the start.

    async def ask(self, address: Address, *commands: Command) -> list[Any]:
        """A peer that times out goes on connecting, so a slow handshake is paid only once."""
        if address not in self._peers:
            link = Link(connector(self._options, address))
            self._peers[address] = link, Batcher(link.exchange)
        _, questions = self._peers[address]
        try:
            async with asyncio.timeout(self._patience):
                replies = await asyncio.gather(*map(questions.ask, commands))
        except TimeoutError:
            raise Unavailable("{}:{} did not answer in time".format(*address)) from None
        except RedisError as error:
            raise Unavailable(str(error)) from None
        self._patience = _ANSWER_SECONDS
        return replies

    async def ask_all(
        self, addresses: Iterable[Address], *commands: Command
    ) -> dict[Address, list[Any]]:
        """The replies of those that answer."""
        replies = {}

        async def ask(address: Address) -> None:
            with suppress(Unavailable):
                replies[address] = await self.ask(address, *commands)

        await asyncio.gather(*map(ask, addresses))
        return replies

    async def close(self) -> None:
        for link, questions in self._peers.values():
            await questions.abandon(Unavailable("the store is closing"))
            await link.close()


class Sentinels:
    # A primary that has been replaced goes on taking writes until a sentinel tells it.
    recheck_seconds: float | None = 0.5

    def __init__(self, url: RedisUrl) -> None:
        self._service = url.service
        self._sentinels = list(url.seeds)  # The best one to ask is first.
        options = url.options | {"db": 0}
        options["password"] = options.get("sentinel_password", options.get("password"))
        # A sentinel that has no password accepts any, if the user is named as `default`.
        user = options.get("sentinel_username", "default")
        options["username"] = user if options["password"] else None
        self._peers = Peers(options)
        self._shard: Shard | None = None
        self._epoch = 0

    async def find(self, groups: Sequence[Group]) -> dict[Group, Shard]:
        reasons = []
        for sentinel in list(self._sentinels):
            try:
                self._shard = await self._shard_according_to(sentinel)
            except Unavailable as error:
                reasons.append(str(error).rstrip("."))
            else:
                self._sentinels.sort(key=sentinel.__ne__)
                return dict.fromkeys(groups, self._shard)
        raise Unavailable(
            f"no sentinel names a primary for {self._service!r}: {'; '.join(reasons)}"
        )

    async def vouches_for(self, primary: Address | None) -> bool:
        questions = self._question("get-master-addr-by-name"), self._question("master")
        replies = await self._peers.ask_all(self._sentinels, *questions)
        states = {sentinel: _fields(state) for sentinel, (_, state) in replies.items()}
        # Prefer the latest epoch, since a sentinel that was cut off may have missed a failover.
        epochs = {sentinel: int(state["config-epoch"]) for sentinel, state in states.items()}
        self._sentinels.sort(key=lambda sentinel: -epochs.get(sentinel, -1))
        in_touch = 0
        for sentinel, (named, _) in replies.items():
            state = states[sentinel]
            if _address(*named) != primary:
                continue
            if (state["ip"], int(state["port"])) != primary:
                in_touch += 1  # It just promoted `primary`, and still describes the old one.
            elif "failover_in_progress" in state["flags"]:
                return False
            else:
                in_touch += int(state["last-ok-ping-reply"]) < _IN_TOUCH_MS
        return in_touch > len(self._sentinels) / 2

    async def close(self) -> None:
        await self._peers.close()

    def _question(self, subcommand: str) -> Command:
        return ("SENTINEL", subcommand, self._service)

    async def _shard_according_to(self, sentinel: Address) -> Shard:
        """`SENTINEL MASTER` would name a new primary only once every replica follows it."""
        (named,) = await self._peers.ask(sentinel, self._question("get-master-addr-by-name"))
        if not named:
            raise Unavailable("{}:{} doesn't know that name".format(*sentinel))
        primary = _address(*named)
        if self._shard and self._shard.primary == primary:
            return self._shard
        questions = self._question("master"), self._question("replicas")
        state, listed = await self._peers.ask(sentinel, *questions)
        alive = (each for each in map(_fields, listed) if "s_down" not in each["flags"])
        run_ids = {(each["ip"], int(each["port"])): each["runid"] for each in alive}
        epoch_before, self._epoch = self._epoch, int(_fields(state)["config-epoch"])
        # After a failover the old primary is listed as a replica, and is not worth waiting for.
        gone: set[Address | None] = set()
        if not self._shard:
            gone = {address for address, run_id in run_ids.items() if not run_id}
        elif self._epoch > epoch_before:  # Otherwise this sentinel is behind the others.
            gone = {self._shard.primary}
        return Shard(primary, frozenset(run_ids.keys() - gone - {primary}))


class Cluster:
    recheck_seconds: float | None = None  # A node that loses a slot says so to whoever asks for it.

    def __init__(self, url: RedisUrl) -> None:
        self._seeds = url.seeds
        self._peers = Peers(url.options)
        self._shards: set[Shard] = set()

    async def find(self, groups: Sequence[Group]) -> dict[Group, Shard]:
        """Nodes are asked in no fixed order, since any one may not have heard of a failover."""
        known = {node for shard in self._shards for node in (shard.primary, *shard.replicas)}
        nodes = list(filter(None, known.union(self._seeds)))
        slots = {group: key_slot(group.notes.encode()) for group in groups}
        best: dict[Group, Shard] | None = None
        for node in random.sample(nodes, len(nodes)):
            try:
                (reply,) = await self._peers.ask(node, ("CLUSTER", "SLOTS"))
            except Unavailable as error:
                failure = error
                continue
            runs = _slot_runs(reply, node)
            found = {g: shard for run, shard in runs.items() for g in groups if slots[g] in run}
            if len(found) == len(groups):
                self._shards = set(runs.values())
                return found
            best = max(best or {}, found, key=len)
        if best is None:
            raise failure
        return best

    async def vouches_for(self, primary: Address | None) -> bool:
        voters = {shard.primary for shard in self._shards if shard.primary}
        replies = await self._peers.ask_all(voters, ("CLUSTER", "SLOTS"))
        in_favour = sum(
            any(shard.primary == primary for shard in _slot_runs(reply, node).values())
            for node, (reply,) in replies.items()
        )
        return in_favour > len(voters) / 2

    async def close(self) -> None:
        await self._peers.close()


def discovery_for(url: RedisUrl) -> Discovery:
    if url.mode:
        return Sentinels(url) if url.mode == "sentinel" else Cluster(url)
    return OneRedis()


def _slot_runs(reply: list[Any], asked: Address) -> dict[range, Shard]:
    """Reads `CLUSTER SLOTS`. A node that is listed with no host is on the host that was asked."""
    runs = {}
    for first, last, *nodes in reply:
        primary, *replicas = (_address(host or asked[0].encode(), port) for host, port, *_ in nodes)
        runs[range(first, last + 1)] = Shard(primary, frozenset(replicas))
    return runs


def _address(host: bytes, port: bytes | int) -> Address:
    return host.decode(), int(port)


def _fields(flat: list[bytes]) -> dict[str, str]:
    return {
        name.decode(): value.decode() for name, value in zip(flat[::2], flat[1::2], strict=True)
    }
