"""The usual stored value of a kind: its state, with the label that the engine reads."""

from typing import Generic

from msgspec import Struct

from shutbox.engine.kind import State

# The first release knew only tables, and leaves alone any room whose format is past 2.
FIRST_FORMAT = 3


class Labelled(Struct, Generic[State]):
    format: int
    kind: str
    state: State
