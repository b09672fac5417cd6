from datetime import UTC, date, datetime
from functools import reduce
from random import Random

import msgpack
import pytest

from shutbox.challenges.calendar import number_of, playable_date
from shutbox.challenges.kind import Days
from shutbox.challenges.rules.day import standing_of
from shutbox.challenges.rules.dice import RULES, Judge
from shutbox.challenges.rules.state import MAX_REMEMBERED_GOES, Challenge, Draft
from shutbox.odds.solver import solve
from shutbox_protocol.errors import Refusal
from tests.challenges.players import is_a_days


def at(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp() * 1000)


@pytest.mark.slow
def test_dice_make_a_day_only_if_perfect_play_shuts_three_boxes_and_the_habit_does_not():
    judge, luck = Judge(solve(RULES)), Random(1)
    seeds = [luck.randbytes(32) for _ in range(8000)]
    days = list(filter(is_a_days, seeds))
    assert days
    assert list(filter(judge.makes_a_day, seeds)) == days


@pytest.mark.parametrize(
    ("now", "first", "last"),
    [
        ("2026-12-25T09:59:59", "2026-12-18", "2026-12-25"),
        ("2026-12-25T10:00:00", "2026-12-18", "2026-12-26"),
        ("2026-12-25T11:59:59", "2026-12-18", "2026-12-26"),
        ("2026-12-25T12:00:00", "2026-12-19", "2026-12-26"),
    ],
)
def test_a_day_can_be_played_from_its_first_midnight_to_six_days_after_its_last(now, first, last):
    playable = []
    for day in range(10, 32):
        try:
            playable.append(str(playable_date(f"2026-12-{day}", at(now))))
        except Refusal as refusal:
            assert f"{first} to {last}" in refusal.message  # noqa: PT017
    assert (playable[0], playable[-1]) == (first, last)


@pytest.mark.parametrize("typed", ["20261225", "2026-W52-5", "2026-12-32", "today", "2026-12-2٥"])
def test_a_date_has_one_spelling(typed):
    with pytest.raises(Refusal, match="2026-12-19 to 2026-12-26"):
        playable_date(typed, at("2026-12-25T12:00:00"))


def test_days_are_numbered_from_the_first_of_2026():
    assert number_of(date(2026, 1, 1)) == 1
    assert number_of(date(2027, 1, 1)) == 366


def test_a_go_counts_once_however_late_it_comes_again_and_a_day_stays_small():
    kind, draft, goes = (
        Days(keep_ms=0),
        Draft(Challenge(b"seed", b"key"), 10**9),
        MAX_REMEMBERED_GOES + 100,
    )
    for n in [*range(goes), *range(goes)]:
        kind.receive(draft, f"CODE{n}", msgpack.packb([f"CODE{n}", n + 1, n % 2]))
    assert draft.state.totals == {0: goes / 2, 1: goes / 2}
    assert len(draft.state.receipts.seen) == MAX_REMEMBERED_GOES
    updates = (kind.change(None, draft.state, [go], 2).update for go in draft.events)
    replayed = reduce(kind.replay, updates, Challenge(b"seed", b"key"))
    assert replayed == kind.read(kind.value(draft.state))


def test_equal_totals_share_a_place_and_a_go_that_is_not_counted_yet_is_added():
    def figures(own, counted):
        standing = standing_of(own, counted)
        return standing.place, standing.size, standing.level

    totals = {0: 3, 5: 2, 90: 1}
    assert [figures(own, totals) for own in (0, 5, 6)] == [(1, 6, 2), (4, 6, 1), (6, 7, 0)]
    assert figures(12, {}) == (1, 1, 0)
    bands = standing_of(6, totals).bands
    assert [band.players for band in bands] == [3, 2, 1, 0, 0, 0, 1]
    assert [(band.least, band.most) for band in bands if band.is_own] == [(6, 10)]
