import pytest
from msgspec.structs import replace

from shutbox.games.rules import Origin
from shutbox.odds.solver import solve
from shutbox.tables.rules import setup
from shutbox.watching.interest import live_games, table_to_join
from shutbox.watching.story import story_of, was_best_choice
from shutbox_protocol.events import Closed
from shutbox_protocol.messages import LobbyRow
from shutbox_protocol.options import NewTable
from shutbox_protocol.rules import Rules
from shutbox_protocol.table import Seat, Standing, Turn
from shutbox_protocol.watching import Need

TWO_DICE = Rules(one_die="never")
SOLUTION = solve(TWO_DICE)
ADA, BEN = (Seat(name, name, None, False) for name in ("ada", "ben"))
BOT = Seat("bot-1", "Bot", "easy", False)


def table_at(scores, open=range(1, 10), dice=None, moves=(), **rules):
    """Ada and Ben, with the first who has no score in the last row to play."""
    table = setup.new_table(Origin("A", "B", bytes(32), "", 0), None, NewTable(seats=2)).table
    order = (0, 1) if len(scores) % 2 else (1, 0)
    seat = next(seat for seat in order if scores[-1][seat] is None)
    return replace(
        table,
        rules=replace(TWO_DICE, **rules),
        phase="playing",
        seats=(ADA, BEN),
        round=len(scores),
        scores=scores,
        standings=tuple(
            Standing(
                sum(row[n] or 0 for row in scores), sum(r[n] == min(r) for r in scores[:-1]), 0
            )
            for n in (0, 1)
        ),
        turn=Turn(1, len(scores), seat, tuple(open), dice, () if dice else (2,), moves, None),
    )


def story(*args, **options):
    return story_of(1, table_at(*args, **options), SOLUTION)


def test_the_chance_of_the_shut_is_exact_before_and_after_a_roll():
    first = ((None, None),)
    assert story(first, open=[7]).shut_chance == pytest.approx(6 / 36)
    # 7 shuts it at once, or 3 and then 4, or 4 and then 3.
    assert story(first, open=[3, 4]).shut_chance == pytest.approx(6 / 36 + 2 * (2 / 36) * (3 / 36))
    assert story(first, [3, 4], (1, 2), ((3,),)).shut_chance == pytest.approx(3 / 36)
    assert story(first, [3, 4], (3, 4), ((3, 4),)).shut_chance == 1


def test_the_totals_that_keep_a_turn_going_are_told_only_where_a_total_decides():
    assert story(((None, None),), open=[1, 4, 9]).totals == (4, 5, 9, 10)
    assert story(((None, None),), open=[1, 4, 9], split="faces").totals == ()
    assert story(((None, None),), [3, 4], (1, 2), ((3,),)).totals == ()


def test_whoever_has_yet_to_play_a_round_does_not_lead_for_that():
    assert story(((9, None),)).leaders == ()
    assert story(((9, 4), (None, 20))).leaders == (1,)


@pytest.mark.parametrize(
    ("scores", "rules", "need"),
    [
        (((None, None),), {}, None),
        (((9, None),), {}, Need("lead", 8)),
        (((9, 4), (None, 8)), {"rounds": 2}, Need("win", 2)),
        # A 1 would level the totals, and Ben would have won more rounds.
        (((4, 9), (9, 8), (5, None)), {"rounds": 3}, Need("win", 1)),
        (((20, 4), (None, 8)), {}, Need("round", 7)),
        (((20, 4), (None, 0)), {}, None),
        (((9, None),), {"goal": "most_rounds"}, Need("round", 8)),
        (((None, None),), {"goal": "first_shut"}, Need("win", 0)),
    ],
)
def test_what_the_player_in_turn_needs(scores, rules, need):
    assert story(scores, **rules).need == need


def test_a_choice_is_praised_only_if_it_was_the_best_and_the_players_own():
    # Leaving 7 shuts one time in six. Leaving 1 and 6 does so too, and a 6 then leaves only 1.
    before = table_at(((None, None),), [1, 6, 7], (3, 4), ((7,), (1, 6)))
    forced = table_at(((None, None),), [7], (3, 4), ((7,),))

    def verdict(table, tiles, by="player"):
        return was_best_choice(table, [Closed(0, 1, tiles, by)], SOLUTION)

    assert (verdict(before, (7,)), verdict(before, (1, 6))) == (True, False)
    assert verdict(before, (7,), "clock") is verdict(forced, (7,)) is None


def row(code, *seats, round=1, free=0, quick=False):
    return LobbyRow(
        code=code,
        title="",
        phase="playing" if round else "waiting",
        rules=Rules(),
        turn_seconds=30,
        coach=False,
        quick=quick,
        seats=seats,
        free_seats=free,
        round=round,
        watching=0,
    )


def test_people_who_play_each_other_come_first_and_then_the_nearest_finish():
    away = replace(ADA, away=True)
    rows = [
        row("alone", ADA, round=5),
        row("bot", ADA, BOT),
        row("early", ADA, BEN),
        row("late", ADA, BEN, round=4),
        row("resting", away, BOT),
        row("waiting", ADA, BEN, round=0),
    ]
    ranked = [game.code for game in live_games(("main", each) for each in rows)]
    assert ranked == ["late", "early", "bot", "alone"]


def test_a_seat_is_offered_only_where_someone_waits():
    hosted, quick = row("h", ADA, BEN, round=0, free=2), row("q", ADA, round=0, free=3, quick=True)
    assert table_to_join([hosted, quick]) is quick
    assert table_to_join([row("empty", BOT, round=0, free=3), row("full", ADA, BEN)]) is None
