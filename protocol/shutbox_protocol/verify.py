"""Checks a finished match's or party's dice against its commitment."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

import msgspec

from shutbox_protocol import dice
from shutbox_protocol.parties.party import DiceSharing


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


class _SeatRoll(msgspec.Struct):
    seat: int
    dice: list[int]


class _PartyEvent(msgspec.Struct):
    type: str
    commitment: str | None = None
    salt: str | None = None
    seed: str | None = None
    dice: DiceSharing | None = None
    round: int | None = None
    number: int | None = None
    rolls: list[_SeatRoll] = []
    practise: list[int] = []


class _PartyUpdate(msgspec.Struct):
    seq: int
    events: list[_PartyEvent]


U = TypeVar("U", _Update, _PartyUpdate)


def verify(
    history: Sequence[object], commitment: str | None = None, entropy: str | None = None
) -> Verified:
    """Check every roll, or raise `Mismatch` or `CannotCheck`.

    `commitment` and `entropy` are what the caller noted before the start, if anything.
    """
    match history:
        # A party's commitment is in its first event, and a table's is in `changes`.
        case [{"events": [{"commitment": _}, *_]}, *_]:
            party_updates = _read_updates(history, list[_PartyUpdate])
            events = [event for update in party_updates for event in update.events]
            records = [msgspec.structs.asdict(event) for event in events]
            check_rolls = partial(_check_party_rolls, events)
        case _:
            updates = _read_updates(history, list[_Update])
            records = [update.changes for update in updates]
            check_rolls = partial(_check_table_rolls, updates)
    seed_text, promised, salt = (
        _constant(records, name) for name in ("seed", "commitment", "salt")
    )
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
    if not (rolls := check_rolls(seed, salt)):
        raise CannotCheck("That history has no rolls.")
    return Verified(rolls, promised, salt)


def _read_updates(history: Sequence[object], kind: type[list[U]]) -> list[U]:
    try:
        updates = msgspec.convert(history, kind)
    except msgspec.ValidationError as error:
        raise CannotCheck(f"That is not a match's history: {error}.") from None
    if not updates or [update.seq for update in updates] != list(range(1, len(updates) + 1)):
        raise CannotCheck("The history is not whole: its updates must run 1, 2, 3 with no gap.")
    return updates


def _constant(records: list[dict[str, Any]], field: str) -> str:
    """The one value that `field` has throughout the history."""
    values = [value for fields in records if (value := fields.get(field)) is not None]
    if not values and field != "seed":
        raise CannotCheck(f"That history has no {field}, so it has no rolls to check.")
    if not values:
        raise CannotCheck("This match is not over. Its seed is shown when it ends.")
    if not isinstance(values[0], str) or any(value != values[0] for value in values):
        raise Mismatch(f"The {field} changed during the match.")
    return values[0]


def _check_table_rolls(updates: list[_Update], seed: bytes, salt: str) -> int:
    # Steps are counted here, or a server could skip one to reach a roll that it liked better.
    step = rolls = number = 0
    round, is_shareable = 1, updates[0].changes.get("shareable")
    for update in updates:
        for event in update.events:
            if event.type == "turn_ended":
                round, number = round + 1, 0
            if event.type not in ("rolled", "closed"):
                continue
            step += 1
            if event.step != step:
                raise Mismatch(f"Update {update.seq} should be step {step}, and is not.")
            if event.type == "rolled":
                rolls, number = rolls + 1, number + 1
                if is_shareable:
                    both = dice.party_roll(dice.shared_seed(seed, salt), "", round, number)
                else:
                    both = dice.roll(seed, salt, step, 2)
                fair = list(both[: 1 if len(event.dice or ()) == 1 else 2])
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
    return rolls


def _check_party_rolls(events: list[_PartyEvent], seed: bytes, salt: str) -> int:
    """Returns how many rolls it checked. Dice that are the same for everyone count once."""
    # As at a table, rounds and rolls are counted here and not taken from the server.
    round = number = 0
    are_own = any(event.type == "started" and event.dice == "own" for event in events)
    practise = next((event.practise for event in events if event.type == "started"), [])
    checked = set()
    for event in events:
        if event.type == "round_began":
            round, number = round + 1, 0
        elif event.type == "rolled":
            number += 1
            if (event.round, event.number) != (round, number):
                raise Mismatch(f"Roll {number} of round {round} is missing or out of place.")
            for roll in event.rolls:
                checked.add(which := (round, number, roll.seat if are_own else None))
                both = dice.party_roll(seed, salt, *which, practise)
                fair = list(both[: 1 if len(roll.dice) == 1 else 2])
                if roll.dice != fair:
                    raise Mismatch(
                        f"Roll {number} of round {round} was {roll.dice} for seat {roll.seat}, "
                        f"but the seed and salt give {fair}."
                    )
    return len(checked)
