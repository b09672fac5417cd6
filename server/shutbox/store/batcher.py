"""Requests that wait at the same moment share one trip to the store."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from time import monotonic
from typing import Generic, TypeVar

from shutbox.store.contract import Unavailable
from shutbox.store.outcomes import Then

Request = TypeVar("Request")
Answer = TypeVar("Answer")

MAX_BATCH = 256
MAX_WAITING = 50_000
# A trip costs several times what one more commit in it does. At a thousand moves a second, this
# gap between trips saves a fifth of the CPU on Redis. A quiet store is never waited for.
COMMIT_GAP_SECONDS = 0.003

log = logging.getLogger(__name__)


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
        self._thens: list[Then[Answer]] = []
        self._worker: asyncio.Task[None] | None = None

    def submit(self, request: Request, then: Then[Answer]) -> None:
        if len(self._requests) >= MAX_WAITING:
            then(Unavailable("too many requests are waiting"))
            return
        self._requests.append(request)
        self._thens.append(then)
        if self._worker is None:
            self._worker = asyncio.create_task(self._work())

    async def finish(self) -> None:
        if self._worker:
            await self._worker

    async def _work(self) -> None:
        try:
            while self._requests:
                requests, thens = self._requests[:MAX_BATCH], self._thens[:MAX_BATCH]
                del self._requests[:MAX_BATCH], self._thens[:MAX_BATCH]
                next_trip_at = monotonic() + self._gap
                try:
                    answers = await self._trip(requests)
                except Exception as error:
                    # Those behind a failed trip have already waited their share.
                    thens += self._thens
                    self._requests, self._thens = [], []
                    answers = [error] * len(thens)
                for then, answer in zip(thens, answers, strict=True):
                    try:
                        then(answer)
                    except Exception:
                        log.exception("An answer from the store could not be handled.")
                if len(self._requests) < MAX_BATCH and (rest := next_trip_at - monotonic()) > 0:
                    await asyncio.sleep(rest)
        finally:
            self._worker = None
