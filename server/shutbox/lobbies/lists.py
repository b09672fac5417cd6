"""The names of a lobby's lists in the store. Its tables are under its own name."""


def parties_in(lobby: str) -> str:
    """No lobby's name has a slash, and an older instance never reads this list."""
    return f"{lobby}/parties"
