"""A lobby's names in the store. Its tables are listed under its own name."""

MAIN_LOBBY = "main"
LOBBY_KIND = "lobby"
_CODE_PREFIX = "L:"


def parties_in(lobby: str) -> str:
    """No lobby's name has a slash, so this is no list of tables."""
    return f"{lobby}/parties"


def lobby_code(name: str) -> str:
    """The code of a hosted lobby's room, which no table or party can have."""
    return _CODE_PREFIX + name
