"""The HTTP half of the client."""

import asyncio
import json
import re
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from http.client import HTTPException
from typing import Any, TypeVar
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import Request, urlopen

import msgspec

from shutbox_protocol.errors import Refusal
from shutbox_protocol.links import Link, LobbyLink, server_in, tidy_code
from shutbox_protocol.party_table import party_options

T = TypeVar("T")

RATE_LIMIT_PAUSE_SECONDS = 1
_TIMEOUT_SECONDS = 10
_LOST_IN_A_HEADER = re.compile(r"[\x00-\x1f\x7f]|^ | $")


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
    return await _request_room(server, secret, party_options(options), "parties", "p")


async def _request_room(server: str, secret: str, options: object, rooms: str, page: str) -> str:
    server = server_in(server)
    request = _post(f"{server}/api/{rooms}", secret, options)
    return f"{server}/{page}/{(await asyncio.to_thread(_fetch, request))['code']}"


async def join_lobby(link: str, secret: str, code: str | None = None) -> str:
    """Make `secret`'s player a member of a private lobby, and return the lobby's name.

    `link` is the lobby's, which holds its code. Beside `code`, the server's address will do.
    """
    server, name, linked_code = LobbyLink.parse(link)
    if not (code := tidy_code(code or linked_code)):
        raise ValueError("That link holds no lobby's code. Give the code too.")
    if not name:
        found = await _fetch_patiently(Request(f"{server}/api/codes/{quote(code)}"))
        if found["kind"] != "lobby":
            raise ValueError(f"That is a {found['kind']}'s code, not a lobby's.")
        name = found["name"]
    url = f"{server}/api/lobbies/{quote(name, safe='')}/members"
    await _fetch_patiently(_post(url, secret, {"code": code}))
    return name


async def fetch_party(link: Link) -> dict[str, Any]:
    """A party as it stands, as plain data."""
    try:
        party: dict[str, Any] = (await _fetch_patiently(Request(link.api)))["party"]
    except Refusal as refusal:
        if refusal.code == "unavailable":
            raise ConnectionError(refusal.message) from None
        raise
    return party


async def fetch_history(link: str) -> list[dict[str, Any]]:
    """Every update of a table or party so far, as plain data."""
    updates: list[dict[str, Any]] = []
    while True:
        request = Request(f"{Link.parse(link).api}/history?after={len(updates)}")
        page = await _fetch_patiently(request)
        updates += page["updates"]
        if not page["more"]:
            return updates


def refusal_from(error: dict[str, Any]) -> Refusal:
    """From an error as the server sends it, over HTTP or a socket."""
    return Refusal(error["code"], error["message"], error.get("reason"))


def _post(url: str, secret: str, body: object) -> Request:
    if found := _LOST_IN_A_HEADER.search(secret):
        raise ValueError(
            "A secret can't hold a newline or another control character, or begin or end with a "
            f"space, and this one has {found[0]!r}. If it was read from a file, strip() it."
        )
    # The server reads a secret as UTF-8, and urllib writes a header as Latin-1.
    bearer = f"Bearer {secret}".encode().decode("latin-1")
    headers = {"Authorization": bearer, "Content-Type": "application/json"}
    return Request(url, json.dumps(msgspec.to_builtins(body)).encode(), headers)


async def _fetch_patiently(request: Request) -> Any:
    return await _patiently(partial(asyncio.to_thread, _fetch, request))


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
