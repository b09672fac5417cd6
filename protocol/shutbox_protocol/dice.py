"""Dice that are fixed before a match, so that anyone can check them after it."""

import hashlib
import hmac
from itertools import count as blocks

SEED_BYTES = 32


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def party_step(round: int, number: int, seat: int | None) -> str:
    """The `step` for a round's `number`th roll. `seat` is None if everyone has the same dice."""
    return f"{round}.{number}" if seat is None else f"{round}.{number}.{seat}"


def roll(seed: bytes, salt: str, step: int | str, count: int) -> tuple[int, ...]:
    """The `count` dice that are rolled at a table's `step`, or at a party's `party_step`."""
    dice: list[int] = []
    for block in blocks():
        for byte in hmac.digest(seed, f"{salt}:{step}:{block}".encode(), "sha256"):
            # 252 is the largest multiple of 6 in a byte; higher bytes would favour low faces.
            if byte < 252:
                dice.append(byte % 6 + 1)
                if len(dice) == count:
                    return tuple(dice)
    raise AssertionError("the blocks never end")
