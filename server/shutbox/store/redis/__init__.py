"""The store for several instances. Each operation is one command or one Lua script."""

import asyncio
import logging
import os
import re
import struct
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from shutbox.game.state import FORMAT
from shutbox.store.batcher import COMMIT_GAP_SECONDS, Batcher
from shutbox.store.contract import (
    LEASE_MS,
    LOBBY_SCAN,
    TIMEOUT_SECONDS,
    Attendance,
    CannotOpen,
    Damaged,
    Lease,
    Record,
    Unavailable,
    Watcher,
    Write,
)
from shutbox.store.outcomes import Then, awaited
from shutbox.store.redis.link import LINK_ERRORS, Command, Link, connector
from shutbox.store.redis.scripts import scripts
from shutbox.store.redis.shared_time import SharedTime, steady_ms
from shutbox.store.redis.subscriber import Subscriber
from shutbox.store.redis.writes import pack_writes
from shutbox.store.tokens import TOKEN_BYTES, Tokens

PREFIX = "shutbox:"

_HEADROOM_BYTES = 512 * 1024
_COMMITTED = struct.Struct(f">x{TOKEN_BYTES}s{TOKEN_BYTES}sII")

log = logging.getLogger(__name__)


class RedisStore:
    is_shared = True

    def __init__(self, url: str, keep_ms: int) -> None:
        try:
            parts = urlsplit(url)
            if parts.scheme != "unix" and not re.fullmatch(r"/?\d*/?", parts.path):
                raise ValueError("the database must be a number")
            connect = connector(url)
            self._commit_link, self._link = Link(connect), Link(connect)
        except (ValueError, TypeError, *LINK_ERRORS) as error:
            # Python's own text for a bad port would repeat part of a password.
            reason = "the port must be a number up to 65535" if "Port" in str(error) else error
            raise CannotOpen(
                f"That is not a Redis URL: {reason}. One looks like redis://host:6379/0."
            ) from None
        self._place = parts.netloc.rpartition("@")[2] or parts.path
        self._keep_ms = keep_ms
        self._tokens = Tokens()
        self._instance = self._tokens.prefix.hex().encode()
        # Channels are common to all of a server's databases, so their names tell them apart.
        self._channels = f"{PREFIX}{connect().db}:"
        self._commits: Batcher[tuple[Write, bytes], bytes | None] = Batcher(
            self._commit_all, COMMIT_GAP_SECONDS
        )
        self._commands: Batcher[Command, Any] = Batcher(self._send_all)
        self._subscriber = Subscriber(
            connect, f"{self._channels}i:".encode(), b" " + self._instance, self._listeners_of
        )
        self._time = SharedTime()
        self.now = self._time.now
        self.address_key = os.urandom(32)

    async def open(self, *, serving: bool = True) -> None:
        try:
            found = await self._call("HGET", f"{PREFIX}notes", "format")
            if found and not (found.isdigit() and int(found) <= FORMAT):
                raise CannotOpen(
                    f"Redis at {self._place} holds format {found.decode(errors='replace')}, "
                    f"and this Shutbox knows up to {FORMAT}. Upgrade Shutbox."
                )
            if serving:
                await self._begin_serving()
        except (Unavailable, Damaged) as error:
            await self._subscriber.stop()
            await self._link.close()
            raise CannotOpen(
                f"Can't use Redis at {self._place}: {str(error).rstrip('.')}. "
                "Check that it is running, and the address, password and user's rights in --store."
            ) from None
        except CannotOpen:
            await self._link.close()
            raise

    async def _begin_serving(self) -> None:
        """Try now what a Redis user may have no right to, rather than fail at the first table."""
        await self._call("PUBLISH", f"{self._channels}probe", "")
        await self._listeners_of(f"{self._channels}probe".encode())
        await self.renew()
        self._subscriber.start()
        if reason := await self._subscriber.deafness(TIMEOUT_SECONDS):
            raise Unavailable(reason)
        with suppress(Unavailable):  # Many users may not ask.
            policy = re.search(rb"maxmemory_policy:(\S+)", await self._call("INFO", "memory"))
            if policy and policy[1] != b"noeviction":
                log.warning(
                    "Redis has maxmemory-policy %s, so it will drop live tables when it is full. "
                    "Set it to noeviction.",
                    policy[1].decode(),
                )

    async def close(self) -> None:
        await self._subscriber.stop()
        await self._commits.finish()
        with suppress(Unavailable):
            await self._call("ZREM", f"{PREFIX}instances", self._instance)
        await self._commit_link.close()
        await self._link.close()

    async def probe(self, *, with_headroom: bool = False) -> None:
        key, ballast = f"{PREFIX}probe", f"{PREFIX}ballast"
        commands: list[Command] = [("SET", key, "", "PX", LEASE_MS)]
        if with_headroom:
            # Redis looks at its memory before each command, so the ballast makes the write fail.
            grow = ("SETRANGE", ballast, _HEADROOM_BYTES, "x")
            commands = [grow, ("PEXPIRE", ballast, LEASE_MS), *commands, ("DEL", ballast)]
        await asyncio.gather(*(self._call(*command) for command in commands))

    async def deafness(self, patience: float) -> str | None:
        return await self._subscriber.deafness(patience)

    async def load(self, code: str, since: int = 0) -> Record | None:
        found = await self._call(*self._script("load", code, since))
        if found is None:
            return None
        (seq, value_seq, token, value), later, entries = found
        is_whole = all(None not in part for part in found) and seq.isdigit() and value_seq.isdigit()
        if not is_whole or int(value_seq) + len(later) != int(seq):
            raise Damaged("part of it is missing")
        updates = [entry[TOKEN_BYTES:] for entry in later]
        missed = [(entry[:TOKEN_BYTES], entry[TOKEN_BYTES:]) for entry in entries]
        return Record(int(seq), token, value, updates, missed)

    async def tokens(self, codes: Sequence[str]) -> list[bytes]:
        return list(await self._call(*self._script("tokens", *codes)))

    def commit(self, write: Write, then: Then[bytes | None]) -> None:
        self._commits.submit((write, self._tokens.new()), then)

    async def history(self, code: str, after: int, limit: int) -> list[bytes] | None:
        numbers = range(after + 1, after + 1 + limit)
        token, *entries = await self._call("HMGET", f"{PREFIX}t:{code}", "token", *numbers)
        return [entry[TOKEN_BYTES:] for entry in entries if entry] if token else None

    async def remove(self, code: str) -> bool:
        return bool(await self._call(*self._script("remove", code)))

    async def due(self, before: int, limit: int) -> list[tuple[str, int]]:
        found = await self._call(
            "ZRANGEBYSCORE", f"{PREFIX}due", "-inf", before, "WITHSCORES", "LIMIT", 0, limit
        )
        return [(code.decode(), int(at)) for code, at in zip(found[::2], found[1::2], strict=True)]

    async def postpone(self, code: str, token: bytes | None, due: int | None) -> None:
        await self._call(
            *self._script("postpone", code, "*" if token is None else token, due or "")
        )

    def watch_table(self, code: str, watcher: Watcher | None) -> None:
        listener = partial(self._tell, watcher) if watcher else None
        self._subscriber.listen(f"{self._channels}t:{code}".encode(), listener)

    def watch_lobby(self, name: str, changed: Callable[[], None] | None) -> None:
        listener = (lambda _: changed()) if changed else None
        self._subscriber.listen(f"{self._channels}l:{name}".encode(), listener)

    async def relay(self, code: str, frame: bytes) -> None:
        await self._call("PUBLISH", f"{self._channels}t:{code}", b"R" + self._instance + frame)

    async def renew(self) -> Lease:
        asked_at = steady_ms()
        seconds, microseconds = await self._call("TIME")
        self._time.correct(int(seconds) * 1000 + int(microseconds) // 1000, asked_at, steady_ms())
        lapsed, self.address_key, alive = await self._call(*self._script("renew", self.address_key))
        return Lease(frozenset(name.decode() for name in alive), bool(lapsed))

    async def attend(self, code: str, here: Attendance) -> Attendance:
        command = self._script("attend", code, here.watching, " ".join(sorted(here.players)))
        watching, players = await self._call(*command)
        return Attendance(frozenset(players.decode().split()), watching)

    async def lobby(self, name: str, per_maker: int | None) -> list[tuple[bytes, int]]:
        rows = await self._call(*self._script("lobby", name, per_maker or LOBBY_SCAN))
        return [(row, watching) for row, watching in rows]

    async def fullest_quick_table(self, lobby: str) -> str | None:
        code = await self._call(*self._script("quick", lobby))
        return code.decode() if code else None

    async def _listeners_of(self, channel: bytes) -> int:
        return int((await self._call("PUBSUB", "NUMSUB", channel))[1])

    def _tell(self, watcher: Watcher, message: bytes | None) -> None:
        if message is None or message == b"X":
            watcher.may_be_behind()
        elif message.startswith((self._tokens.prefix, self._instance), 1):
            pass  # This instance sent it, and knows.
        elif message.startswith(b"U"):
            token, before, seq, size = _COMMITTED.unpack_from(message)
            split = _COMMITTED.size + size
            watcher.committed(before, token, seq, message[split:], message[_COMMITTED.size : split])
        elif message.startswith(b"R"):
            watcher.relayed(message[1 + len(self._instance) :])
        elif message.startswith(b"A"):
            watcher.attendance_changed()

    def _script(self, name: str, *args: str | bytes | int) -> Command:
        shared = (PREFIX, self._channels, self._instance, self._keep_ms, self.now())
        return ("EVALSHA", scripts()[name].sha, 0, *shared, *args)

    def _call(self, *command: str | bytes | int) -> Awaitable[Any]:
        return awaited(self._commands.submit, command)

    async def _send_all(self, commands: list[Command]) -> list[Any]:
        replies = await self._link.exchange(commands)
        return [_failure(str(r)) if isinstance(r, Exception) else r for r in replies]

    async def _commit_all(
        self, writes: list[tuple[Write, bytes]]
    ) -> list[bytes | Exception | None]:
        (answers,) = await self._commit_link.exchange([self._script("commit", pack_writes(writes))])
        if isinstance(answers, Exception):
            raise Unavailable(str(answers))
        results: list[bytes | Exception | None] = []
        for (_, token), answer in zip(writes, answers, strict=True):
            if isinstance(answer, bytes):
                results.append(_failure(answer.decode(errors="replace")))
            else:
                results.append(token if answer else None)
        if any(isinstance(result, Unavailable) for result in results):
            await self._commit_link.close()  # It may lead to a replica now.
        return results


def _failure(error: str) -> Exception:
    return Damaged(error) if "WRONGTYPE" in error else Unavailable(error)
