"""Draws the code and the seed that a new table or party begins with."""

import secrets

from shutbox.engine.engine import Engine
from shutbox.games.rules.options import Origin
from shutbox_protocol.dice import SEED_BYTES
from shutbox_protocol.links import new_code

_DRAWS = 50


def new_origin(
    engine: Engine, address: str, code: str | None = None, seed: bytes | None = None
) -> Origin:
    seed, maker = seed or secrets.token_bytes(SEED_BYTES), engine.maker_of(address)
    return Origin(code or _reachable_code(engine), new_code(), seed, maker, engine.store.now())


def _reachable_code(engine: Engine) -> str:
    """While part of the store is down, new rooms go to the rest."""
    codes = (new_code() for _ in range(_DRAWS))
    return next((code for code in codes if not engine.health.is_down(code)), None) or new_code()
