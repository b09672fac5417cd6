"""From a client's secret to the `player` that everyone else sees."""

import hashlib


def player_of(secret: str) -> str:
    """32 hex digits: long enough to be a secret itself, and then it is only a stranger's."""
    return hashlib.sha256(b"shutbox player:" + secret.encode()).hexdigest()[:32]
