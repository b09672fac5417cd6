"""Reading what a request holds: its caller, code, body and query."""

import asyncio
import re
from typing import TypeVar

from starlette.requests import ClientDisconnect, Request

from shutbox.engine.refusals import NoSuchRoom
from shutbox.names.text import clean_lobby
from shutbox.web.addresses import guesser_of
from shutbox.web.identity import player_of
from shutbox.web.limits import BODY_SECONDS, MAX_BODY_BYTES
from shutbox_protocol.codec import decode_body
from shutbox_protocol.commands import MAX_SECRET_LENGTH, MIN_SECRET_LENGTH
from shutbox_protocol.complaints import listed, quoted
from shutbox_protocol.errors import ErrorCode, Refusal
from shutbox_protocol.links import CODE_ALPHABET, CODE_LENGTH, tidy_code

T = TypeVar("T")

_CODE = re.compile(f"[{CODE_ALPHABET}]{{{CODE_LENGTH}}}")
_SEND_A_SECRET = (
    'Send "Authorization: Bearer <secret>" or "Shutbox-Secret: <secret>", with a random secret of '
    f"{MIN_SECRET_LENGTH} to {MAX_SECRET_LENGTH} characters."
)


class HttpRefusal(Refusal):
    """A refusal whose status is more exact than its code's usual one."""

    def __init__(self, status: int, code: ErrorCode, message: str) -> None:
        super().__init__(code, message)
        self.status = status


def room_code(typed: str, kind: str) -> str:
    code = tidy_code(typed)
    if not _CODE.fullmatch(code):
        raise NoSuchRoom(kind)
    return code


def caller(request: Request) -> str:
    if not (player := caller_if_any(request)):
        raise HttpRefusal(401, "not_allowed", _SEND_A_SECRET)
    return player


def caller_if_any(request: Request) -> str | None:
    """The page uses our own header, since a proxy's Basic login needs Authorization for itself."""
    token = request.headers.get("shutbox-secret")
    if token is None:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
    raw = token.encode("latin-1").strip()
    try:
        secret = raw.decode()
    except UnicodeDecodeError:
        secret = raw.decode("latin-1")
    if not MIN_SECRET_LENGTH <= len(secret) <= MAX_SECRET_LENGTH:
        raise HttpRefusal(401, "not_allowed", _SEND_A_SECRET)
    return player_of(secret)


async def body(request: Request, kind: type[T]) -> T:
    return decode_body(await raw_body(request, MAX_BODY_BYTES), kind)


async def raw_body(request: Request, most_bytes: int) -> bytes:
    too_big = HttpRefusal(413, "bad_message", f"A body can have up to {most_bytes} bytes.")
    length = request.headers.get("content-length", "")
    if length.isdecimal() and (len(length) > 9 or int(length) > most_bytes):
        raise too_big
    data = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                data += chunk
                if len(data) > most_bytes:
                    raise too_big
    except (TimeoutError, ClientDisconnect):
        message = f"Send the whole body within {BODY_SECONDS} seconds."
        raise HttpRefusal(408, "bad_message", message) from None
    return bytes(data)


def query(request: Request, *known: str) -> dict[str, str]:
    """The parameters, each of which must be known and given once."""
    found: dict[str, str] = {}
    for name, value in request.query_params.multi_items():
        if name not in known:
            takes = listed(known, "and") if known else "none"
            raise Refusal("bad_message", f"Unknown parameter {quoted(name)}. This takes {takes}.")
        if name in found:
            raise Refusal("bad_message", f"Give {quoted(name)} only once.")
        found[name] = value.strip()
    return found


def lobby_name(request: Request) -> str:
    """The name in the path, which counts against the limit on guessing them."""
    name = clean_lobby(request.path_params["name"])
    request.app.state.limits.may_name_lobby(guesser_of(request.scope), name)
    return name


def accepted_encodings(request: Request) -> set[str]:
    offers = request.headers.get("accept-encoding", "").lower().replace(" ", "").split(",")
    return {offer.partition(";")[0] for offer in offers if not re.search(r";q=0\.?0*$", offer)}
