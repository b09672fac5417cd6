"""A lock that can be taken without a task."""

import asyncio
from collections.abc import Callable


class Line:
    """One job at a time, in the order they came. Each job ends by calling `leave`."""

    __slots__ = ("_waiting", "is_busy")

    def __init__(self) -> None:
        self.is_busy = False
        # It holds at most one job for each socket, request or chore.
        self._waiting: list[Callable[[], None]] = []

    def join(self, job: Callable[[], None]) -> None:
        if self.is_busy:
            self._waiting.append(job)
        else:
            self.is_busy = True
            job()

    def leave(self) -> None:
        if self._waiting:
            asyncio.get_running_loop().call_soon(self._waiting.pop(0))
        else:
            self.is_busy = False

    async def __aenter__(self) -> None:
        front: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.join(lambda: self.leave() if front.cancelled() else front.set_result(None))
        try:
            await front
        except asyncio.CancelledError:
            if not front.cancelled():
                self.leave()
            raise

    async def __aexit__(self, *_: object) -> None:
        self.leave()
