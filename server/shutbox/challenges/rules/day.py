"""One day: its secrets, and how many finished with each total."""

from dataclasses import dataclass, field

from msgspec import Struct
from msgspec.structs import replace

from shutbox.lobbies.rules.receipts import Receipts
from shutbox.lobbies.rules.results import Go

MAX_REMEMBERED_GOES = 2000


class Day(Struct, frozen=True):
    seed: bytes
    key: bytes  # for its goes' codes, since the seed is shown to whoever finishes
    totals: dict[int, int] = {}
    receipts: Receipts = Receipts(horizon=0)


@dataclass
class Draft:
    state: Day
    now: int
    events: list[Go] = field(default_factory=list)

    def enter(self, go: Go) -> None:
        if self.state.receipts.is_news(go.code, go.ended_at, self.now):
            self.state = with_go(self.state, go)
            self.events.append(go)


def with_go(day: Day, go: Go) -> Day:
    receipts = day.receipts.having_seen(go.code, go.ended_at, most=MAX_REMEMBERED_GOES)
    totals = day.totals | {go.total: day.totals.get(go.total, 0) + 1}
    return replace(day, totals=totals, receipts=receipts)
