"""The kinds and codes of the rooms that others send follow-ups to. No game has such a code."""

BLOCKS_KIND, BLOCKS_CODE = "blocks", "O:blocks"
NOTICES_KIND, NOTICES_CODE = "notices", "O:notices"
LOBBY_KIND = "lobby"
PARTY_KIND = "party"
PERSON_KIND = "person"
CHALLENGE_KIND = "challenge"
DAY_KIND = "day"
TERM_KIND, TERM_PREFIX = "term", "G:"
REPORT_KIND = "lesson_report"


def lobby_code(name: str) -> str:
    return f"L:{name}"


def is_lobby_code(code: str) -> bool:
    return code.startswith(lobby_code(""))


def person_code(player: str) -> str:
    return f"P:{player}"


def day_code(date: str) -> str:
    return f"D:{date}"


def term_code(lobby: str, began_at: int) -> str:
    """A term begins when a lobby is claimed or cleared, so a later one inherits nothing."""
    return f"{TERM_PREFIX}{began_at}:{lobby}"


def report_code(term: str, game: str) -> str:
    return f"R:{game}:{term}"


def term_and_game_of(report: str) -> tuple[str, str]:
    _, game, term = report.split(":", 2)
    return term, game
