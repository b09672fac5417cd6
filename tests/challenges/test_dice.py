"""Picked dice, and a match alone that becomes a challenge's first go."""

import hmac
from itertools import product
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from shutbox.box.moves import any_choice
from shutbox.challenges.rules.goes import Goer, copied_go
from shutbox.parties.rules.setup import party_rules
from shutbox_protocol.rules import OneDie, Scoring, Split, Start, Tiles
from tests.challenges.pure import PureChallenge, turns_in
from tests.rig.party_floor import PartyFloor
from tests.rig.party_rulebook import check_party
from tests.rig.rulebook import dice_for
from tests.rig.tabletop import Tabletop, origin, plain


@pytest.mark.parametrize("totals", [[2], [12, 11], [8, 7, 8], list(range(2, 13))])
def test_every_second_roll_is_the_first_pair_of_its_dice_that_makes_a_total_to_practise(totals):
    go = PureChallenge(practise=totals, rules={"rounds": 10, "one_die": "high_closed"}).play("ada")
    check_party(go.updates, plain(go.party))
    turns = turns_in(go.updates)
    assert all(sum(dice) in totals for turn in turns for dice, _ in turn[::2])
    assert max(map(len, turns)) > 2
    assert (go.party.practise, go.party.rules.one_die) == (tuple(sorted({*totals})), "never")


def test_everyone_has_a_partys_same_dice_with_no_salt_whatever_they_close():
    challenge = PureChallenge(rules={"rounds": 10})
    for go in (challenge.play("ada"), challenge.play("bo", lambda it: (it.moves or [1])[-1])):
        check_party(go.updates, plain(go.party))
        assert (go.party.dice, go.party.salt) == ("same", "")
        assert go.party.seed == challenge.state.seed.hex()


@pytest.mark.slow
def test_a_shared_match_is_copied_roll_for_roll_under_every_house_rule():
    names, luck = ("one_die", "split", "scoring", "two_at_most"), Random(1)
    ways = product(*map(get_args, (OneDie, Split, Scoring)), (False, True))
    boxes = list(product(get_args(Tiles), get_args(Start)))
    blank, given, counts = PureChallenge().state, PartyFloor().kind.given, set()
    for way, (tiles, start) in product(ways, boxes):
        rules = dict(zip(names, way, strict=True), tiles=tiles, start=start, rounds=2)
        rules["shut_wins_round"] = luck.random() < 0.5
        game, moves = (
            Tabletop("ada", seed=luck.randbytes(32), seats=1, shareable=True, rules=rules),
            [],
        )
        game.do("ada", "start")
        while game.turn:
            moves.append(any_choice(game.turn, luck))
            game.move(moves[-1])

        seed = hmac.digest(bytes.fromhex(game.table.seed), game.table.salt.encode(), "sha256")
        turns = turns_in(game.updates)
        for round, turn in enumerate(turns, 1):
            for number, (dice, _) in enumerate(turn, 1):
                assert list(dice) == dice_for(seed, "", f"{round}.{number}", len(dice))
                counts.add(len(dice))
        challenge = replace(blank, seed=seed, rules=party_rules(game.table.rules))
        go = PartyFloor(draft=copied_go(challenge, origin(seed), Goer("ada"), given, moves))
        standing, copy = game.table.standings[0], go.player("ada")
        assert (turns_in(go.updates), copy.total, copy.shuts) == (
            turns,
            standing.total,
            standing.shuts,
        )
        assert [each.kind for each in go.kind.follow_ups(go.state)] == ["challenge"], rules
    assert counts == {1, 2}
