"""Who is kept out of a table or a party, and what they are told."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from shutbox_protocol.errors import Refusal
from shutbox_protocol.table import KeptOut

T = TypeVar("T")

MAX_BARRED = 100
NO_NAME = "\u2026"  # for a seat that is only held, or whose player is kept out

Barred = dict[str, KeptOut]
"""Those whom a game's lobby keeps out of it, each with the reason."""


def kept_out(player: str | None, barred: Barred, removed: Collection[str]) -> KeptOut | None:
    """`removed` are those whom the game's own host removed."""
    if player in barred:
        return barred[player]
    return "removed" if player in removed else None


def require_not_kept_out(
    player: str | None, barred: Barred, removed: Collection[str], noun: str
) -> None:
    if reason := kept_out(player, barred, removed):
        if player in barred:
            deed = f"An owner has {reason} you from this lobby."
        else:
            deed = f"The host removed you from this {noun}."
        raise Refusal("not_allowed", f"{deed} You can still watch.", reason)


def require_not_barred(player: str, barred: Barred) -> None:
    """For a host who would let them back."""
    if reason := barred.get(player):
        message = f"An owner has {reason} that player from this lobby, so you can't let them back."
        raise Refusal("not_allowed", message, reason)


def with_entry(entries: Mapping[str, T], player: str, value: T, *, most: int) -> dict[str, T]:
    """The oldest entry makes way."""
    return dict([*{**entries, player: value}.items()][-most:])


def without_entry(entries: Mapping[str, T], player: str) -> dict[str, T]:
    return {other: value for other, value in entries.items() if other != player}
