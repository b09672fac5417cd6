"""What a server sends on every kind of socket."""

from msgspec import Struct

from shutbox_protocol.errors import ErrorCode


class ServerMessage(Struct, frozen=True, tag_field="type", omit_defaults=True):
    """A frame from the server. Its tag is its `type`."""


class Ok(ServerMessage, frozen=True, tag="ok"):
    """The command with this `id` was accepted."""

    id: int


class Error(ServerMessage, frozen=True, tag="error"):
    """A command was refused."""

    code: ErrorCode
    message: str
    id: int | None = None
    reason: str | None = None


class Pong(ServerMessage, frozen=True, tag="pong"):
    """The answer to `ping`."""

    now: int
    id: int | None = None


class Outage(ServerMessage, frozen=True, tag="outage"):
    """The store is not answering. A snapshot follows when it does."""
