"""One day: its secrets, and how many finished with each total."""

from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from shutbox.game.receipts import Receipts

MAX_REMEMBERED_GOES = 2000


class Day(Struct, frozen=True):
    seed: bytes
    key: bytes  # for its goes' codes, since the seed is shown to whoever finishes
    totals: dict[int, int] = {}
    receipts: Receipts = Receipts(horizon=0)


@dataclass
class Draft:
    state: Day
    events: list[Any] = field(default_factory=list)


def with_go(day: Day, code: str, ended_at: int, total: int) -> Day:
    receipts = day.receipts.having_seen(code, ended_at, most=MAX_REMEMBERED_GOES)
    totals = day.totals | {total: day.totals.get(total, 0) + 1}
    return replace(day, totals=totals, receipts=receipts)
