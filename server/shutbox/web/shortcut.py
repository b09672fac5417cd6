"""A way past ASGI for a socket's frames, which the server that runs the app may offer."""

import struct
from collections.abc import Callable
from socket import socket
from typing import Protocol

from starlette.types import Scope

from shutbox.web.shares import Share

EXTENSION = "shutbox.shortcut"

# RFC 6455, section 5.2.
WHOLE_BINARY = 0x82
LONGEST_SHORT = 125
_LONGEST_MEDIUM = 0xFFFF
_short_head = struct.Struct("!BB").pack
_medium_head = struct.Struct("!BBH").pack
_long_head = struct.Struct("!BBQ").pack


class Shortcut(Protocol):
    free_socket: socket | None
    """The system's socket, while it is open and nothing is waiting to be written to it."""

    def write_later(self, rest: bytes) -> None:
        """Take over the end of a frame that `free_socket` had no room for."""

    def offer_frames(self, take: Callable[[bytes], bool] | None) -> None:
        """Offer `take` each binary frame as it is read. One that it declines goes by ASGI."""

    def put_off_ping(self) -> None:
        """The client has pinged, and is being answered, so the next WebSocket ping can wait."""

    def charge_to(self, share: Callable[[], Share]) -> None:
        """Say who pays for reading the frames, and must wait for that once past their share."""


def shortcut_in(scope: Scope) -> Shortcut | None:
    extension = (scope.get("extensions") or {}).get(EXTENSION)
    return extension["protocol"] if extension else None


def framed(payload: bytes) -> bytes:
    """As it goes on the wire."""
    size = len(payload)
    if size <= LONGEST_SHORT:
        return _short_head(WHOLE_BINARY, size) + payload
    if size <= _LONGEST_MEDIUM:
        return _medium_head(WHOLE_BINARY, LONGEST_SHORT + 1, size) + payload
    return _long_head(WHOLE_BINARY, LONGEST_SHORT + 2, size) + payload
