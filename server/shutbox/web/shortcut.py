"""A way past ASGI for a socket's frames, which the server that runs the app may offer."""

from collections.abc import Callable
from typing import Protocol

from starlette.types import Scope

EXTENSION = "shutbox.shortcut"


class Shortcut(Protocol):
    def send_now(self, payload: bytes) -> bool:
        """Send without a task or a wait. False, with nothing sent, where that can't be done."""

    def offer_frames(self, take: Callable[[bytes], bool] | None) -> None:
        """Offer `take` each binary frame as it is read. One that it declines goes by ASGI."""


def shortcut_in(scope: Scope) -> Shortcut | None:
    extension = (scope.get("extensions") or {}).get(EXTENSION)
    return extension["protocol"] if extension else None
