"""The Lua scripts, each with the prelude and the contract's constants before it."""

import hashlib
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from shutbox.store import contracts

LAYOUT = 5
"""The version of the keys. Each kind of room has a format of its own for its values.

Serving or filling a store marks it with this, which keeps earlier releases off it.
"""

_CONSTANTS = {
    "LAYOUT": LAYOUT,
    "ATTENDANCE_MS": contracts.ATTENDANCE_MS,
    "CATCH_UP_UPDATES": contracts.CATCH_UP_UPDATES,
    "LISTED_MS": contracts.LISTED_MS,
    "LOBBY_ROWS": contracts.LOBBY_ROWS,
    "LOBBY_SCAN": contracts.LOBBY_SCAN,
    "UNSERVED_MS": contracts.UNSERVED_MS,
}


class Script(NamedTuple):
    text: str
    sha: bytes


@cache
def scripts() -> dict[str, Script]:
    folder = files(__package__).joinpath("lua")
    sources = {file.name.removesuffix(".lua"): file.read_text() for file in folder.iterdir()}
    head = "".join(f"local {name} = {value}\n" for name, value in _CONSTANTS.items())
    head += sources.pop("prelude")
    return {name: _script(head + source) for name, source in sources.items()}


def _script(text: str) -> Script:
    return Script(text, hashlib.sha1(text.encode(), usedforsecurity=False).hexdigest().encode())
