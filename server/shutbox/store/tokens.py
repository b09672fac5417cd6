"""What a write is known by."""

import os
from itertools import count

TOKEN_BYTES = 16


class Tokens:
    """Makes a token for each write, unique across instances and restarts."""

    def __init__(self) -> None:
        self.prefix = os.urandom(TOKEN_BYTES // 2)
        self._numbers = count(int.from_bytes(self.prefix) << (TOKEN_BYTES * 4))

    def new(self) -> bytes:
        return next(self._numbers).to_bytes(TOKEN_BYTES)
