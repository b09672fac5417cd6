"""A party as one player's table, so that a bot for tables plays it unchanged."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import asdict

from shutbox_protocol.rules import HOUSE_RULES, PARTY_RULES, Rules

Fields = dict[str, Any]


def table_fields(
    winners: Mapping[int, Fields | None], outline: Fields, view: Fields, turn: Fields | None = None
) -> Fields:
    """A `Table` as plain data, from the party's latest message of each type.

    It has only this player's seat and the winners'.
    """
    party: Fields = outline["party"] | view["party"]
    me, own = view.get("me"), turn and turn["turn"]
    # The server sends `view` and then `turn`. In between, `turn` is for an earlier step.
    is_current = me and own and party["phase"] == "playing" and own["step"] == party["step"]
    known = {**winners, view["seat"]: me} if me else winners
    players = [known.get(seat) for seat in range(max(known, default=-1) + 1)]
    rounds = max((len(player["scores"]) for player in known.values() if player), default=0)
    scores: list[list[int]] = [player["scores"] if player else [] for player in players]
    return party | {
        "coach": False,
        "quick": False,
        "starts_at": None,
        "seats": [player and player | {"bot": None} for player in players],
        "removed": [view["you"]] if view.get("removed") else [],
        "turn": own if own and is_current and (own["moves"] or own["can_roll"]) else None,
        "last_turn": None,
        "scores": [[each[n] if n < len(each) else None for each in scores] for n in range(rounds)],
        "standings": [player and player | {"rounds_won": 0} for player in players],
        "winners": party.get("winners", []),
        "salt": None,
        "seed": None,
    }


def party_options(options: Fields) -> Fields:
    """Drop the rules that only tables have from a `Rules` among the options.

    One that is not at its default is kept, so that the server refuses it by name.
    """
    if not isinstance(rules := options.get("rules"), Rules):
        return options
    chosen = {
        name: value
        for name, value in asdict(rules).items()
        if name in PARTY_RULES or value != HOUSE_RULES[name].default
    }
    return options | {"rules": chosen}
