"""Which node has each group, through failovers and resharding."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress

from shutbox.store.contracts import Unavailable
from shutbox.store.redis.discovery import Discovery
from shutbox.store.redis.keys import Group, Groups
from shutbox.store.redis.link import LINK_ERRORS
from shutbox.store.redis.node import Node
from shutbox.store.redis.subscriber import Listener, end
from shutbox.store.redis.urls import Address

_GAP_SECONDS = 0.1


class Nodes:
    def __init__(
        self, discovery: Discovery, groups: Groups, node_at: Callable[[Address | None], Node]
    ) -> None:
        self._discovery = discovery
        self._groups = groups
        self._node_at = node_at
        self._by_address: dict[Address | None, Node] = {}
        self._listeners: dict[Group, dict[bytes, Listener]] = defaultdict(dict)
        self._following: asyncio.Task[None] | None = None
        self._is_subscribed = False
        self.of: dict[Group, Node] = {}
        self.in_doubt = asyncio.Event()  # Set it to have them looked for again.

    def all(self) -> Iterable[Node]:
        return self._by_address.values()

    async def open(self) -> None:
        try:
            await self._route()
        except LINK_ERRORS as error:
            raise Unavailable(str(error)) from None
        if len(self.of) < len(self._groups.all):
            raise Unavailable("some of its slots belong to no node")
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

    def listen(self, group: Group, channel: bytes, listener: Listener | None) -> None:
        if listener:
            self._listeners[group][channel] = listener
        else:
            del self._listeners[group][channel]
        self.of[group].subscriber.listen(channel, listener)

    async def _follow(self) -> None:
        while True:
            if not any(node.has_failed for node in self.all()):
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._discovery.recheck_seconds):
                        await self.in_doubt.wait()
            self.in_doubt.clear()
            with suppress(*LINK_ERRORS):  # The nodes that it knows may still be right.
                await self._route()
            await asyncio.sleep(_GAP_SECONDS)

    async def _route(self) -> None:
        for group, address in (await self._discovery.find(self._groups.all)).items():
            if address not in self._by_address:
                self._by_address[address] = node = self._node_at(address)
                if self._is_subscribed:
                    node.subscriber.start()
            self._move(group, self._by_address[address])
        for address, node in list(self._by_address.items()):
            if node not in self.of.values():
                await node.close()
                del self._by_address[address]

    def _move(self, group: Group, node: Node) -> None:
        old, self.of[group] = self.of.get(group), node
        if old and old is not node:
            for channel, listener in self._listeners[group].items():
                old.subscriber.listen(channel, None)
                node.subscriber.listen(channel, listener)
