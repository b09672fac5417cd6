"""A party as one player's table, so that a bot for tables plays it unchanged."""

from typing import Any

Fields = dict[str, Any]


def table_fields(outline: Fields, view: Fields, turn: Fields | None = None) -> Fields:
    """From the latest message of each type. A player's socket hears of no seat but their own."""
    party: Fields = outline["party"] | view["party"]
    me, own = view.get("me"), turn and turn["turn"]
    # A `turn` follows its `view`, so until it comes the last one is for an earlier step.
    is_current = me and own and party["phase"] == "playing" and own["step"] == party["step"]

    def at_my_seat(value: object) -> list[object]:
        return [*[None] * view["seat"], value] if me else []

    return party | {
        "coach": False,
        "quick": False,
        "starts_at": None,
        "seats": at_my_seat(me and me | {"bot": None}),
        "removed": [view["you"]] if view.get("removed") else [],
        "turn": own if own and is_current and (own["moves"] or own["can_roll"]) else None,
        "last_turn": None,
        "scores": [at_my_seat(score) for score in me["scores"]] if me else [],
        "standings": at_my_seat(me and me | {"rounds_won": 0}),
        "winners": party.get("winners", []),
        "salt": None,
        "seed": None,
    }
