"""The inputs by which a route learns who is calling. A secret is looked up once for a request."""

import re
from typing import Annotated

from starlette.requests import Request

from shutbox.people.register import Caller, Register
from shutbox.web.callers import player_of
from shutbox.web.requests import ApiRequest, Input, required_secret, secret_if_any

# The first match counts, and a browser names the particular system before the general one.
_SYSTEM = re.compile(r"iPhone|iPad|CrOS|Windows|Macintosh|Linux(?!; Android)|Android")
_SYSTEM_NAMES = {"CrOS": "Chromebook", "Macintosh": "Mac"}


def system_of(request: Request) -> str:
    """Enough for a person to tell their devices apart, and no more."""
    found = _SYSTEM.search(request.headers.get("user-agent", ""))
    return _SYSTEM_NAMES.get(found[0], found[0]) if found else ""


async def required_caller(request: ApiRequest) -> Caller:
    device = player_of(required_secret(request))
    return await request.part(Register).admit(device, system_of(request))


async def required_player(request: ApiRequest) -> str:
    return (await required_caller(request)).player


async def caller_or_none(request: ApiRequest) -> Caller | None:
    return await required_caller(request) if secret_if_any(request) else None


async def player_if_any(request: ApiRequest) -> str | None:
    caller = await caller_or_none(request)
    return caller.player if caller else None


def caller_with_secret(who: str) -> Input:
    return Input(required_player, secret="required", who=who)


def caller_if_any(who: str) -> Input:
    return Input(player_if_any, secret="optional", who=who)


_ANYONE = "Anyone with a secret"
Player = Annotated[str, caller_with_secret(_ANYONE)]
AnyCaller = Annotated[Caller, Input(required_caller, secret="required", who=_ANYONE)]
