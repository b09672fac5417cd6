"""How a room counts each finished game once, without remembering all of them."""

from msgspec import Struct


class Receipts(Struct, frozen=True):
    horizon: int  # A game that ended by then is no longer in `seen`, or came too early to count.
    seen: dict[str, int] = {}  # the latest games that were heard of, with when they ended

    def is_news(self, code: str, ended_at: int) -> bool:
        return code not in self.seen and ended_at > self.horizon

    def having_seen(self, code: str, ended_at: int, *, most: int) -> "Receipts":
        seen, horizon = self.seen | {code: ended_at}, self.horizon
        if len(seen) > most:
            horizon = max(horizon, seen.pop(min(seen, key=seen.__getitem__)))
        return Receipts(horizon, seen)
