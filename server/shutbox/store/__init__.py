"""Where rooms are kept. Nothing outside this package knows whether it is SQLite or Redis."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

from shutbox.store.contracts import CannotOpen, Store

URL_FORMS = (
    "sqlite:///relative/file, sqlite:////absolute/file, redis://host:6379/0, "
    "redis+sentinel://host:26379,host:26379/name/0 or redis+cluster://host:6379,host:6379"
)
_REDIS_SCHEMES = re.compile(r"rediss?(\+sentinel|\+cluster)?|unix")


def store_at(
    url: str, keep_ms: int, replicas: int | None = None, is_disposable: bool = False
) -> Store:
    """The store at `url`, not yet open. By default, rooms expire `keep_ms` after a change."""
    if file := file_of(url):
        from shutbox.store.sqlite import SqliteStore

        if replicas:
            raise CannotOpen("SQLite has no replicas. Leave --replicas out, or use Redis.")
        return SqliteStore(file, keep_ms)
    scheme, _, rest = url.strip().partition("://")
    if rest and _REDIS_SCHEMES.fullmatch(scheme.lower()):
        from shutbox.store.redis import RedisStore

        return RedisStore(f"{scheme.lower()}://{rest}", keep_ms, replicas, is_disposable)
    # The URL is not repeated, because it may hold a password.
    raise CannotOpen(f"That is not a store's URL. Use {URL_FORMS}.")


def file_of(url: str) -> Path | None:
    """The store's file, if it is one on this machine."""
    scheme, _, rest = url.strip().partition("://")
    if scheme.lower() == "sqlite" and rest.startswith("/") and rest.strip("/"):
        return Path(os.path.expanduser(unquote(rest[1:]))).absolute()
    return None


async def require_finished(store: Store) -> None:
    """Refuse a store that `restore` or `copy` has only half filled."""
    if command := await store.archive.unfinished():
        raise CannotOpen(
            f"The store is not whole: `shutbox {command}` began to fill it, and has not finished. "
            "If it was broken off, run it again."
        )
