"""The time of deadlines and leases, which all instances must agree on."""

import time


def now_ms() -> int:
    return time.time_ns() // 1_000_000
