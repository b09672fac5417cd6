"""Requests that wait at the same moment share one trip to the store."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from time import monotonic
from typing import Generic, TypeVar

from shutbox.store.contract import Unavailable

Request = TypeVar("Request")
Answer = TypeVar("Answer")

MAX_BATCH = 256
MAX_WAITING = 50_000
# A trip costs several times what one more commit in it does. At a thousand moves a second, this
# gap between trips saves a fifth of the CPU on Redis. A quiet store is never waited for.
COMMIT_GAP_SECONDS = 0.003


class Batcher(Generic[Request, Answer]):
    """One trip at a time. `trip` gives each request its own answer or its own exception.

    A trip that is not full begins at least `gap` seconds after the last began.
    """

    def __init__(
        self,
        trip: Callable[[list[Request]], Awaitable[Sequence[Answer | Exception]]],
        gap: float = 0,
    ) -> None:
        self._trip = trip
        self._gap = gap
        self._requests: list[Request] = []
        self._futures: list[asyncio.Future[Answer]] = []
        self._worker: asyncio.Task[None] | None = None

    def submit(self, request: Request) -> asyncio.Future[Answer]:
        if len(self._requests) >= MAX_WAITING:
            raise Unavailable("too many requests are waiting")
        loop = self._worker.get_loop() if self._worker else asyncio.get_running_loop()
        future: asyncio.Future[Answer] = loop.create_future()
        self._requests.append(request)
        self._futures.append(future)
        if self._worker is None:
            self._worker = loop.create_task(self._work())
        return future

    async def finish(self) -> None:
        if self._worker:
            await self._worker

    async def _work(self) -> None:
        try:
            while self._requests:
                requests, futures = self._requests[:MAX_BATCH], self._futures[:MAX_BATCH]
                del self._requests[:MAX_BATCH], self._futures[:MAX_BATCH]
                next_trip_at = monotonic() + self._gap
                try:
                    answers = await self._trip(requests)
                except Exception as error:
                    # Those behind a failed trip have already waited their share.
                    futures += self._futures
                    self._requests, self._futures = [], []
                    answers = [error] * len(futures)
                for future, answer in zip(futures, answers, strict=True):
                    if future.cancelled():
                        continue
                    if isinstance(answer, Exception):
                        future.set_exception(answer)
                    else:
                        future.set_result(answer)
                if len(self._requests) < MAX_BATCH and (rest := next_trip_at - monotonic()) > 0:
                    await asyncio.sleep(rest)
        finally:
            self._worker = None
