"""Where each group's primary is now. redis-py asks the sentinels or the cluster."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Protocol

from redis.asyncio.cluster import ClusterNode, RedisCluster
from redis.asyncio.connection import SSLConnection
from redis.asyncio.sentinel import MasterNotFoundError, Sentinel
from redis.exceptions import SlotNotCoveredError

from shutbox.store.redis.keys import Group
from shutbox.store.redis.urls import Address, RedisUrl

# One that takes longer is passed over for the next.
_ANSWER_SECONDS = 0.5


class Discovery(Protocol):
    recheck_seconds: float | None
    """How often to ask while all seems well."""

    async def find(self, groups: Sequence[Group]) -> dict[Group, Address | None]:
        """Those that have a primary. None is the address in the URL."""

    async def close(self) -> None: ...


class OneRedis:
    recheck_seconds: float | None = None

    async def find(self, groups: Sequence[Group]) -> dict[Group, Address | None]:
        return dict.fromkeys(groups)

    async def close(self) -> None:
        """It holds nothing open."""


class Sentinels:
    # A primary that has been replaced goes on taking writes until a sentinel tells it.
    recheck_seconds: float | None = 0.5

    def __init__(self, url: RedisUrl) -> None:
        self._service = url.service
        options = _for_asking(url.options)
        options.pop("db", None)
        options["password"] = options.pop("sentinel_password", options.get("password"))
        # As `default`, any password gets into a sentinel that asks for none.
        user = options.pop("sentinel_username", "default")
        options["username"] = user if options["password"] else None
        self._sentinels = Sentinel(url.seeds, sentinel_kwargs=options)

    async def find(self, groups: Sequence[Group]) -> dict[Group, Address | None]:
        try:
            return dict.fromkeys(groups, await self._sentinels.discover_master(self._service))
        except MasterNotFoundError as error:
            # Before each sentinel's reason, it describes that sentinel's whole connection.
            raise MasterNotFoundError(re.sub(r"<redis.*?> - \S+ ", "", str(error))) from None

    async def close(self) -> None:
        await self._sentinels.aclose()


class Cluster:
    recheck_seconds: float | None = None  # A node that loses a slot says so to whoever asks for it.

    def __init__(self, url: RedisUrl) -> None:
        self._cluster = RedisCluster(
            startup_nodes=[ClusterNode(*seed) for seed in url.seeds],
            require_full_coverage=False,
            dynamic_startup_nodes=False,
            **_for_asking(url.options),
        )

    async def find(self, groups: Sequence[Group]) -> dict[Group, Address | None]:
        await self._cluster.nodes_manager.initialize()
        found: dict[Group, Address | None] = {}
        for group in groups:
            with suppress(SlotNotCoveredError):
                if node := self._cluster.get_node_from_key(group.notes):
                    found[group] = node.host, int(node.port)
        return found

    async def close(self) -> None:
        await self._cluster.nodes_manager.aclose()
        await self._cluster.nodes_manager.aclose("startup_nodes")


def discovery_for(url: RedisUrl) -> Discovery:
    if url.mode:
        return Sentinels(url) if url.mode == "sentinel" else Cluster(url)
    return OneRedis()


def _for_asking(options: dict[str, Any]) -> dict[str, Any]:
    asking = options | dict.fromkeys(("socket_timeout", "socket_connect_timeout"), _ANSWER_SECONDS)
    asking["ssl"] = asking.pop("connection_class", None) is SSLConnection
    return asking | {"protocol": 2}
