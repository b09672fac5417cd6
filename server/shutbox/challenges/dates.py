"""Which days can be played."""

from contextlib import suppress
from datetime import UTC, date, datetime, timedelta

from shutbox_protocol.complaints import quoted
from shutbox_protocol.errors import Refusal

FIRST_DAY = date(2026, 1, 1)
CATCH_UP = timedelta(days=6)
# Time zones run from twelve hours behind UTC to fourteen ahead.
_WESTMOST, _EASTMOST = timedelta(hours=-12), timedelta(hours=14)


def playable_date(typed: str, now_ms: int) -> date:
    now = datetime.fromtimestamp(now_ms / 1000, UTC)
    first, last = (now + _WESTMOST).date() - CATCH_UP, (now + _EASTMOST).date()
    with suppress(ValueError):
        day = date.fromisoformat(typed)
        if str(day) == typed and first <= day <= last:
            return day
    raise Refusal(
        "bad_message", f"The days that can be played are {first} to {last}, not {quoted(typed)}."
    )


def number_of(day: date) -> int:
    return (day - FIRST_DAY).days + 1
