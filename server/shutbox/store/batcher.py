"""Requests that wait at the same moment share one round trip to the store."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from shutbox.store.contracts import Unavailable

Request = TypeVar("Request")
Answer = TypeVar("Answer")

MAX_BATCH = 256
MAX_WAITING = 50_000


class Batcher(Generic[Request, Answer]):
    """Makes one round trip at a time, and gives each request its own answer or exception."""

    def __init__(
        self, round_trip: Callable[[list[Request]], Awaitable[Sequence[Answer | Exception]]]
    ) -> None:
        self._round_trip = round_trip
        self._waiting: list[tuple[Request, asyncio.Future[Answer] | None]] = []
        self._under_way: list[tuple[Request, asyncio.Future[Answer] | None]] = []
        self._worker: asyncio.Task[None] | None = None

    def ask(self, request: Request) -> asyncio.Future[Answer]:
        if len(self._waiting) >= MAX_WAITING:
            raise Unavailable("too many requests are waiting")
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._add(request, answer)
        return answer

    def tell(self, request: Request) -> None:
        """Send a request without waiting for an answer. It may be lost."""
        if len(self._waiting) < MAX_WAITING:
            self._add(request, None)

    async def finish(self) -> None:
        if self._worker:
            await self._worker

    async def abandon(self, error: Exception) -> None:
        """Give `error` to everyone who waits, even for a round trip that is under way."""
        unanswered, self._under_way, self._waiting = self._under_way + self._waiting, [], []
        for _, answer in unanswered:
            if answer:
                settle(answer, error)
        if worker := self._worker:
            worker.cancel()
            await asyncio.gather(worker, return_exceptions=True)

    def _add(self, request: Request, answer: asyncio.Future[Answer] | None) -> None:
        self._waiting.append((request, answer))
        self._worker = self._worker or asyncio.create_task(self._work())

    async def _work(self) -> None:
        try:
            while batch := self._waiting[:MAX_BATCH]:
                self._under_way, self._waiting = batch, self._waiting[MAX_BATCH:]
                try:
                    results = await self._round_trip([request for request, _ in batch])
                except Exception as error:
                    # Fail the queued requests too, rather than make them wait for a second one.
                    batch, self._waiting = batch + self._waiting, []
                    results = [error] * len(batch)
                for (_, answer), result in zip(batch, results, strict=True):
                    if answer:
                        settle(answer, result)
        finally:
            self._worker, self._under_way = None, []


def settle(future: asyncio.Future[Answer], result: Answer | Exception) -> None:
    """Give a future its result or its exception, unless its caller has given up."""
    if future.done():
        return
    if isinstance(result, Exception):
        future.set_exception(result)
    else:
        future.set_result(result)
