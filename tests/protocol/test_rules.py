import json

import pytest

from shutbox_protocol import Rules
from shutbox_protocol.codec import convert
from shutbox_protocol.options import PartyRuleChoices, RuleChoices
from shutbox_protocol.schema import schema
from tests.rig.tabletop import refused


def test_rules_keep_their_released_order():
    rules = Rules(12, "never", "faces", "count", "most_shuts", 3, False)
    assert (rules.tiles, rules.one_die, rules.split) == (12, "never", "faces")
    assert (rules.scoring, rules.goal, rules.rounds) == ("count", "most_shuts", 3)
    assert rules.shut_wins_round is False


@pytest.mark.parametrize("kind", [RuleChoices, PartyRuleChoices])
def test_a_rule_that_is_left_out_keeps_its_value(kind):
    choices = convert({"tiles": 9, "rounds": 2}, kind)
    assert choices.applied_to(Rules(12, "never")) == Rules(9, "never", rounds=2)
    with refused("bad_message", '"rounds" must be a whole number from 1 to 20.'):
        convert({"rounds": 21}, kind)


@pytest.mark.parametrize(("name", "value"), [("goal", "lowest_total"), ("shut_wins_round", True)])
def test_a_rule_that_parties_lack_is_refused_by_name(name, value):
    with refused("bad_message", f'"{name}"'):
        convert({name: value}, PartyRuleChoices)


def test_the_schema_says_what_each_goal_counts():
    goal = json.loads(schema())["$defs"]["Rules"]["properties"]["goal"]
    assert goal["x-counts"]["lowest_total"] == ["total", "rounds_won"]
    assert list(goal["x-counts"]) == goal["enum"]
