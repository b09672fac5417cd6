from itertools import product

import pytest

from shutbox.box.rules import box_of, dice_counts, legal_moves, score, tiles_of
from shutbox_protocol import Rules
from tests.rig import rulebook
from tests.rig.tabletop import plain

FULL = range(1, 10)


def moves(open_tiles, dice, **rules):
    return [tiles_of(move) for move in legal_moves(Rules(**rules), box_of(open_tiles), dice)]


@pytest.mark.parametrize(
    ("split", "open_tiles", "dice", "expected"),
    [
        ("any", [1, 2], (1,), [(1,)]),
        ("any", [1, 2, 5], (4, 4), [(1, 2, 5)]),
        ("any", [2, 9], (3, 3), []),
        ("any", [2, 9], (2, 2), []),
        ("any", [1, 2, 3, 6, 9], (4, 5), [(9,), (3, 6), (1, 2, 6)]),
        ("any", [1, 2, 3, 6], (6, 6), [(1, 2, 3, 6)]),
        ("faces", FULL, (6, 2), [(8,), (2, 6)]),
        ("faces", FULL, (3, 3), [(6,)]),
        ("faces", [2, 3, 5], (2, 6), []),
        ("single", FULL, (2, 6), [(2,), (6,), (8,)]),
        ("single", FULL, (6, 6), [(6,)]),
    ],
)
def test_a_roll_closes_what_the_house_rule_says(split, open_tiles, dice, expected):
    assert moves(open_tiles, dice, split=split) == expected


@pytest.mark.parametrize(
    ("one_die", "open_tiles", "expected"),
    [
        ("high_closed", [4, 5, 6], (1, 2)),
        ("high_closed", [1, 7], (2,)),
        ("high_closed", [1, 10], (2,)),
        ("low_total", [1, 2, 3], (1, 2)),
        ("low_total", [3, 4], (2,)),
        ("never", [1], (2,)),
    ],
)
def test_one_die_is_offered_when_the_house_rule_says(one_die, open_tiles, expected):
    assert dice_counts(Rules(tiles=12, one_die=one_die), box_of(open_tiles)) == expected


@pytest.mark.parametrize(
    ("scoring", "open_tiles", "expected"),
    [
        ("sum", [1, 2, 5], 8),
        ("count", [1, 2, 5], 3),
        ("digits", [1, 2, 5], 125),
        ("digits", [1, 10], 110),
        ("digits", [], 0),
        ("digits", [1, *range(3, 13)], 13456789101112),
    ],
)
def test_open_tiles_score_as_the_house_rule_says(scoring, open_tiles, expected):
    assert score(Rules(tiles=12, scoring=scoring), box_of(open_tiles)) == expected


@pytest.mark.parametrize("two_at_most", [False, True])
@pytest.mark.parametrize("split", ["any", "faces", "single"])
def test_every_roll_agrees_with_the_rulebook_on_boxes_of_twelve(split, two_at_most):
    rules = Rules(tiles=12, split=split, two_at_most=two_at_most)
    rolls = [*product(range(1, 7)), *product(range(1, 7), repeat=2)]
    for box, dice in product(range(4095, 0, -13), rolls):
        expected = rulebook.moves_for(plain(rules), tiles_of(box), dice)
        assert sorted(map(tiles_of, legal_moves(rules, box, dice))) == sorted(expected)
