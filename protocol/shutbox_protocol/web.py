"""The HTTP half of the client."""

import asyncio
import json
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from http.client import HTTPException
from typing import Any, TypeVar
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from shutbox_protocol.errors import Refusal
from shutbox_protocol.links import Link

T = TypeVar("T")

RATE_LIMIT_PAUSE_SECONDS = 1
_TIMEOUT_SECONDS = 10


def new_secret() -> str:
    """A new identity. Keep it to be the same player next time."""
    return secrets.token_urlsafe(24)


async def create_table(server: str, secret: str, **options: Any) -> str:
    """Make a table whose host is `secret`'s player, and return its link. It waits out a limit."""
    return await _patiently(lambda: request_table(server, secret, **options))


async def request_table(server: str, secret: str, **options: Any) -> str:
    """Ask once, for a caller that must know of `rate_limited`."""
    return await _request_room(server, secret, options, "tables", "t")


async def create_party(server: str, secret: str, **options: Any) -> str:
    """Make a party whose host is `secret`'s player, and return its link. It waits out a limit."""
    return await _patiently(lambda: request_party(server, secret, **options))


async def request_party(server: str, secret: str, **options: Any) -> str:
    return await _request_room(server, secret, options, "parties", "p")


async def _request_room(server: str, secret: str, options: object, rooms: str, page: str) -> str:
    server = server.strip().rstrip("/")
    headers = {"Authorization": f"Bearer {secret}", "Content-Type": "application/json"}
    request = Request(f"{server}/api/{rooms}", json.dumps(options).encode(), headers)
    return f"{server}/{page}/{(await asyncio.to_thread(_fetch, request))['code']}"


async def fetch_history(link: str) -> list[dict[str, Any]]:
    """Every update of a table or party so far, as plain data."""
    updates: list[dict[str, Any]] = []
    while True:
        request = Request(f"{Link.parse(link).api}/history?after={len(updates)}")
        page = await _patiently(partial(asyncio.to_thread, _fetch, request))
        updates += page["updates"]
        if not page["more"]:
            return updates


async def _patiently(ask: Callable[[], Awaitable[T]]) -> T:
    while True:
        try:
            return await ask()
        except Refusal as refusal:
            if refusal.code != "rate_limited":
                raise
        await asyncio.sleep(RATE_LIMIT_PAUSE_SECONDS)


def _fetch(request: Request) -> Any:
    try:
        with urlopen(request, timeout=_TIMEOUT_SECONDS) as response:
            return json.load(response)
    except HTTPError as error:
        with error:
            try:
                problem = json.load(error)
                refusal = Refusal(problem["code"], problem["message"])
            except (ValueError, KeyError, TypeError):
                raise ConnectionError(f"the server answered {error.code} {error.reason}") from None
        raise refusal from None
    except OSError as error:
        reason = getattr(error, "reason", error)
        raise ConnectionError(f"the server could not be reached ({reason})") from None
    except HTTPException as error:
        raise ConnectionError(f"the request failed ({type(error).__name__})") from None
    except ValueError:
        raise ConnectionError("the answer was not JSON") from None
