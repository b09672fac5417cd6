"""Dice that are fixed before a match, so that anyone can check them after it."""

import hashlib
import hmac
from collections.abc import Collection, Iterator
from itertools import count as blocks
from itertools import islice

SEED_BYTES = 32
POSSIBLE_TOTALS = frozenset(range(2, 13))


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def party_step(round: int, number: int, seat: int | None) -> str:
    """The `step` for a round's `number`th roll. `seat` is None if everyone has the same dice."""
    return f"{round}.{number}" if seat is None else f"{round}.{number}.{seat}"


def shared_seed(seed: bytes, salt: str) -> bytes:
    """A `shareable` table rolls as a challenge with this seed does."""
    return hmac.digest(seed, salt.encode(), "sha256")


def roll(seed: bytes, salt: str, step: int | str, count: int) -> tuple[int, ...]:
    """The `count` dice that are rolled at a table's `step`, or at a party's `party_step`."""
    return tuple(islice(_faces(seed, salt, step), count))


def party_roll(
    seed: bytes,
    salt: str,
    round: int,
    number: int,
    seat: int | None = None,
    practise: Collection[int] = (),
) -> tuple[int, ...]:
    """Both dice of a round's `number`th roll. With `practise`, each odd roll makes one of those."""
    faces = _faces(seed, salt, party_step(round, number, seat))
    wanted = POSSIBLE_TOTALS.intersection(practise) if practise and number % 2 else None
    return next(
        pair for pair in zip(faces, faces, strict=True) if not wanted or sum(pair) in wanted
    )


def _faces(seed: bytes, salt: str, step: int | str) -> Iterator[int]:
    for block in blocks():
        for byte in hmac.digest(seed, f"{salt}:{step}:{block}".encode(), "sha256"):
            # 252 is the largest multiple of 6 in a byte; higher bytes would favour low faces.
            if byte < 252:
                yield byte % 6 + 1
