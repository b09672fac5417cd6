"""What a match is played for."""

from shutbox_protocol.rules import Rules


def plays_for_points(rules: Rules) -> bool:
    return rules.goal in ("lowest_total", "most_rounds")
