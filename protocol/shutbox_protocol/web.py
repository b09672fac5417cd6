"""The client's connections: one HTTP request, or one WebSocket."""

import asyncio
import json
import random
import re
from collections.abc import Awaitable, Callable, Iterator, Mapping
from http.client import HTTPException
from typing import Any, TypeVar
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import msgspec
from websockets.asyncio.client import connect

from shutbox_protocol.errors import Refusal

T = TypeVar("T")

RATE_LIMIT_PAUSE_SECONDS = 1
_TIMEOUT_SECONDS = 10
_PING_SECONDS = 5
_FIRST_RETRY_SECONDS = 0.1
_LONGEST_RETRY_SECONDS = 5.0
_LOST_IN_A_HEADER = re.compile(r"[\x00-\x1f\x7f]|^ | $")


def open_socket(url: str, timeouts: int = 0) -> connect:
    """For `async with`. Its pings find a dead connection within ten seconds.

    `timeouts` counts the tries that got no answer, so that a proxy can choose another instance.
    """
    return connect(
        f"{url}?try={timeouts}" if timeouts else url,
        compression=None,
        ping_interval=_PING_SECONDS,
        ping_timeout=_PING_SECONDS,
        close_timeout=1,
    )


def retry_delays() -> Iterator[float]:
    """Seconds to wait after each failure in a row. They vary, so a crowd returns spread out."""
    delay = _FIRST_RETRY_SECONDS
    while True:
        yield delay * random.uniform(0.5, 1.5)
        delay = min(delay * 2, _LONGEST_RETRY_SECONDS)


def refusal_from(error: dict[str, Any]) -> Refusal:
    """From an error as the server sends it, over HTTP or a socket."""
    return Refusal(error["code"], error["message"], error.get("reason"))


async def get(url: str, secret: str | None = None, headers: Mapping[str, str] = {}) -> Any:
    """The JSON answer, after waiting out any rate limit."""
    return await past_rate_limits(lambda: request("GET", url, secret, headers=headers))


async def past_rate_limits(ask: Callable[[], Awaitable[T]]) -> T:
    """Ask again for as long as the answer is `rate_limited`."""
    while True:
        try:
            return await ask()
        except Refusal as refusal:
            if refusal.code != "rate_limited":
                raise
        await asyncio.sleep(RATE_LIMIT_PAUSE_SECONDS)


async def request(
    method: str, url: str, secret: str | None, body: object = None, headers: Mapping[str, str] = {}
) -> Any:
    """Ask once, and return the JSON answer. Raises `Refusal` or `ConnectionError`."""
    prepared = Request(url, headers=dict(headers), method=method)
    if secret is not None:
        prepared.add_header("Authorization", _bearer(secret))
    if body is not None:
        prepared.add_header("Content-Type", "application/json")
        prepared.data = json.dumps(msgspec.to_builtins(body)).encode()
    return await asyncio.to_thread(_fetch, prepared)


def _bearer(secret: str) -> str:
    if found := _LOST_IN_A_HEADER.search(secret):
        raise ValueError(
            "A secret can't hold a newline or another control character, or begin or end with a "
            f"space, and this one has {found[0]!r}. If it was read from a file, strip() it."
        )
    # The server reads a secret as UTF-8, and urllib writes a header as Latin-1.
    return f"Bearer {secret}".encode().decode("latin-1")


def _fetch(prepared: Request) -> Any:
    try:
        with urlopen(prepared, timeout=_TIMEOUT_SECONDS) as response:
            return json.load(response)
    except HTTPError as error:
        with error:
            try:
                refusal = refusal_from(json.load(error))
            except (ValueError, KeyError, TypeError):
                raise ConnectionError(f"the server answered {error.code} {error.reason}") from None
        raise refusal from None
    except OSError as error:
        reason = getattr(error, "reason", error)
        raise ConnectionError(f"the server could not be reached ({reason})") from None
    except HTTPException as error:
        raise ConnectionError(f"the request failed ({type(error).__name__})") from None
    except (json.JSONDecodeError, UnicodeDecodeError):
        raise ConnectionError("the answer was not JSON") from None
