from random import Random

import pytest

from shutbox.odds import bots
from shutbox.odds.solver import solve
from shutbox.tables.rules import timed
from shutbox.tables.rules.review import Reviewer
from tests.odds.test_solver import exact
from tests.rig.tabletop import Tabletop, plain


def review_of(goal, levels, **rules):
    """Each seat plays at a level. One whose level is None leaves it to a stand-in."""
    game = Tabletop.playing("ada", "bo", "cy", goal=goal, rounds=12, **rules)
    rules, luck = game.table.rules, Random(3)
    solution = solve(rules)
    game.do("cy", "leave")
    while turn := game.turn:
        choice = bots.choose(levels[turn.seat] or "easy", turn, solution, rules, luck)
        if levels[turn.seat]:
            game.move(choice)
        else:
            game.edit(lambda draft, choice=choice: timed.move_for_seat(draft, choice))
    reviewer = Reviewer(game.table, solution)
    reviewer.read(game.updates)
    return game, reviewer.review()


@pytest.mark.parametrize("rules", [{}, {"start": "low"}, {"two_at_most": True}])
@pytest.mark.parametrize("goal", ["lowest_total", "most_shuts"])
def test_par_luck_skill_and_the_stand_ins_part_add_up_and_only_a_players_own_moves_count(
    goal, rules
):
    game, review = review_of(goal, ["expert", "easy", None], **rules)
    perfect, careless, absent, free = review.seats
    assert (perfect.accuracy, perfect.skill, perfect.mistakes) == (1, 0, [])
    assert 0 < careless.accuracy < 1 and careless.skill < 0
    assert (absent.choices, absent.accuracy, absent.skill, free) == (0, None, 0, None)
    assert [seat.played_by for seat in review.seats[:3]] == ["player", "player", "stand_in"]
    assert not all(turn.unaided for turn in absent.turns)
    assert absent.stand_in < 0 == perfect.stand_in == careless.stand_in
    for seat, standing in zip((perfect, careless, absent), game.table.standings, strict=False):
        par, gained = seat.par * len(seat.turns), seat.luck + seat.skill + seat.stand_in
        if review.aim == "score":
            assert par - gained == pytest.approx(standing.total)
        else:
            assert par + gained == pytest.approx(standing.shuts, abs=1e-9)


def test_the_costliest_choices_come_first_and_name_their_update():
    game, review = review_of("lowest_total", ["easy", "easy", None])
    mistakes, reference = review.seats[0].mistakes, exact(plain(game.table.rules))
    costs = [mistake.cost for mistake in mistakes]
    assert len(costs) == 5 and costs == sorted(costs, reverse=True)
    worst = mistakes[0]
    assert game.updates[worst.seq - 1]["events"][0]["tiles"] == list(worst.chosen)
    chosen, best = (
        reference(tuple(tile for tile in worst.open if tile not in move))[1]
        for move in (worst.chosen, worst.best)
    )
    assert worst.cost == pytest.approx(float(chosen - best))
