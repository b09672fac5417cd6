from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from shutbox.box.rules import box_of, tiles_of
from shutbox.odds.solver import Solution, box_rules, solve
from shutbox_protocol import Rules
from shutbox_protocol.rules import HOUSE_RULES
from tests.rig import rulebook
from tests.rig.tabletop import plain

DOCS = Path(__file__).parents[2] / "docs" / "architecture.md"


def exact(rules):
    """(chance to shut, expected score) for open tiles, slowly and in fractions."""

    @cache
    def after_rolling(tiles, dice):
        moves = rulebook.moves_for(rules, tiles, dice)
        left = [best(tuple(tile for tile in tiles if tile not in move)) for move in moves]
        return pick(left) if left else (0, rulebook.score_for(rules, tiles))

    def rolling(tiles, count):
        rolls = product(range(1, 7), repeat=count)
        outcomes = [after_rolling(tiles, tuple(sorted(dice))) for dice in rolls]
        return tuple(Fraction(sum(figures), 6**count) for figures in zip(*outcomes, strict=True))

    def pick(choices):
        return max(chance for chance, _ in choices), min(points for _, points in choices)

    @cache
    def best(tiles):
        counts = rulebook.counts_for(rules, tiles)
        return pick([rolling(tiles, count) for count in counts]) if tiles else (1, 0)

    return best


@pytest.mark.parametrize(
    ("one_die", "chance", "points"),
    [
        ("never", Fraction(466473281, 6530347008), 11.157508444),
        ("high_closed", Fraction(956177159, 9795520512), 11.009208593),
    ],
)
def test_a_full_box_of_nine_has_the_known_odds(one_die, chance, points):
    rules = Rules(one_die=one_die)
    assert solve(rules).figures(511) == pytest.approx((float(chance), points), abs=1e-9, rel=0)
    assert exact(plain(rules))(tiles_of(511))[0] == chance


def test_two_tiles_at_most_has_the_published_odds():
    rules = Rules(one_die="low_total", two_at_most=True)
    figures = solve(rules).figures(511)
    assert figures[0] == pytest.approx(0.074194, abs=5e-7)
    assert figures[1] == pytest.approx(11.839350661, abs=1e-9)
    assert figures == pytest.approx(tuple(map(float, exact(plain(rules))(tiles_of(511)))))


def test_a_server_can_be_made_to_hold_only_as_many_solutions_as_the_docs_say():
    values = {
        name: get_args(each.type) or (False, True)
        for name, each in HOUSE_RULES.items()
        if name != "rounds"
    }
    every = (Rules(**dict(zip(values, row, strict=True))) for row in product(*values.values()))
    keys = {box_rules(rules) for rules in every}
    size = sum(2**key.tiles * 2 * Solution(key).shut_chance.itemsize for key in keys)
    assert f"All {len(keys)} together hold {size / 1e6:.1f} MB" in DOCS.read_text()


def test_with_four_five_and_six_open_two_dice_shut_more_often_than_one():
    solution, box = solve(Rules()), box_of([4, 5, 6])
    assert [round(solution.before_rolling(box, n)[0], 4) for n in (2, 1)] == [0.0831, 0.0602]


@pytest.mark.parametrize("split", ["any", "faces", "single"])
@pytest.mark.parametrize("one_die", ["high_closed", "low_total", "never"])
@pytest.mark.parametrize("scoring", ["sum", "count", "digits"])
def test_every_combination_agrees_with_exact_fractions(split, one_die, scoring):
    reference = exact(plain(Rules(12, one_die, split, scoring)))
    luck = Random(split + one_die + scoring)
    for tiles in (9, 10, 12):
        solution = solve(Rules(tiles, one_die, split, scoring))
        for box in (box_of([tiles, *luck.sample(range(1, tiles), 6)]), 63):
            for part in range(box + 1):
                if part & box == part:
                    expected = tuple(map(float, reference(tiles_of(part))))
                    assert solution.figures(part) == pytest.approx(expected, abs=1e-9, rel=1e-13)


@pytest.mark.slow
def test_a_full_box_of_twelve_agrees_with_exact_fractions():
    rules = Rules(12, "low_total", "any", "digits")
    expected = tuple(map(float, exact(plain(rules))(tiles_of(4095))))
    assert solve(rules).figures(4095) == pytest.approx(expected, rel=1e-13)
