"""Names, titles and lobby names, as people type them."""

import unicodedata

import regex

from shutbox_protocol.errors import Refusal

MAX_NAME_LENGTH = 24
MAX_TITLE_LENGTH = 60
MAX_LOBBY_LENGTH = 40
MAX_ABOUT_LENGTH = 200
# Every watcher of a lobby is sent these at each change. The wordiest scripts need 7 for a letter.
MAX_NAME_BYTES = 256
MAX_TITLE_BYTES = 512
MAX_ABOUT_BYTES = 1600
# The longest emoji has 10 code points. A character with more is a tower of accents.
MAX_CODE_POINTS = 12

_BREAKS = regex.compile(r"[\t-\r\x85\u2028\u2029]+")
_CONTROLS = regex.compile(r"[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u206f\ufeff\ufff9-\ufffb]")
_VISIBLE = regex.compile(r"[^\s\p{Default_Ignorable_Code_Point}\p{M}\p{Cf}\u2800\U0001d159]")
_CHARACTER = regex.compile(r"\X")
_LOBBY_GAPS = regex.compile(r"[\s\p{Pd}]+")
_PATH_MARKS = regex.compile(r"[/\\?#%]|^\.+$")


def clean_name(typed: str) -> str:
    return _within(MAX_NAME_BYTES, "name", _clean(typed, "name", MAX_NAME_LENGTH))


def clean_title(typed: str) -> str:
    return _within(MAX_TITLE_BYTES, "title", _clean(typed, "title", MAX_TITLE_LENGTH))


def clean_about(typed: str) -> str:
    """It may be empty."""
    if not _VISIBLE.search(typed):
        return ""
    return _within(MAX_ABOUT_BYTES, "description", _clean(typed, "description", MAX_ABOUT_LENGTH))


def clean_lobby(typed: str) -> str:
    """One spelling for a lobby: "Room 4B" and " room-4b" are both "room-4b"."""
    folded = unicodedata.normalize("NFKC", _CONTROLS.sub("", _BREAKS.sub(" ", typed))).casefold()
    joined = _LOBBY_GAPS.sub("-", folded.replace("\u2019", "'")).strip("-")
    name = _clean(joined, "lobby's name", MAX_LOBBY_LENGTH)
    if _PATH_MARKS.search(name):
        raise Refusal("bad_message", "A lobby's name can't hold / \\ ? # or %, or be only dots.")
    return name


def _within(limit: int, noun: str, text: str) -> str:
    if (size := len(text.encode())) > limit:
        raise Refusal(
            "bad_message",
            f"A {noun} can take up to {limit} bytes, and this takes {size}. Use fewer emoji.",
        )
    return text


def _clean(typed: str, noun: str, limit: int) -> str:
    text = unicodedata.normalize("NFC", _CONTROLS.sub("", _BREAKS.sub(" ", typed))).strip()
    if not _VISIBLE.search(text):
        raise Refusal("bad_message", f"A {noun} needs 1 to {limit} characters that can be seen.")
    characters = _CHARACTER.findall(text)
    if len(characters) > limit:
        raise Refusal(
            "bad_message",
            f"A {noun} can have up to {limit} characters, and this has {len(characters)}.",
        )
    if max(map(len, characters)) > MAX_CODE_POINTS:
        raise Refusal(
            "bad_message",
            f"A {noun} can have up to {MAX_CODE_POINTS - 1} marks on one letter. Remove some.",
        )
    return text
