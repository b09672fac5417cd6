"""The shape of every background job: do a little, wait, and survive whatever goes wrong."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from shutbox.store.contracts import Unavailable

_PAUSE_AFTER_ERROR_SECONDS = 0.25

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
