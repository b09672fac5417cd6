"""Which node has each group, through failovers and resharding."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress

from shutbox.store.contracts import Unavailable
from shutbox.store.redis.discovery import Discovery, Shard
from shutbox.store.redis.keys import Group, Groups
from shutbox.store.redis.node import Node
from shutbox.store.redis.subscriber import Listener, end
from shutbox.store.redis.urls import Address

_GAP_SECONDS = 0.1
_GAP_AFTER_A_FAULT_SECONDS = 0.4

log = logging.getLogger(__name__)


class Nodes:
    def __init__(
        self, discovery: Discovery, groups: Groups, node_at: Callable[[Shard], Node]
    ) -> None:
        self._discovery = discovery
        self._groups = groups
        self._node_at = node_at
        self._by_address: dict[Address | None, Node] = {}
        self._listeners: dict[Group, dict[bytes, Listener]] = defaultdict(dict)
        self._following: asyncio.Task[None] | None = None
        self._is_subscribed = False
        self._counts_replicas = False
        self._is_lost = False
        self.shards: dict[Group, Shard] = {}
        self.of: dict[Group, Node] = {}
        self.in_doubt = asyncio.Event()  # Set it to have the primaries looked up again.

    def all(self) -> Iterable[Node]:
        return self._by_address.values()

    async def open(self) -> None:
        await self._route()
        self._following = asyncio.create_task(self._follow())

    async def close(self) -> None:
        if self._following:
            await end(self._following)
        for node in self.all():
            await node.commands.finish()
            await node.close()
        await self._discovery.close()

    def subscribe(self) -> None:
        self._is_subscribed = True
        for node in self.all():
            node.subscriber.start()

    def count_replicas(self) -> None:
        self._counts_replicas = True
        for node in self.all():
            node.replicas.start()

    def listen(self, group: Group, channel: bytes, listener: Listener | None) -> None:
        if listener:
            self._listeners[group][channel] = listener
        else:
            del self._listeners[group][channel]
        self.of[group].subscriber.listen(channel, listener)

    async def _follow(self) -> None:
        while True:
            if not self._is_lost and not any(node.has_failed for node in self.all()):
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._discovery.recheck_seconds):
                        await self.in_doubt.wait()
            self.in_doubt.clear()
            try:
                await self._route()
                self._is_lost = False
            except Exception as error:  # Keep the known nodes, which may still be right.
                if not self._is_lost:
                    is_a_bug = not isinstance(error, Unavailable)
                    log.warning("Can't find Redis's primaries: %s", error, exc_info=is_a_bug)
                self._is_lost = True
                await asyncio.sleep(_GAP_AFTER_A_FAULT_SECONDS)
            await asyncio.sleep(_GAP_SECONDS)

    async def _route(self) -> None:
        found = await self._discovery.find(self._groups.all)
        self.shards |= found
        for group, shard in found.items():
            if shard.primary not in self._by_address:
                self._by_address[shard.primary] = node = self._node_at(shard)
                if self._is_subscribed:
                    node.subscriber.start()
                if self._counts_replicas:
                    node.replicas.start()
            self._move(group, self._by_address[shard.primary])
        for address, node in list(self._by_address.items()):
            if node not in self.of.values():
                await node.close()
                del self._by_address[address]
        if len(found) < len(self._groups.all):
            raise Unavailable("some of its slots belong to no node")

    def _move(self, group: Group, node: Node) -> None:
        old, self.of[group] = self.of.get(group), node
        if old and old is not node:
            for channel, listener in self._listeners[group].items():
                old.subscriber.listen(channel, None)
                node.subscriber.listen(channel, listener)
