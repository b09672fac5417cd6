"""What a lobby tells the room of its term, which passes it on to each lesson's report."""

from msgspec import Struct


class Forget(Struct, frozen=True, tag="forget"):
    """Erase these players, who are one person. Games made by `at` add nothing more for them."""

    players: tuple[str, ...]
    at: int


class Renew(Struct, frozen=True, tag="renew"):
    """The lobby is still in use, so the receiver must not expire."""

    at: int


class TermOver(Struct, frozen=True, tag="over"):
    """Erase everything."""
