"""Runs jobs that wait on the store, so that a part that hangs holds up no other's."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable

from shutbox.store.contracts import Unavailable

PATIENCE_SECONDS = 0.05

log = logging.getLogger(__name__)


class SideBySide:
    def __init__(self, parts: int, store_failed: Callable[[Unavailable], None]) -> None:
        self._patience = PATIENCE_SECONDS if parts > 1 else None
        self._store_failed = store_failed
        self._tasks: set[asyncio.Task[None]] = set()

    async def run(self, jobs: Iterable[Awaitable[object]]) -> None:
        """In a store of several parts, a job that outlasts its patience goes on alone."""
        waiting = list(jobs)
        if len(waiting) == 1 and self._patience is None:
            await self._see_through(waiting[0])  # This spares each round trip a task.
        elif tasks := [asyncio.create_task(self._see_through(job)) for job in waiting]:
            self._tasks.update(tasks)
            for task in tasks:
                task.add_done_callback(self._tasks.discard)
            await asyncio.wait(tasks, timeout=self._patience)

    async def finish(self) -> None:
        """Every wait on the store has a time limit."""
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await self.finish()

    async def _see_through(self, job: Awaitable[object]) -> None:
        try:
            await job
        except Unavailable as error:
            self._store_failed(error)
        except Exception:
            log.exception("A background job failed.")
