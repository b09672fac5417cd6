"""The texts and bodies that cost the most to read."""

from shutbox.names.text import MAX_LABEL_LENGTH, MAX_LOBBY_LENGTH

_FAMILY = "👨\u200d👩\u200d👧\u200d👦"

TITLE = _FAMILY * 18 + "ѕһ1т ａ.ｂ ᴀss" * 2  # noqa: RUF001
ABOUT = _FAMILY * 50 + "ѕһ1т ａ.ｂ ᴀss" * 10  # noqa: RUF001
RULES = {"tiles": 12, "one_die": "low_total", "scoring": "digits"}

# Each is within the limits on a frame, a body and a path, and no name, code or key.
REFUSED_TEXTS = (
    "a" + "\u0301\u0316" * 450,  # marks that normalising must sort
    "\ufdfa" * 600,  # each becomes 18 letters
    _FAMILY * 75,
)
REFUSED_VALUE: list[list[object]] = [[]] * 950


def name(number: int) -> str:
    """Each is different, so that no cache of masked names helps."""
    return f"{_FAMILY * 9}ѕһ1т ᴀ{number}"  # noqa: RUF001


def label(number: int) -> str:
    return f"{number}".ljust(MAX_LABEL_LENGTH - 1, "ệ") + _FAMILY


def lobby(label: str) -> str:
    return label.ljust(MAX_LOBBY_LENGTH, "ệ")
