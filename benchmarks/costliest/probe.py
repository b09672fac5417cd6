"""`shutbox serve`, with a line on which the benchmark asks what it has cost since the last time."""

import asyncio
import json
import os
import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import process_time, thread_time
from unittest.mock import patch

from shutbox.app import App
from shutbox.cli import main

PATH_VARIABLE = "BENCHMARK_PROBE"
_ALARM_SECONDS = 0.001
_BUSY_SECONDS = 0.0002


class Holds:
    """The most CPU that the loop's thread has used in one turn, or up to a kernel's tick more.

    An alarm that counts only CPU starts the timing, so an idle server is left idle.
    """

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._marked_at, self._is_posted, self.longest = thread_time(), False, 0.0
        signal.signal(signal.SIGPROF, lambda *_: self._post())
        signal.siginterrupt(signal.SIGPROF, False)
        signal.setitimer(signal.ITIMER_PROF, _ALARM_SECONDS, _ALARM_SECONDS)

    def _post(self) -> None:
        if not self._is_posted:
            self._is_posted = True
            self._loop.call_soon(self.mark)

    def mark(self) -> None:
        held, self._marked_at = thread_time() - self._marked_at, thread_time()
        self.longest, self._is_posted = max(self.longest, held), False
        if held > _BUSY_SECONDS:
            self._post()


_lifespan = App.lifespan


@asynccontextmanager
async def _probed(app: App) -> AsyncIterator[None]:
    shares, holds = app._instance.limits.shares, Holds()

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        while await reader.readline():
            holds.mark()
            figures, holds.longest = [process_time(), shares.charged_seconds, holds.longest], 0
            writer.write(json.dumps(figures).encode() + b"\n")

    async with _lifespan(app), await asyncio.start_unix_server(answer, os.environ[PATH_VARIABLE]):
        yield


if __name__ == "__main__":
    with patch.object(App, "lifespan", _probed):
        main()
