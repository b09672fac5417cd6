"""How a game's waits begin again after downtime, or after the clock has jumped."""


def resumed(ends_at: int, lasts_ms: int, at: int, now: int) -> int:
    """When a wait ends, given that it began no sooner than `at` and no later than `now`."""
    return min(max(ends_at, at + lasts_ms), now + lasts_ms)
