"""What the contracts share on Redis: its links, this instance's name, and calling scripts."""

import asyncio
from collections.abc import Sequence
from typing import Any

from shutbox.store.batcher import Batcher
from shutbox.store.contracts import Damaged, Unavailable
from shutbox.store.redis.keys import PREFIX, Groups
from shutbox.store.redis.link import Argument, Command, Connector, Link
from shutbox.store.redis.scripts import scripts
from shutbox.store.redis.shared_time import SharedTime
from shutbox.store.tokens import Tokens


class Client:
    def __init__(self, connect: Connector, groups: Groups, keep_ms: int) -> None:
        self.groups = groups
        self.keep_ms = keep_ms
        self.time = SharedTime()
        self.tokens = Tokens()
        self.instance = self.tokens.prefix.hex().encode()
        # Channels are common to all of a server's databases, so their names tell them apart.
        self.channels = f"{PREFIX}{connect().db}:"
        # Commits have a link to themselves, so that no read is in a move's way.
        self.commit_link, self._link = Link(connect), Link(connect)
        self._commands: Batcher[Command, Any] = Batcher(self._send_all)

    def call(self, *command: Argument) -> asyncio.Future[Any]:
        return self._commands.ask(command)

    def send(self, *command: Argument) -> None:
        """For a command that may be lost."""
        self._commands.tell(command)

    def script(self, name: str, keys: Sequence[str], *args: Argument) -> Command:
        shared = (self.channels, self.instance, self.time.now())
        return ("EVALSHA", scripts()[name].sha, len(keys), *keys, *shared, *args)

    def run(self, name: str, keys: Sequence[str], *args: Argument) -> asyncio.Future[Any]:
        return self.call(*self.script(name, keys, *args))

    async def close(self) -> None:
        await self._commands.finish()
        await self.commit_link.close()
        await self._link.close()

    async def _send_all(self, commands: list[Command]) -> list[Any]:
        replies = await self._link.exchange(commands)
        return [failure(str(r)) if isinstance(r, Exception) else r for r in replies]


def failure(error: str) -> Exception:
    return Damaged(error) if "WRONGTYPE" in error else Unavailable(error)
