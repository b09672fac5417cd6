"""How many of a primary's replicas must have a change before it is confirmed.

Any replica may be promoted, so all of them must. They are counted with `WAIT`, because that shows
which keep up, and is open to users who may not run `INFO` or `ROLE`.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from shutbox.store.contracts import LEASE_MS, Unavailable
from shutbox.store.redis.link import Command, Connector, Link
from shutbox.store.redis.subscriber import end

REPLICA_WAIT_MS = 1000
# A replica is no longer waited for once this many counts in a row, a second each, have missed it.
# The delay keeps a primary that is dying, or being replaced, from confirming writes alone.
COUNTS_TO_GIVE_UP = 3
# A wait for the first replica ends as soon as one comes, so it can be long.
_ALONE_WAIT_MS = 15_000
_RETRY_SECONDS = 0.25

log = logging.getLogger(__name__)


class Replicas:
    def __init__(
        self,
        connect: Connector,
        *,
        expected: int,
        fewest: int,
        probe_key: Callable[[], str],
        is_vouched_for: Callable[[], Awaitable[bool]],
    ) -> None:
        self.needed = max(expected, fewest)
        self._fewest = fewest
        self._link = Link(connect)
        self._probe_key = probe_key
        self._is_vouched_for = is_vouched_for
        self._is_alone = not self.needed
        self._is_held = False
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._task = asyncio.create_task(self._keep_counting())

    async def stop(self) -> None:
        if self._task:
            await end(self._task)
        await self._link.close()

    def shortfall(self, copies: int, needed: int) -> Unavailable:
        why = f"--replicas is {needed}" if needed == self._fewest else f"it had {needed}"
        return Unavailable(f"{copies} of its replicas confirmed a write, and {why}")

    async def _keep_counting(self) -> None:
        counts: deque[int] = deque(maxlen=COUNTS_TO_GIVE_UP)
        while True:
            if (count := await self._count()) is None:
                counts.clear()  # Its replicas need time to come back to a primary that was away.
                await asyncio.sleep(_RETRY_SECONDS)
                continue
            counts.append(count)
            if count > self.needed:
                self.needed, self._is_alone = count, False
                log.info("Redis's replicas that must have each change: %d.", count)
            elif len(counts) == COUNTS_TO_GIVE_UP:
                await self._settle_for(max(*counts, self._fewest))

    async def _settle_for(self, left: int) -> None:
        was_held, self._is_held = self._is_held, False
        if left >= self.needed:
            return
        if await self._is_vouched_for():
            log.warning(
                "Only %d of a primary's %d replicas keep up, so changes wait for no more.",
                left,
                self.needed,
            )
            self.needed = left
        else:
            self._is_held = True
            if not was_held:
                log.warning(
                    "A primary has lost a replica, and may have been replaced. Its games wait "
                    "until most of the sentinels, or of the Cluster's primaries, stand by it."
                )

    async def _count(self) -> int | None:
        """Waits for one replica more than is needed, so it returns early only if a new one came."""
        wait_ms = _ALONE_WAIT_MS if self._is_alone else REPLICA_WAIT_MS
        commands: list[Command] = [("WAIT", self.needed + 1, wait_ms)]
        if not self._is_alone:  # Without a fresh write, WAIT would count a replica that hangs.
            commands.insert(0, ("SET", self._probe_key(), "", "PX", LEASE_MS))
        with suppress(Unavailable):
            replies = await self._link.exchange(commands, blocks_ms=wait_ms)
            if not any(isinstance(reply, Exception) for reply in replies):
                return int(replies[-1])
            await self._link.close()  # The host name may lead to another primary now.
        return None
