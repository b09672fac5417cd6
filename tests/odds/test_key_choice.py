import pytest

from shutbox.box.rules import box_of
from shutbox.odds.key_choice import Closing, key_choice
from shutbox.odds.solver import solve
from shutbox_protocol.answers import Mistake
from shutbox_protocol.rules import Rules
from tests.challenges.players import chance

ALL_SHUT = {1: 0, 2: 0, 3: 0}


@pytest.fixture(scope="module")
def solution():
    return solve(Rules())


def test_a_mistake_that_lost_a_box_matters_more_than_a_costlier_one_that_did_not(solution):
    mistakes = [Mistake(1, round, (1, 2, 3), (1, 2), (1, 2), (3,), 0.3 / round) for round in (1, 2)]
    fatal = key_choice(solution, [], mistakes, ALL_SHUT | {2: 8})
    assert (fatal.round, fatal.was_shut, fatal.best, fatal.worth) == (2, False, (3,), 0.15)
    forgiven = key_choice(solution, [], mistakes, ALL_SHUT)
    assert (forgiven.round, forgiven.was_shut) == (1, True)


def test_with_every_box_shut_it_is_the_move_that_gained_most_on_the_highest_tiles(solution):
    obvious = Closing(1, box_of([1, 2, 3, 4, 5]), (2, 3), (5,))
    worse = Closing(1, box_of(range(1, 10)), (4, 5), (2, 3, 4))
    gains = [
        Closing(2, box_of([1, 2, 3, 4, 5]), (3, 4), (3, 4)),
        Closing(3, box_of([1, 2, 4, 5, 6]), (3, 6), (4, 5)),
    ]
    choice = key_choice(solution, [obvious, worse, *gains], [], ALL_SHUT)
    assert (choice.round, choice.chosen, choice.obvious) == (3, (4, 5), (1, 2, 6))
    assert choice.worth == pytest.approx(chance(frozenset([1, 2, 6])) - chance(frozenset([4, 5])))
    assert key_choice(solution, [obvious, worse], [], ALL_SHUT) is None
    assert key_choice(solution, gains, [], ALL_SHUT | {1: 8}) is None
