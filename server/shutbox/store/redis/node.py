"""One primary: a link for commits, one for everything else, and a subscription."""

from time import monotonic
from typing import Any

from redis.exceptions import AskError, TryAgainError

from shutbox.store.batcher import Batcher
from shutbox.store.contracts import Damaged, Unavailable
from shutbox.store.redis.link import Command, Connector, Link
from shutbox.store.redis.replicas import REPLICA_WAIT_MS, Replicas
from shutbox.store.redis.subscriber import Subscriber

LATE_SECONDS = 0.5


class Elsewhere(Unavailable):
    """The command's keys are at another node, or on their way there."""


class Node:
    def __init__(
        self, connect: Connector, replicas: Replicas, instance: bytes, *, is_cluster: bool
    ) -> None:
        self.replicas = replicas
        # Commits have a link to themselves, so that no read is in a move's way.
        self.commit_link, self._link = Link(connect), Link(connect)
        self.commits: Batcher[Command, Any] = Batcher(self._commit_all)
        self.commands: Batcher[Command, Any] = Batcher(self._send_all)
        self.subscriber = Subscriber(connect, instance, self.listeners_of, is_cluster=is_cluster)
        self.has_failed = False
        self._asked_at: float | None = None

    def is_silent(self) -> bool:
        return self.has_failed or monotonic() - (self._asked_at or monotonic()) > LATE_SECONDS

    async def listeners_of(self, channel: bytes) -> int:
        return int((await self.commands.ask(("PUBSUB", "NUMSUB", channel)))[1])

    async def close(self) -> None:
        """Requests that are still waiting fail with `Elsewhere`, and so are sent again."""
        await self.subscriber.stop()
        await self.replicas.stop()
        for batcher, link in ((self.commits, self.commit_link), (self.commands, self._link)):
            await batcher.abandon(Elsewhere("its primary has been replaced"))
            await link.close()

    async def _send_all(self, commands: list[Command]) -> list[Any]:
        self._asked_at = monotonic()
        try:
            return await self._exchange(self._link, commands)
        finally:
            self._asked_at = None

    async def _commit_all(self, commands: list[Command]) -> list[Any]:
        if not (needed := self.replicas.needed):
            return await self._exchange(self.commit_link, commands)
        wait: Command = ("WAIT", needed, REPLICA_WAIT_MS)
        *replies, copies = await self._exchange(self.commit_link, [*commands, wait])
        if isinstance(copies, int):
            if copies >= needed:
                return replies
            copies = self.replicas.shortfall(copies, needed)
        elif "'wait'" in str(copies).lower().replace("`", "'"):
            copies = Unavailable(f"{copies}. To wait for no replica, add --replicas 0")
        return [reply if isinstance(reply, Exception) else copies for reply in replies]

    async def _exchange(self, link: Link, commands: list[Command]) -> list[Any]:
        try:
            replies = await link.exchange(commands)
        except Unavailable:
            self.has_failed = True
            raise
        self.has_failed = False
        return [_failure(reply) if isinstance(reply, Exception) else reply for reply in replies]


def is_damage(error: str) -> bool:
    return "WRONGTYPE" in error


def _failure(error: Exception) -> Exception:
    text = str(error)
    if isinstance(error, AskError | TryAgainError) or "non local key" in text:
        return Elsewhere("its keys are at another node of a Cluster, or on their way there")
    return Damaged(text) if is_damage(text) else Unavailable(text)
