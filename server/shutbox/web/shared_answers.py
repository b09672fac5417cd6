"""Answers about a room, worked out once for everyone who asks while it stays as it is."""

import asyncio
import zlib
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from contextlib import nullcontext
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

import msgspec
from starlette.requests import Request

from shutbox.web.addresses import address_of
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
Work = Callable[[], Awaitable[object]]
Key = tuple[str, Hashable]


class _Answer(NamedTuple):
    token: bytes
    plain: bytes
    gzipped: bytes

    def size(self) -> int:
        return len(self.plain) + len(self.gzipped) + _ENTRY_BYTES


class _Job:
    def __init__(self, task: asyncio.Task[_Answer]) -> None:
        self.task = task
        self.waiters = 0


class SharedAnswers:
    """Each request reads the room's token from the store, so no answer is ever out of date."""

    def __init__(self, token_of: Callable[[str], Awaitable[bytes]], limits: Limits) -> None:
        self._token_of = token_of
        self._limits = limits
        self._kept: OrderedDict[Key, _Answer] = OrderedDict()  # least recent first
        self._kept_bytes = 0
        self._jobs: dict[tuple[Key, bytes], _Job] = {}
        self._costly = asyncio.Semaphore(COSTLY_AT_ONCE)
        self._places: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def respond(
        self,
        request: Request,
        code: str,
        what: Hashable,
        work: Callable[[], Awaitable[T]],
        *,
        is_costly: bool = True,
    ) -> Encoded[T]:
        """Answer about the room with `code`. `what` tells its answers apart."""
        answer = await self._find(request, (code, what), work, is_costly)
        return gzipped_if_accepted(request, answer.plain, answer.gzipped)

    async def json(self, request: Request, code: str, what: Hashable, work: Work) -> bytes:
        """The same, for a caller that has more to do with it."""
        return (await self._find(request, (code, what), work, True)).plain

    async def _find(self, request: Request, key: Key, work: Work, is_costly: bool) -> _Answer:
        token = await self._token_of(key[0])
        if is_costly and not (self._current(key, token) or (key, token) in self._jobs):
            # One at a time for an address, each in its turn, since one can take all of its share.
            address = address_of(request.scope)
            async with self._places.setdefault(address, asyncio.Lock()):
                if not self._current(key, token):
                    await self._limits.shares.of(address).turn()
                    return await self._wait_for(request, key, token, work, is_costly)
        return await self._wait_for(request, key, token, work, is_costly)

    def _current(self, key: Key, token: bytes) -> _Answer | None:
        answer = self._kept.get(key)
        return answer if answer and token and answer.token == token else None

    async def _wait_for(
        self, request: Request, key: Key, token: bytes, work: Work, is_costly: bool
    ) -> _Answer:
        """The work is dropped when the last caller who waits for it has gone."""
        if answer := self._current(key, token):
            self._kept.move_to_end(key)
            return answer
        job = self._jobs.get((key, token))
        if job is None:
            share = self._limits.shares.of(address_of(request.scope))
            task = asyncio.create_task(share.timed(self._work_out(key, token, work, is_costly)))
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

    async def _work_out(self, key: Key, token: bytes, work: Work, is_costly: bool) -> _Answer:
        async with self._costly if is_costly else nullcontext():
            plain = msgspec.json.encode(await work())
        gzipped = await _gzipped(plain) if len(plain) >= _GZIP_FROM_BYTES else b""
        answer = _Answer(token, plain, gzipped)
        if old := self._kept.pop(key, None):
            self._kept_bytes -= old.size()
        self._kept[key] = answer
        self._kept_bytes += answer.size()
        while self._kept_bytes > MAX_KEPT_BYTES:
            self._kept_bytes -= self._kept.popitem(last=False)[1].size()
        return answer


async def _gzipped(plain: bytes) -> bytes:
    packer, parts = zlib.compressobj(level=3, wbits=_GZIP_FORMAT), []
    for first in range(0, len(plain), _GZIP_SLICE_BYTES):
        await asyncio.sleep(0)
        parts.append(packer.compress(plain[first : first + _GZIP_SLICE_BYTES]))
    return b"".join(parts) + packer.flush()


async def _until_gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
