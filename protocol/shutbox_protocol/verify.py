"""Checks a finished match's dice against its commitment."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from shutbox_protocol import dice


class CannotCheck(Exception):
    """This is not the whole history of a finished match."""


class Mismatch(Exception):
    """The history is not what the commitment promised."""


class Verified(NamedTuple):
    rolls: int
    commitment: str
    salt: str


class _Event(msgspec.Struct):
    type: str
    step: int | None = None
    dice: list[int] | None = None


class _Update(msgspec.Struct):
    seq: int
    events: list[_Event]
    changes: dict[str, Any]


def verify(
    history: Sequence[object], commitment: str | None = None, entropy: str | None = None
) -> Verified:
    """`commitment` and `entropy` are what the caller noted before the start, if anything."""
    try:
        updates = msgspec.convert(history, list[_Update])
    except msgspec.ValidationError as error:
        raise CannotCheck(f"That is not a match's history: {error}.") from None
    if not updates or [update.seq for update in updates] != list(range(1, len(updates) + 1)):
        raise CannotCheck("The history is not whole: its updates must run 1, 2, 3 with no gap.")
    promised, salt, seed_text = (_only(updates, name) for name in ("commitment", "salt", "seed"))
    if commitment is not None and commitment.strip().lower() != promised:
        raise Mismatch("The commitment is not the one that you saw before the start.")
    if entropy is not None and entropy.strip() not in salt.split(","):
        raise Mismatch("Your entropy is not in the salt.")
    try:
        seed = bytes.fromhex(seed_text)
    except ValueError:
        seed = b""
    if len(seed) != dice.SEED_BYTES or dice.commitment(seed) != promised:
        raise Mismatch("The seed does not match the commitment.")
    return Verified(_check_rolls(updates, seed, salt), promised, salt)


def _only(updates: list[_Update], field: str) -> str:
    values = [value for update in updates if (value := update.changes.get(field)) is not None]
    if not values:
        raise CannotCheck("This match is not over. Its seed is shown when it ends.")
    if not isinstance(values[0], str) or any(value != values[0] for value in values):
        raise Mismatch(f"The {field} changed during the match.")
    return values[0]


def _check_rolls(updates: list[_Update], seed: bytes, salt: str) -> int:
    # Steps are counted here, or a server could skip one to reach a roll that it liked better.
    step = rolls = 0
    for update in updates:
        for event in update.events:
            if event.type not in ("rolled", "closed"):
                continue
            step += 1
            if event.step != step:
                raise Mismatch(f"Update {update.seq} should be step {step}, and is not.")
            if event.type == "rolled":
                rolls += 1
                fair = list(dice.roll(seed, salt, step, 1 if len(event.dice or ()) == 1 else 2))
                shown = [update.changes.get(name) for name in ("last_turn", "turn")]
                on_table = [
                    part["dice"] for part in shown if isinstance(part, dict) and part.get("dice")
                ]
                for seen in (event.dice, *on_table):
                    if seen != fair:
                        raise Mismatch(
                            f"The roll at step {step} was {seen!r}, "
                            f"but the seed and salt give {fair}."
                        )
    if not rolls:
        raise CannotCheck("That history has no rolls.")
    return rolls
