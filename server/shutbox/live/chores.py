"""The shape of every background job: do a little, wait, and survive whatever goes wrong."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from shutbox.store.contract import Unavailable

_PAUSE_AFTER_ERROR_SECONDS = 0.25

log = logging.getLogger(__name__)


class Chore:
    """Runs `work` again after the seconds that it returns, or sooner when woken."""

    def __init__(self, work: Callable[[], Awaitable[float]], rest: float = 0) -> None:
        self._work = work
        self._rest = rest  # The least time between runs, so that wake-ups are served together.
        self._woken = asyncio.Event()

    def wake(self) -> None:
        self._woken.set()

    async def run(self, store_failed: Callable[[Unavailable], None]) -> None:
        while True:
            self._woken.clear()
            try:
                wait = await self._work()
            except Exception as error:
                if isinstance(error, Unavailable):
                    store_failed(error)
                else:
                    log.exception("A background job failed, and will run again.")
                await asyncio.sleep(_PAUSE_AFTER_ERROR_SECONDS)
                continue
            await asyncio.sleep(self._rest)
            with suppress(TimeoutError):
                async with asyncio.timeout(wait - self._rest):
                    await self._woken.wait()


async def together(*jobs: Awaitable[object]) -> None:
    """Let every job finish, and then raise the first failure, if any."""
    for result in await asyncio.gather(*jobs, return_exceptions=True):
        if isinstance(result, BaseException):
            raise result
