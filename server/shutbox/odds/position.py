"""A position as someone types it, and its odds."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from shutbox.box.rules import (
    FACES,
    Box,
    Dice,
    box_of,
    dice_counts,
    legal_moves,
    starting_box,
    tiles_of,
)
from shutbox.odds.solver import Solution, aim_of, merit
from shutbox_protocol.answers import MoveOdds, Odds, RollOdds
from shutbox_protocol.codec import convert
from shutbox_protocol.complaints import quoted
from shutbox_protocol.errors import Refusal
from shutbox_protocol.rules import MAX_TILES, ODDS_RULES, Rules


class Position(NamedTuple):
    rules: Rules
    box: Box
    dice: Dice


def read_position(typed: Mapping[str, str]) -> Position:
    """Raises a `Refusal` that names the parameter at fault."""
    values = {name: _read_value(typed[name]) for name in ODDS_RULES if typed.get(name)}
    rules = convert(values, Rules)
    box = _read_box(rules, typed["open"]) if "open" in typed else starting_box(rules)
    return Position(rules, box, _read_dice(rules, box, typed.get("roll", "")))


def odds_of(solution: Solution, position: Position) -> Odds:
    rules, box, dice = position
    aim = aim_of(rules)
    counts = dice_counts(rules, box) if box else ()
    rolls = [RollOdds(count, *solution.before_rolling(box, count)) for count in counts]
    moves = [
        MoveOdds(tiles_of(move), *solution.figures(box - move))
        for move in (legal_moves(rules, box, dice) if dice else ())
    ]

    def rank(choice: RollOdds | MoveOdds) -> tuple[float, float, float]:
        figures = choice.shut_chance, choice.expected_score
        return round(-merit(aim, figures), 12), -choice.shut_chance, choice.expected_score

    return Odds(*solution.figures(box), sorted(moves, key=rank), sorted(rolls, key=rank), aim)


def _read_value(text: str) -> int | str:
    word = text.strip().lower()
    if word in ("true", "false"):
        return word == "true"
    return int(word) if re.fullmatch(r"\d{1,3}", word) else re.sub(r"[- ]", "_", word)


def _items(text: str) -> list[str]:
    return re.sub(r"\s*[-\u2013]\s*", "-", re.sub(r"[,;+]", " ", text)).split()


def _read_box(rules: Rules, text: str) -> Box:
    tiles: list[int] = []
    for item in _items(text):
        found = re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", item)
        low, high = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= low <= high <= rules.tiles:
            more = ' For a bigger box, set "tiles".' if rules.tiles < high <= MAX_TILES else ""
            raise Refusal(
                "bad_message",
                f'"open" takes tiles from 1 to {rules.tiles}, such as 1,3,6 or 1-6, '
                f"and not {quoted(item)}.{more}",
            )
        tiles += range(low, high + 1)
        if len(set(tiles)) < len(tiles):
            twice = next(tile for tile in tiles if tiles.count(tile) > 1)
            raise Refusal("bad_message", f'"open" has tile {twice} twice. A box has one of each.')
    return box_of(tiles)


def _read_dice(rules: Rules, box: Box, text: str) -> Dice:
    items = _items(text)
    if len(items) > 2 or not set(items) <= set(map(str, FACES)):
        raise Refusal(
            "bad_message", '"roll" takes what each die shows, from 1 to 6: 4,5 for a roll of 9.'
        )
    if items and len(items) not in dice_counts(rules, box):
        raise Refusal(
            "bad_message", 'One die is not allowed with these tiles open. Give "roll" both dice.'
        )
    return tuple(map(int, items))
