"""Work that tells a callback how it went, since waking a task costs a twentieth of a move."""

import asyncio
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Args = TypeVarTuple("Args")

Then = Callable[[T | Exception], None]
"""Called once, with the result or with what went wrong. That may be before the work returns."""


def awaited(work: Callable[[*Args, Then[T]], None], *args: *Args) -> asyncio.Future[T]:
    """Start the work, for a caller that would rather wait. Cancelling does not stop the work."""
    future: asyncio.Future[T] = asyncio.get_running_loop().create_future()

    def then(outcome: T | Exception) -> None:
        if future.cancelled():
            return
        if isinstance(outcome, Exception):
            future.set_exception(outcome)
        else:
            future.set_result(outcome)

    work(*args, then)
    return future
