"""The luck that a new table or party begins with."""

import secrets

from shutbox.engine.engine import Engine
from shutbox.game.options import Origin
from shutbox_protocol.dice import SEED_BYTES
from shutbox_protocol.links import new_code


def new_origin(engine: Engine, address: str, code: str | None = None) -> Origin:
    seed, maker = secrets.token_bytes(SEED_BYTES), engine.maker_of(address)
    return Origin(code or new_code(), new_code(), seed, maker, engine.store.now())
