from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rig import rulebook
from tests.rig.tabletop import Tabletop, plain, refused

GOALS = ["lowest_total", "most_rounds", "most_shuts", "first_shut"]
STARTS = ["all", "low", "high", "odd", "even"]


def play_at_random(rules, players, luck, gap=False):
    game = Tabletop(seed=luck.randbytes(32), rules=rules)
    names = [f"p{number}" for number in range(players)]
    for name in names:
        game.do(name, "sit", name=name, entropy=luck.choice(["", name]))
    if gap and players > 1:
        game.do(luck.choice(names), "leave")
    game.do("ada", "start")
    while game.turn:
        game.move(luck.choice(game.turn.moves or game.turn.can_roll))
    rulebook.check_match(game.updates)
    assert rulebook.fold(game.updates) == plain(game.table)
    return game


@pytest.mark.parametrize(("goal", "shut_wins_round"), list(product(GOALS, [True, False])))
def test_random_matches_follow_the_rulebook_under_every_house_rule(goal, shut_wins_round):
    luck = Random(goal)
    for tiles, one_die, split, scoring in product(
        [9, 10, 12],
        ["high_closed", "low_total", "never"],
        ["any", "faces", "single"],
        ["sum", "count", "digits"],
    ):
        rules = {"tiles": tiles, "one_die": one_die, "split": split, "scoring": scoring}
        rules |= {"goal": goal, "shut_wins_round": shut_wins_round, "rounds": luck.randint(1, 4)}
        # Most boxes of twelve would take `first_shut` its full thousand rounds.
        if goal != "first_shut" or (split != "faces" and tiles == 9) or luck.random() < 0.05:
            play_at_random(rules, luck.randint(1, 4), luck)


@settings(max_examples=60)
@given(st.sampled_from(GOALS), st.booleans(), st.integers(1, 20), st.integers(2, 4), st.integers(0))
def test_long_matches_with_ties_and_free_seats_follow_the_rulebook(goal, shut, rounds, players, n):
    rules = {"goal": goal, "shut_wins_round": shut, "rounds": rounds, "scoring": "count"}
    play_at_random(rules, players, Random(n), gap=n % 2)


@given(
    st.fixed_dictionaries(
        {
            "tiles": st.sampled_from([9, 10, 12]),
            "one_die": st.sampled_from(["high_closed", "low_total", "never"]),
            "split": st.sampled_from(["any", "faces", "single"]),
            "scoring": st.sampled_from(["sum", "count", "digits"]),
            "goal": st.sampled_from(GOALS[:3]),
            "start": st.sampled_from(STARTS),
            "two_at_most": st.booleans(),
        }
    ),
    st.integers(1, 4),
    st.integers(0),
)
def test_matches_follow_the_rulebook_whichever_tiles_they_start_with(rules, players, n):
    play_at_random(rules, players, Random(n))


@pytest.mark.parametrize(
    ("start", "tiles", "expected", "can_roll"),
    [
        ("low", 12, (1, 2, 3, 4, 5, 6), (1, 2)),
        ("high", 10, (4, 5, 6, 7, 8, 9, 10), (2,)),
        ("odd", 9, (1, 3, 5, 7, 9), (2,)),
        ("even", 12, (2, 4, 6, 8, 10, 12), (2,)),
    ],
)
def test_every_turn_begins_with_the_starting_tiles(start, tiles, expected, can_roll):
    game = Tabletop.playing("ada", "bo", start=start, tiles=tiles)
    for _ in range(3):
        assert (game.turn.open, game.turn.can_roll) == (expected, can_roll)
        game.end_turns_with(5)


def test_three_tiles_that_add_up_are_refused_with_the_reason_under_two_at_most():
    game = Tabletop.playing(two_at_most=True)
    game.roll(4, 5)
    assert game.turn.moves == ((9,), (1, 8), (2, 7), (3, 6), (4, 5))
    with refused("illegal_move", "a move closes one tile or two. You picked 3."):
        game.move([5, 3, 1])
    with refused("illegal_move", "5 makes 8"):
        game.move([5, 3])


def test_closing_the_last_tiles_shuts_the_box_and_scores_nothing():
    game = Tabletop.playing()
    game.lay_out(1, 2, 5)
    game.roll(4, 4)
    assert game.move([5, 1, 2])[1] == {
        "type": "turn_ended",
        "seat": 0,
        "round": 1,
        "open": [],
        "score": 0,
    }
    assert game.table.standings[0].shuts == 1


def test_a_roll_with_no_move_ends_the_turn_in_the_same_update_and_keeps_its_dice():
    game = Tabletop.playing("ada", "bo")
    game.lay_out(2, 9)
    assert [event["type"] for event in game.roll(1, 4)] == ["rolled", "turn_ended"]
    assert (game.table.last_turn.dice, game.table.last_turn.score) == ((1, 4), 11)
    assert (game.turn.seat, game.turn.step) == (1, 2)


def test_a_lone_one_must_still_be_rolled_for_when_one_die_is_never_allowed():
    game = Tabletop.playing(one_die="never")
    game.lay_out(1)
    with refused("illegal_move", "two dice"):
        game.move(1)
    game.roll(1, 1)
    assert game.table.last_turn.score == 1


def test_twenty_rounds_of_digits_add_up_exactly():
    game = Tabletop.playing(tiles=12, scoring="digits", rounds=20)
    for _ in range(20):
        game.lay_out(1, *range(3, 13))
        game.roll(1, 1)
    assert game.table.standings[0].total == 269135782022240


@pytest.mark.parametrize(
    ("split", "tiles", "message"),
    [
        ("any", [2, 6], "You rolled 9, but 2 + 6 makes 8."),
        ("any", [8], "You rolled 9, but you picked 8."),
        ("any", [], "Pick at least one tile."),
        ("any", [3, 3, 3], "Tile 3 can be used only once."),
        ("any", [-1, 10], "Tile -1 is not open."),
        ("faces", [3, 6], "You rolled 4 and 5. At this table, that closes 9 or 4 + 5."),
    ],
)
def test_a_wrong_pick_is_explained(split, tiles, message):
    game = Tabletop.playing(split=split)
    game.roll(4, 5)
    with refused("illegal_move", message):
        game.move(tiles)


def test_rolling_again_before_a_move_is_refused():
    game = Tabletop.playing()
    with refused("illegal_move", "Roll first"):
        game.move([9])
    game.roll(4, 5)
    with refused("illegal_move", "Close tiles first"):
        game.move(2)


def test_a_move_sent_twice_is_stale_even_when_it_ended_the_turn_or_the_match():
    game = Tabletop.playing("ada", "bo", rounds=1)
    for player in ("ada", "bo"):
        step = game.turn.step
        game.end_turns_with(5)
        with refused("stale"):
            game.do(player, "roll", step=step, count=2)


@pytest.mark.parametrize(
    ("rules", "scores", "winners"),
    [
        ({"rounds": 2}, [3, 5, 3, 5], (0, 1)),
        ({"rounds": 3}, [1, 2, 1, 3, 1, 2], (0,)),
        ({"rounds": 3}, [5, 4, 1, 1, 1, 2], (0, 1)),
        ({"goal": "most_rounds", "rounds": 2}, [3, 4, 0], (1,)),
        ({"goal": "most_shuts", "rounds": 1}, [3, 4], ()),
        ({"goal": "most_shuts", "rounds": 1, "shut_wins_round": False}, [0, 0], (0, 1)),
        ({"goal": "first_shut", "rounds": 1}, [3, 4, 0], (1,)),
    ],
)
def test_the_goal_picks_the_winners_and_a_tie_that_remains_is_shared(rules, scores, winners):
    game = Tabletop.playing("ada", "bo", **rules)
    game.end_turns_with(*scores)
    assert (game.table.phase, game.table.winners) == ("finished", winners)


def test_under_lowest_total_the_others_play_on_after_a_shut_and_the_first_wins_alone():
    game = Tabletop.playing("ada", "bo")
    game.end_turns_with(3, 3, 0, 0)
    assert game.table.scores[1][:2] == (0, 0)
    assert [standing.rounds_won for standing in game.table.standings[:2]] == [1, 2]


def test_nobody_wins_first_shut_after_a_thousand_rounds():
    game = Tabletop.playing(goal="first_shut", one_die="never")
    while game.turn:
        game.lay_out(1)
        game.move(2)
    assert (game.table.round, len(game.table.scores), game.table.winners) == (1000, 20, ())
