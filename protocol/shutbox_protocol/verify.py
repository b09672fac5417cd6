"""Checks a finished game's dice against its commitment, and a go against its challenge."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar, get_args

import msgspec

from shutbox_protocol import dice
from shutbox_protocol.challenges import Challenge, Ranked
from shutbox_protocol.parties.party import DiceSharing, PartyRules
from shutbox_protocol.rules import START_TILES, Scoring, score_of


class CannotCheck(Exception):
    """This is not the whole history of a finished match."""


class Mismatch(Exception):
    """The history is not what the commitment promised."""


class Verified(NamedTuple):
    """With totals to `practise`, every second roll was picked to make one of them."""

    rolls: int
    commitment: str
    salt: str
    practise: tuple[int, ...] = ()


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


class _SeatMove(msgspec.Struct):
    tiles: list[int]


class _PartyEvent(msgspec.Struct):
    type: str
    commitment: str | None = None
    salt: str | None = None
    seed: str | None = None
    dice: DiceSharing | None = None
    round: int | None = None
    number: int | None = None
    rolls: list[_SeatRoll] = []
    moves: list[_SeatMove] = []
    practise: tuple[int, ...] = ()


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
    practise: tuple[int, ...] = ()
    match history:
        # A party's commitment is in its first event, and a table's is in `changes`.
        case [{"events": [{"commitment": _}, *_]}, *_]:
            events = _party_events(history)
            practise = next((event.practise for event in events if event.type == "started"), ())
            records = [msgspec.structs.asdict(event) for event in events]
            check_rolls = partial(_check_party_rolls, events, practise)
        case _:
            updates = _read_updates(history, list[_Update])
            records = [update.changes for update in updates]
            check_rolls = partial(_check_table_rolls, updates)
    seed_text, promised, salt = (
        _constant(records, name) for name in ("seed", "commitment", "salt")
    )
    _check_noted(commitment, promised)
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
    return Verified(rolls, promised, salt, practise)


def goes_to_check(challenge: Challenge, commitment: str | None) -> list[Ranked]:
    """The rows of a challenge's standings, if they can be checked."""
    _check_noted(commitment, challenge.commitment)
    if challenge.seed is None:
        raise CannotCheck(
            "Until this challenge closes, its goes and its seed are shown only to those who have "
            "finished. You can check your own finished go by its link, which has /p/ in it. "
            "To check them all now, give a finisher's secret to `verify_challenge(link, secret)` "
            "in the Python client."
        )
    if not challenge.players:
        raise CannotCheck("Nobody finished this challenge, so it has no rolls to check.")
    if len({row.code for row in challenge.players}) < len(challenge.players):
        raise Mismatch("One go is in the standings twice.")
    return challenge.players


def verify_go(history: Sequence[object], challenge: Challenge, row: Ranked) -> Verified:
    """Check that a go had its challenge's dice, and earned its row in the standings."""
    try:
        verified, events = verify(history), _party_events(history)
        are_own = any(event.dice == "own" for event in events)
        if verified.commitment != challenge.commitment or verified.salt or are_own:
            raise Mismatch("It did not have the challenge's dice.")
        if set(verified.practise) != set(challenge.practise):
            raise Mismatch("Its dice were not picked for the challenge's totals.")
        boxes = _final_boxes(events, challenge.rules)
        total, shuts = sum(_score(box, challenge.rules) for box in boxes), boxes.count(set())
        if (total, shuts) != (row.total, row.shuts):
            raise Mismatch(
                f"Its moves give a total of {total} and {shuts} shut, "
                f"but it is listed with {row.total} and {row.shuts}."
            )
    except (Mismatch, CannotCheck) as error:
        raise type(error)(f"Go {row.code}: {error}") from None
    return verified


def _final_boxes(events: list[_PartyEvent], rules: PartyRules) -> list[set[int]]:
    """The tiles that a go left open in each round."""
    if rules.start not in START_TILES:
        raise CannotCheck("It has a rule that is newer than this program.")
    boxes, rolled = list[set[int]](), list[int]()
    for event in events:
        if event.type == "round_began":
            boxes.append({tile for tile in START_TILES[rules.start] if tile <= rules.tiles})
        for roll in event.rolls:
            if rolled:
                raise Mismatch(f"It rolled on in round {len(boxes)} after a roll that closed none.")
            rolled = roll.dice
        for move in event.moves:
            is_a_face = rules.split == "single" and move.tiles in ([face] for face in rolled)
            is_made = rolled and (is_a_face or sum(set(move.tiles)) == sum(rolled))
            if not (is_made and boxes and boxes[-1].issuperset(move.tiles)):
                raise Mismatch(f"It closed {move.tiles} in round {len(boxes)} with {rolled}.")
            boxes[-1].difference_update(move.tiles)
            rolled = []
        if event.type == "round_ended":
            rolled = []
    if len(boxes) != rules.rounds:
        raise Mismatch(f"It has {len(boxes)} of the challenge's {rules.rounds} rounds.")
    return boxes


def _score(box: set[int], rules: PartyRules) -> int:
    if rules.scoring not in get_args(Scoring):
        raise CannotCheck("It has a rule that is newer than this program.")
    return score_of(rules.scoring, sorted(box))


def _check_noted(noted: str | None, commitment: str) -> None:
    if noted is not None and noted.strip().lower() != commitment:
        raise Mismatch("The commitment is not the one that you saw before the start.")


def _party_events(history: Sequence[object]) -> list[_PartyEvent]:
    updates = _read_updates(history, list[_PartyUpdate])
    return [event for update in updates for event in update.events]


def _read_updates(history: Sequence[object], kind: type[list[U]]) -> list[U]:
    try:
        updates = msgspec.convert(history, kind)
    except msgspec.ValidationError as error:
        raise CannotCheck(f"That is not a game's history: {error}.") from None
    if not updates or [update.seq for update in updates] != list(range(1, len(updates) + 1)):
        raise CannotCheck("The history is not whole: its updates must run 1, 2, 3 with no gap.")
    return updates


def _constant(records: list[dict[str, Any]], field: str) -> str:
    """The one value that `field` has throughout the history."""
    values = [value for fields in records if (value := fields.get(field)) is not None]
    if not values and field != "seed":
        raise CannotCheck(f"That history has no {field}, so it has no rolls to check.")
    if not values:
        raise CannotCheck("This game is not over. Its seed is shown when it ends.")
    if not isinstance(values[0], str) or any(value != values[0] for value in values):
        raise Mismatch(f"The {field} changed during the game.")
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


def _check_party_rolls(
    events: list[_PartyEvent], practise: tuple[int, ...], seed: bytes, salt: str
) -> int:
    """Returns how many rolls it checked. Dice that are the same for everyone count once."""
    # As at a table, rounds and rolls are counted here and not taken from the server.
    round = number = 0
    are_own = any(event.type == "started" and event.dice == "own" for event in events)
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
