"""Where rooms are kept. Nothing outside this package knows which store is in use."""

from pathlib import Path
from urllib.parse import unquote

from shutbox.store.contracts import CannotOpen, Store
from shutbox.store.passwords import check_password

_URL_FORMS = "Use sqlite:///relative/file, sqlite:////absolute/file or redis://host:6379/0."


def store_at(url: str, keep_ms: int) -> Store:
    """The store at `url`, not yet open. A room usually goes `keep_ms` after its last change."""
    scheme, _, rest = url.strip().partition("://")
    match scheme.lower():
        case "sqlite" if rest.startswith("/") and rest.strip("/"):
            from shutbox.store.sqlite import SqliteStore

            return SqliteStore(Path(unquote(rest[1:])), keep_ms)
        case "redis" | "rediss" | "unix" if rest:
            from shutbox.store.redis import RedisStore

            check_password(scheme.lower(), rest)
            return RedisStore(f"{scheme.lower()}://{rest}", keep_ms)
    # The URL is not repeated, because it may hold a password.
    raise CannotOpen(f"That is not a store's URL. {_URL_FORMS}")
