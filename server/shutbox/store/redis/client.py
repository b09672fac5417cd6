"""Sends a command or a script to the node that has its group of keys."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from time import monotonic
from typing import Any

from shutbox.store.contracts import TIMEOUT_SECONDS, Unavailable
from shutbox.store.records import Tokens
from shutbox.store.redis.discovery import Shard, discovery_for
from shutbox.store.redis.keys import Group, Groups
from shutbox.store.redis.link import Argument, Command, connector
from shutbox.store.redis.node import LATE_SECONDS, Elsewhere, Node
from shutbox.store.redis.nodes import Nodes
from shutbox.store.redis.replicas import Replicas
from shutbox.store.redis.scripts import scripts
from shutbox.store.redis.shared_time import SharedTime
from shutbox.store.redis.urls import RedisUrl

_MOVING_SECONDS = 0.02


class Client:
    def __init__(self, url: RedisUrl, keep_ms: int, replicas: int | None) -> None:
        self._options = url.options
        self.is_cluster = url.mode == "cluster"
        # Making a connection, which opens nothing yet, also checks the URL's options.
        self.groups = Groups(self.is_cluster, int(connector(url.options, None)().db))
        self.keep_ms = keep_ms
        self.replicas = replicas
        self.time = SharedTime()
        self.tokens = Tokens()
        self.instance = self.tokens.prefix.hex().encode()
        self._discovery = discovery_for(url)
        self.nodes = Nodes(self._discovery, self.groups, self._node_at)

    def script(self, group: Group, name: str, keys: Sequence[str], *args: Argument) -> Command:
        shared = (group.channels, self.instance, self.time.now())
        return ("EVALSHA", scripts()[name].sha, len(keys), *keys, *shared, *args)

    async def call(self, group: Group, *command: Argument, is_commit: bool = False) -> Any:
        """Waits while the group moves between nodes, and for the replicas if it `is_commit`."""
        give_up_at = monotonic() + TIMEOUT_SECONDS
        while True:
            node = self.nodes.of[group]
            try:
                return await (node.commits if is_commit else node.commands).ask(command)
            except Unavailable as error:
                self.nodes.in_doubt.set()
                if not isinstance(error, Elsewhere) or monotonic() > give_up_at:
                    raise Unavailable(str(error), group.number) from None
            await asyncio.sleep(_MOVING_SECONDS)

    async def run(self, group: Group, name: str, keys: Sequence[str], *args: Argument) -> Any:
        return await self.call(group, *self.script(group, name, keys, *args))

    def publish(self, group: Group, channel: str, message: bytes) -> None:
        """The message may be lost."""
        verb = "SPUBLISH" if self.is_cluster else "PUBLISH"
        self.nodes.of[group].commands.tell((verb, group.channels + channel, message))

    async def ask_each(self, command_for: Callable[[Group], Command]) -> dict[Group, Any]:
        """Ask every group. A slow one is left out, unless no group has answered."""
        groups = self.groups.all
        if len(groups) == 1:
            return {groups[0]: await self.call(groups[0], *command_for(groups[0]))}
        nodes = self.nodes.of
        asking = {group: nodes[group].commands.ask(command_for(group)) for group in groups}
        try:
            if prompt := [asking[group] for group in groups if not nodes[group].is_silent()]:
                await asyncio.wait(prompt, timeout=LATE_SECONDS)
            if not _answers(asking):
                await asyncio.wait(asking.values())
        finally:
            for future in asking.values():
                future.cancel()
        answers = _answers(asking)
        if len(answers) < len(groups):
            self.nodes.in_doubt.set()
        return answers or {groups[0]: await self.call(groups[0], *command_for(groups[0]))}

    def _node_at(self, shard: Shard) -> Node:
        def probe_key() -> str:
            own = (group for group, its_node in self.nodes.of.items() if its_node is node)
            return next(own, self.groups.all[0]).probe

        connect = connector(self._options, shard.primary)
        replicas = Replicas(
            connect,
            expected=0 if self.replicas == 0 else len(shard.replicas),
            fewest=self.replicas or 0,
            probe_key=probe_key,
            is_vouched_for=partial(self._discovery.vouches_for, shard.primary),
        )
        node = Node(connect, replicas, self.instance, is_cluster=self.is_cluster)
        return node


def _answers(asking: dict[Group, asyncio.Future[Any]]) -> dict[Group, Any]:
    done = ((group, each) for group, each in asking.items() if each.done() and not each.cancelled())
    return {group: future.result() for group, future in done if not future.exception()}
