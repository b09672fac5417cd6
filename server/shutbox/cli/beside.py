"""Using a store from a command, whether or not a server is running on it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import click

from shutbox.settings import Settings
from shutbox.store import store_at
from shutbox.store.contracts import CannotOpen, Store, Unavailable
from shutbox.store.unfinished import require_finished
from shutbox_protocol.errors import Refusal

T = TypeVar("T")


def beside_server(url: str, job: Callable[[Store], Awaitable[T]], replicas: int | None = None) -> T:
    async def run() -> T:
        store = store_at(url, Settings().keep_ms, replicas)
        await store.open(serving=False)
        try:
            await require_finished(store)
            return await job(store)
        finally:
            await store.close()

    try:
        return asyncio.run(run())
    except (CannotOpen, Refusal) as error:
        raise click.ClickException(str(error)) from None
    except Unavailable as error:
        raise click.ClickException(f"The store is unavailable: {error}. Try again.") from None
