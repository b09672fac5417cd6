"""One number that orders the directory by crowd, and then by time."""

_SECONDS = 10**10


def rank_of(crowd: int, now_ms: int) -> int:
    return crowd * _SECONDS + now_ms // 1000


def crowd_of(rank: int) -> int:
    return rank // _SECONDS
