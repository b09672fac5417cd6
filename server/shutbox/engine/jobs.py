"""Background work: jobs that repeat, jobs that run in parallel, and the queues that feed them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Generic, TypeVar

from shutbox.store.contracts import Unavailable

_PAUSE_AFTER_ERROR_SECONDS = 0.25
PATIENCE_SECONDS = 0.05
Item = TypeVar("Item")

log = logging.getLogger(__name__)


@dataclass
class Periodic:
    """Runs `work` again after the seconds that it returns, or sooner when `woken` is set."""

    work: Callable[[], Awaitable[float]]
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    rest: float = 0  # The least time between runs, so that wake-ups are served together.

    async def run(self, store_failed: Callable[[Unavailable], None]) -> None:
        while True:
            self.woken.clear()
            try:
                wait = await self.work()
            except Exception as error:
                if isinstance(error, Unavailable):
                    store_failed(error)
                else:
                    log.exception("A background job failed, and will run again.")
                await asyncio.sleep(_PAUSE_AFTER_ERROR_SECONDS)
                continue
            await asyncio.sleep(self.rest)
            with suppress(TimeoutError):
                async with asyncio.timeout(wait - self.rest):
                    await self.woken.wait()


async def together(*jobs: Awaitable[object]) -> None:
    """Let every job finish, and then raise the first failure, if any."""
    for result in await asyncio.gather(*jobs, return_exceptions=True):
        if isinstance(result, BaseException):
            raise result


class ParallelJobs:
    """Runs jobs that wait on the store, so that one part that hangs holds up no other part."""

    def __init__(self, parts: int, store_failed: Callable[[Unavailable], None]) -> None:
        self._patience = PATIENCE_SECONDS if parts > 1 else None
        self._store_failed = store_failed
        self._tasks: set[asyncio.Task[None]] = set()

    async def run(self, jobs: Iterable[Awaitable[object]]) -> None:
        """Wait for the jobs. In a store of several parts, slow ones finish in the background."""
        waiting = list(jobs)
        if len(waiting) == 1 and self._patience is None:
            await self._run_one(waiting[0])  # This spares each round trip a task.
        elif tasks := [asyncio.create_task(self._run_one(job)) for job in waiting]:
            self._tasks.update(tasks)
            for task in tasks:
                task.add_done_callback(self._tasks.discard)
            await asyncio.wait(tasks, timeout=self._patience)

    async def finish(self) -> None:
        """This ends, because every wait on the store has a time limit."""
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await self.finish()

    async def _run_one(self, job: Awaitable[object]) -> None:
        try:
            await job
        except Unavailable as error:
            self._store_failed(error)
        except Exception:
            log.exception("A background job failed.")


class WorkQueue(Generic[Item]):
    """First come, first served. An item waits at most once, which bounds the queue."""

    def __init__(self, woken: asyncio.Event) -> None:
        self._items: dict[Item, None] = {}
        self.woken = woken
        self.is_closed = False

    def __len__(self) -> int:
        return len(self._items)

    def add(self, item: Item) -> None:
        if not self._items:
            self.woken.set()
        self._items[item] = None

    def extend(self, items: Iterable[Item]) -> None:
        for item in items:
            self.add(item)

    def close(self) -> None:
        """Let the worker end once the queue is empty. Add nothing that needs an answer later."""
        self.is_closed = True
        self.woken.set()

    def take(self, most: int) -> list[Item]:
        taken = list(islice(self._items, most))
        for item in taken:
            del self._items[item]
        return taken
