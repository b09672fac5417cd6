"""One thread, which runs the event loop's jobs in the order that they came.

An executor would do the same, at the cost of locks and a second future for each job.
"""

import asyncio
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from shutbox.store.batcher import settle

T = TypeVar("T")
Job = tuple[Callable[[], Any], asyncio.Future[Any]]


class Worker:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._thread = Thread(target=self._work, name="sqlite", daemon=True)
        self._thread.start()

    async def run(self, job: Callable[[], T], seconds: float | None = None) -> T:
        """Raises `TimeoutError` after `seconds`. A job that times out in the queue never runs."""
        answer: asyncio.Future[T] = self._loop.create_future()
        timer = seconds and self._loop.call_later(seconds, settle, answer, TimeoutError())
        self._jobs.put((job, answer))
        try:
            return await answer
        finally:
            if timer:
                timer.cancel()

    def stop(self) -> None:
        """It returns once the thread has ended."""
        self._jobs.put(None)
        self._thread.join()

    def _work(self) -> None:
        for job, answer in iter(self._jobs.get, None):
            if not answer.done():
                try:
                    result = job()
                except Exception as error:
                    result = error
                self._loop.call_soon_threadsafe(settle, answer, result)
