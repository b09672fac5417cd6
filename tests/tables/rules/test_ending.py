"""What the server says of a finished match: places, margins, highlights and records."""

import pytest
from msgspec.structs import replace

from shutbox.odds.review import balance_of
from shutbox.tables.rules.review import review_of
from shutbox.tables.rules.rounds import ranking_of
from shutbox_protocol.answers import Balance, SeatReview, TurnReview
from shutbox_protocol.table import Ranking, Seat, Standing
from tests.rig.tabletop import Tabletop

AHEAD, LEVEL, BEHIND = (20, 2, 0), (20, 1, 0), (21, 0, 0)


def ended(standings, winners=(), **rules):
    """Each standing is `(total, rounds won, shuts)`, or None for a free seat."""
    return replace(
        Tabletop(rules=rules).table,
        seats=tuple(each and Seat("p", "P", None, False) for each in standings),
        standings=tuple(each and Standing(*each) for each in standings),
        winners=tuple(winners),
    )


def reviewed(*scores, aided=(), **changes):
    turns = [TurnReview(n + 1, 0, 0, score, n not in aided) for n, score in enumerate(scores)]
    usual = {"choices": 10, "best_choices": 4, "accuracy": 0.4, "luck": -3, "played_for": False}
    balance = balance_of("score", 11, turns)
    return SeatReview(
        par=11, skill=-2, turns=turns, mistakes=[], balance=balance, **usual | changes
    )


def review(*seats, **rules):
    return review_of(ended([seat and LEVEL for seat in seats], **rules), list(seats))


def highlights(*seats, **rules):
    found = review(*seats, **rules).highlights
    return [(each.seat, each.kind, *(turn.round for turn in each.turns)) for each in found]


def test_a_win_is_measured_against_the_best_of_the_rest_in_what_the_goal_counts():
    three = [(40, 1, 0), None, (25, 4, 2), (32, 0, 1)]
    for goal, ranking in (
        ("lowest_total", Ranking((2, 3, 0), ("total",), 7)),
        ("most_rounds", Ranking((2, 0, 3), ("rounds_won",), 3)),
        ("most_shuts", Ranking((2, 3, 0), ("shuts",), 1)),
    ):
        assert ranking_of(ended(three, [2], goal=goal)) == ranking


def test_a_tie_is_broken_or_shared_ahead_of_others_or_shared_by_all():
    assert ranking_of(ended([LEVEL, AHEAD], [1])) == Ranking((1, 0), ("total", "rounds_won"), 0)
    assert ranking_of(ended([LEVEL, BEHIND, LEVEL], [0, 2])) == Ranking((0, 2, 1), ("total",), 1)
    assert ranking_of(ended([LEVEL, LEVEL], [0, 1])) == Ranking((0, 1), ("total",), None)


def test_a_match_that_nobody_won_has_no_margin():
    assert ranking_of(ended([(9, 1, 0), (30, 0, 0)], goal="most_shuts")).margin is None


def test_a_removed_player_has_no_place():
    table = ended([AHEAD, BEHIND], [1])
    seats = (replace(table.seats[0], removed=True), table.seats[1])
    assert ranking_of(replace(table, seats=seats)) == Ranking((1,), ("total",), None)


def test_only_someone_alone_is_measured_against_perfect_play():
    assert [review(None, reviewed(first, 10)).solo_gain for first in (4, 20, 12)] == [8, -8, 0]
    assert review(reviewed(20, 10), reviewed(20, 10)).solo_gain is None


def test_the_highlight_is_the_rarest_good_thing_that_is_true():
    for seat, highlight in (
        (reviewed(0, 20, 0), ("shut", 1, 3)),
        (reviewed(20, 0, accuracy=1), ("shut", 2)),
        (reviewed(20, 3, accuracy=1), ("perfect",)),
        (reviewed(20, 3, 9, accuracy=0.9), ("round", 2)),
        (reviewed(20, 12, accuracy=0.9), ("choices",)),
        (reviewed(20, accuracy=1, choices=1), ("choices",)),
        (reviewed(3, luck=9), ("lucky",)),
        (reviewed(30, 20, luck=-25), ("round", 2)),
        (reviewed(20), ("unlucky",)),
    ):
        assert highlights(seat) == [(0, *highlight)]


def test_luck_is_no_highlight_if_it_is_slight_or_the_result_went_the_other_way():
    for score, luck in ((10, 0.04), (12, -2), (30, 9), (3, -9)):
        assert highlights(reviewed(score, luck=luck)) == []


def test_the_sharpest_play_needs_a_rival_who_chose_worse():
    keen, idle = reviewed(20, accuracy=0.8), reviewed(20, accuracy=None)
    assert highlights(keen, None, reviewed(5))[0] == (0, "sharpest")
    assert highlights(keen, keen)[0] == highlights(keen, idle)[0] == (0, "choices")


def test_nobody_is_praised_for_what_a_stand_in_did_or_for_a_match_with_no_turns():
    assert highlights(reviewed(0, aided=[0], accuracy=1)) == [(0, "choices")]
    assert highlights(reviewed(accuracy=None, choices=0, luck=0)) == []


@pytest.mark.parametrize("luck", [-3, 3])
def test_where_a_stand_in_played_the_highlight_says_so_and_leaves_the_dice_out_of_it(luck):
    idle = reviewed(20, 0, aided=[0], luck=luck, accuracy=None, choices=0, played_for=True)
    assert highlights(idle) == [(0, "stand_in", 1)]
    assert highlights(reviewed(20, 30, aided=[0], luck=luck)) == [(0, "stand_in", 1)]


def test_a_shut_is_no_highlight_where_it_is_the_result():
    assert highlights(reviewed(0, 9, accuracy=1), goal="most_shuts") == [(0, "perfect")]


def test_the_rarest_highlight_comes_first():
    seats = reviewed(0), reviewed(20), reviewed(20, 3)
    assert highlights(*seats) == [(0, "shut", 1), (2, "round", 2), (1, "unlucky")]


def test_a_reviews_figures_add_up_as_they_are_shown_and_a_small_cost_is_not_lost():
    def turns(skill, stand_in):
        return [TurnReview(1, 0, skill, 17, True, stand_in), TurnReview(2, 0, 0, 0, True)]

    assert balance_of("score", 11.16, turns(-1.14, -2.24)) == Balance(
        decimals=1, result=17, par=22.3, gain=5.3, luck=8.6, skill=-1.1, stand_in=-2.2
    )
    assert balance_of("shut", 0.0976, turns(-0.002, 0)) == Balance(
        decimals=3, result=1, par=0.195, gain=0.805, luck=0.807, skill=-0.002, stand_in=0
    )
