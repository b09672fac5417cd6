"""The code of each player's go."""

import hmac

from shutbox.challenges.rules.day import Day
from shutbox_protocol.links import CODE_ALPHABET, CODE_LENGTH


def code_for(day: Day, player: str, attempt: int) -> str:
    """The same on every instance, so a day needs no list of its players."""
    number = int.from_bytes(hmac.digest(day.key, f"{player}:{attempt}".encode(), "sha256"))
    base = len(CODE_ALPHABET)
    return "".join(CODE_ALPHABET[number // base**place % base] for place in range(CODE_LENGTH))
