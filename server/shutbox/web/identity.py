"""From a client's secret to the `player` that everyone else sees."""

import hashlib


def player_of(secret: str) -> str:
    """32 hex digits. Anyone who sends those as their secret only becomes another player."""
    return hashlib.sha256(b"shutbox player:" + secret.encode()).hexdigest()[:32]
