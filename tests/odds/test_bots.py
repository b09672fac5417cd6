from random import Random

import pytest

from shutbox.odds import bots
from shutbox.odds.solver import solve
from tests.rig.tabletop import Tabletop


def choices(level, open_tiles, *dice, **rules):
    game = Tabletop.playing(**rules)
    game.lay_out(*open_tiles)
    if dice:
        game.roll(*dice)
    solution, luck = solve(game.table.rules), Random(1)
    return {bots.choose(level, game.turn, solution, game.table.rules, luck) for _ in range(40)}


@pytest.mark.parametrize(
    ("goal", "move"),
    [
        ("lowest_total", (3, 6)),
        ("most_rounds", (3, 6)),
        ("most_shuts", (1, 8)),
        ("first_shut", (1, 8)),
    ],
)
def test_the_expert_plays_for_the_tables_goal(goal, move):
    assert choices("expert", [1, 3, 6, 8], 4, 5, goal=goal) == {move}


def test_the_expert_rolls_as_many_dice_as_is_best():
    assert choices("expert", [4, 5, 6], goal="most_shuts") == {2}
    assert choices("expert", [1], goal="most_shuts") == {1}


def test_medium_closes_the_highest_tile_and_easy_any():
    assert choices("medium", [1, 2, 3, 6, 8], 4, 5) == {(1, 8)}
    assert choices("easy", [1, 2, 3, 6, 8], 4, 5) == {(1, 8), (3, 6), (1, 2, 6)}


@pytest.mark.parametrize("level", ["easy", "medium", "expert"])
def test_no_bot_closes_three_tiles_under_two_at_most(level):
    assert choices(level, [1, 2, 4, 5, 6], 4, 5, two_at_most=True) == {(4, 5)}
