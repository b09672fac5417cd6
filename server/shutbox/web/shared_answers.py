"""Answers about a room, encoded once for everyone who asks while the room stays as it is."""

import asyncio
import zlib
from collections.abc import Awaitable, Callable, Hashable
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

import msgspec
from starlette.requests import Request

from shutbox.engine.token_cache import TokenCache
from shutbox.names.masking import Masker
from shutbox.web.callers import address_of
from shutbox.web.limits import Limits
from shutbox.web.responses import Encoded, gzipped_if_accepted
from shutbox_protocol.errors import Refusal

MAX_KEPT_BYTES = 16 * 2**20
COSTLY_AT_ONCE = 4
_GZIP_FROM_BYTES = 4096
_GZIP_SLICE_BYTES = 128 * 1024
_GZIP_FORMAT = 16 + zlib.MAX_WBITS
_ENTRY_BYTES = 500

T = TypeVar("T")
Work = Callable[[], Awaitable[T]]


class _Answer(NamedTuple):
    plain: bytes
    gzipped: bytes

    def size(self) -> int:
        return len(self.plain) + len(self.gzipped) + _ENTRY_BYTES


@dataclass
class _Job:
    task: asyncio.Task[_Answer]
    waiters: int = 0


class SharedAnswers:
    """To a `TokenCache`, this adds turns for costly work, and drops work that nobody waits for."""

    def __init__(
        self, token_of: Callable[[str], Awaitable[bytes]], limits: Limits, masker: Masker
    ) -> None:
        self._token_of = token_of
        self._masker = masker
        self._shares = limits.shares
        self._cache = TokenCache(MAX_KEPT_BYTES, _Answer.size)
        self._jobs: dict[tuple[Hashable, bytes], _Job] = {}
        self._costly = asyncio.Semaphore(COSTLY_AT_ONCE)
        self._address_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def respond(
        self,
        request: Request,
        code: str,
        what: Hashable,
        work: Work[T],
        *,
        is_costly: bool = True,
        moment: int = 0,
    ) -> Encoded[T]:
        """Answer about the room with `code`. `what` tells its answers apart.

        An answer that depends on other rooms too is replaced at each new `moment`.
        """
        answer = await self._find(request, code, what, work, is_costly, moment)
        return gzipped_if_accepted(request, *answer)

    async def json(self, request: Request, code: str, what: Hashable, work: Work[object]) -> bytes:
        """The same, for a caller that has more to do with it."""
        return (await self._find(request, code, what, work, is_costly=True, moment=0)).plain

    async def _find(
        self,
        request: Request,
        code: str,
        what: Hashable,
        work: Work[object],
        is_costly: bool,
        moment: int,
    ) -> _Answer:
        key, token = (code, what, self._masker.edition), await self._token_of(code)
        token = token and b"%s %d" % (token, moment)
        encode = partial(self._encode, work, is_costly)
        if is_costly and not (self._cache.current(key, token) or (key, token) in self._jobs):
            # An address has one costly job at a time, since one can use up its whole CPU share.
            address = address_of(request.scope)
            async with self._address_locks.setdefault(address, asyncio.Lock()):
                if not self._cache.current(key, token):
                    await self._shares.of(address).turn()
                    return await self._wait_for(request, key, token, encode)
        return await self._wait_for(request, key, token, encode)

    async def _wait_for(
        self, request: Request, key: Hashable, token: bytes, encode: Work[_Answer]
    ) -> _Answer:
        """The work has a task of its own, which is cancelled when its last waiter has gone."""
        if answer := self._cache.current(key, token):
            return answer
        job = self._jobs.get((key, token))
        if job is None:
            share = self._shares.of(address_of(request.scope))
            task = asyncio.create_task(share.timed(self._cache.get(key, token, encode)))
            job = self._jobs[key, token] = _Job(task)
        job.waiters += 1
        gone = asyncio.create_task(_until_gone(request))
        try:
            await asyncio.wait((job.task, gone), return_when=asyncio.FIRST_COMPLETED)
            if not job.task.done():
                raise Refusal("bad_message", "The request was given up.")
            return job.task.result()
        finally:
            gone.cancel()
            job.waiters -= 1
            if not job.waiters:
                job.task.cancel()
                del self._jobs[key, token]

    async def _encode(self, work: Work[object], is_costly: bool) -> _Answer:
        async with self._costly if is_costly else nullcontext():
            plain = msgspec.json.encode(await work())
        return _Answer(plain, await _gzipped(plain) if len(plain) >= _GZIP_FROM_BYTES else b"")


async def _gzipped(plain: bytes) -> bytes:
    packer, parts = zlib.compressobj(level=3, wbits=_GZIP_FORMAT), []
    for first in range(0, len(plain), _GZIP_SLICE_BYTES):
        await asyncio.sleep(0)
        parts.append(packer.compress(plain[first : first + _GZIP_SLICE_BYTES]))
    return b"".join(parts) + packer.flush()


async def _until_gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
