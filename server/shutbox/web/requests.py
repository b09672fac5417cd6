"""What a request holds, as typed values: its secret, its path, its query and its body."""

import asyncio
import re
from collections.abc import Callable, Coroutine, Iterable, Mapping, Sequence
from contextlib import ExitStack
from functools import cached_property
from itertools import islice
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, get_args, get_origin

import msgspec
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.types import Receive, Scope, Send

from shutbox.engine.refusals import NoSuchRoom
from shutbox.names.text import clean_lobby
from shutbox.web.callers import address_of, guesser_of
from shutbox.web.limits import BODY_SECONDS, MAX_BODY_BYTES, MAX_TARGET_BYTES, Limits
from shutbox.web.responses import HttpRefusal
from shutbox_protocol.codec import decode_body
from shutbox_protocol.commands import MAX_SECRET_LENGTH, MIN_SECRET_LENGTH
from shutbox_protocol.complaints import listed, quoted
from shutbox_protocol.errors import Refusal
from shutbox_protocol.links import CODE_ALPHABET, CODE_LENGTH, tidy_code

T = TypeVar("T")

SECRET_HEADER = "Shutbox-Secret"

_CODE = re.compile(f"[{CODE_ALPHABET}]{{{CODE_LENGTH}}}")
_SEND_A_SECRET = (
    f'Send "Authorization: Bearer <secret>" or "{SECRET_HEADER}: <secret>", with a random secret '
    f"of {MIN_SECRET_LENGTH} to {MAX_SECRET_LENGTH} characters."
)


def check_target(scope: Scope) -> None:
    """Refuse an overlong path and query, so that no reader of either needs a limit of its own."""
    path, query = scope["path"].encode(errors="replace"), scope.get("query_string", b"")
    if len(path) + len(query) > MAX_TARGET_BYTES:
        message = f"A request's path and query can have up to {MAX_TARGET_BYTES} bytes."
        raise HttpRefusal(414, "bad_message", message)


class ApiRequest(Request):
    """A request to a declared route. What is put on `cleanups` ends when its handler does."""

    def __init__(
        self,
        request: Request,
        parts: Mapping[type, Any],
        query_names: Sequence[str],
        cleanups: ExitStack,
    ) -> None:
        super().__init__(request.scope, request.receive)
        self._parts = parts
        self._query_names = query_names
        self.cleanups = cleanups
        self.limits = self.part(Limits)
        self.address = address_of(self.scope)

    def part(self, kind: type[T]) -> T:
        """The instance's one part of this class."""
        part: T = self._parts[kind]
        return part

    @cached_property
    def guesser(self) -> str:
        return guesser_of(self.scope)

    async def gather(self, works: Iterable[Coroutine[Any, Any, T]], at_once: int) -> list[T]:
        """A few at a time share their round trips, and don't hold up the games.

        Unlike `asyncio.gather` alone, this charges the new tasks' work to the caller.
        """
        left, answers = iter(works), list[T]()
        while some := list(islice(left, at_once)):
            answers += await asyncio.gather(*map(self.limits.shares.of(self.address).timed, some))
        return answers

    def in_path(self, name: str) -> str:
        """An unknown query parameter is refused before anything in the path is looked up."""
        self.checked_query()
        value: str = self.path_params[name]
        return value

    def checked_query(self) -> dict[str, str]:
        """The parameters, each of which must be declared, and given only once."""
        found: dict[str, str] = {}
        for name, value in self.query_params.multi_items():
            if name not in self._query_names:
                takes = listed(self._query_names, "and") if self._query_names else "none"
                message = f"Unknown parameter {quoted(name)}. This takes {takes}."
                raise Refusal("bad_message", message)
            if name in found:
                raise Refusal("bad_message", f"Give {quoted(name)} only once.")
            found[name] = value.strip()
        return found


class Parameter(NamedTuple):
    name: str
    place: Literal["path", "query", "header"]
    type: Any = str
    about: str = ""


class Input(NamedTuple):
    """How one argument of a handler is read, and what the OpenAPI file says about that.

    A handler asks for one with `Annotated[type, Input(...)]`. `read` may be a coroutine function,
    and raises `Refusal`. `limit` names what `read` counts against.
    """

    read: Callable[[ApiRequest], object]
    parameters: Sequence[Parameter] = ()
    body: Any = None
    secret: Literal["required", "optional", None] = None
    who: str | None = None
    limit: str | None = None
    names_a_room: bool = False  # though not in the path or the body


def secret_if_any(request: Request) -> str | None:
    """The page uses our own header, since a proxy's Basic login needs Authorization for itself."""
    token = request.headers.get(SECRET_HEADER)
    if token is None:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            return None
    try:
        # Starlette reads every header as Latin-1, and a secret is UTF-8, as it is in a frame.
        secret = token.encode("latin-1").strip().decode()
    except UnicodeDecodeError:
        raise HttpRefusal(401, "not_allowed", "Send the secret in UTF-8.") from None
    if not MIN_SECRET_LENGTH <= len(secret) <= MAX_SECRET_LENGTH:
        raise HttpRefusal(401, "not_allowed", _SEND_A_SECRET)
    return secret


def required_secret(request: Request) -> str:
    if not (secret := secret_if_any(request)):
        raise HttpRefusal(401, "not_allowed", _SEND_A_SECRET)
    return secret


def room_code(typed: str, noun: str) -> str:
    code = tidy_code(typed)
    if not _CODE.fullmatch(code):
        raise NoSuchRoom(noun)
    return code


def code_of(noun: str) -> Input:
    """The path's `{code}`. It counts as a wrong guess if the handler finds no such room."""

    def read(request: ApiRequest) -> str:
        typed = request.in_path("code")
        request.cleanups.enter_context(request.limits.looking_up(request.guesser))
        return room_code(typed, noun)

    return Input(read, [Parameter("code", "path", about=f"Of the {noun}")], limit="wrong codes")


def lobby_name(request: ApiRequest) -> str:
    name = clean_lobby(request.in_path("name"))
    request.limits.may_name_lobby(request.guesser, name)
    return name


LOBBY_NAME = Input(
    lobby_name, [Parameter("name", "path", about="Of the lobby")], limit="different lobbies"
)
LobbyName = Annotated[str, LOBBY_NAME]


def path_text(name: str) -> Input:
    return Input(lambda request: request.in_path(name), [Parameter(name, "path")])


def query_of(kind: type[msgspec.Struct]) -> Input:
    """A query with a parameter for each field. An empty one counts only for a flag: `?wall`."""
    types = {
        field.name: get_args(field.type)[0] if field.default is None else field.type
        for field in msgspec.structs.fields(kind)
    }

    def read(request: ApiRequest) -> object:
        given = request.checked_query().items()
        chosen = [(name, text.lower()) for name, text in given if text or types[name] is bool]
        return kind(**{name: _query_value(name, text, types[name]) for name, text in chosen})

    return Input(read, [Parameter(name, "query", each) for name, each in types.items()])


def _query_value(name: str, text: str, kind: Any) -> object:
    """`kind` is `bool`, `str`, a `Literal`, or a type whose `Meta` has a description."""
    if kind is bool:
        return text != "false"
    is_number = kind is not str and text.isascii() and text.isdecimal()
    try:
        return msgspec.convert(int(text) if is_number else text, kind)
    except msgspec.ValidationError:
        is_choice = get_origin(kind) is Literal
        wanted = listed(get_args(kind), "or") if is_choice else get_args(kind)[1].description
        raise Refusal("bad_message", f'"{name}" must be {wanted}.') from None


def json_body(kind: type[msgspec.Struct], most_bytes: int = MAX_BODY_BYTES) -> Input:
    async def read(request: ApiRequest) -> object:
        return decode_body(await _raw_body(request, most_bytes), kind)

    return Input(read, body=kind)


async def _raw_body(request: Request, most_bytes: int) -> bytes:
    """Starlette's limit wraps only the reading: around a route, it would answer in plain text."""
    body = b""

    async def read(scope: Scope, receive: Receive, send: Send) -> None:
        nonlocal body
        try:
            async with asyncio.timeout(BODY_SECONDS):
                body = await Request(scope, receive).body()
        except HTTPException:
            message = f"A body can have up to {most_bytes} bytes."
            raise HttpRefusal(413, "bad_message", message) from None
        except (TimeoutError, ClientDisconnect):
            message = f"Send the whole body within {BODY_SECONDS} seconds."
            raise HttpRefusal(408, "bad_message", message) from None

    await RequestBodyLimitMiddleware(read, most_bytes)(request.scope, request.receive, _unused)
    return body


async def _unused(message: object) -> None:
    raise AssertionError("Reading a body sends nothing.")
