"""Cleans and checks the names, titles and lobby names that people type."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

import regex

from shutbox.names.look_alikes import with_latin_letters
from shutbox_protocol.errors import Refusal

MAX_NAME_LENGTH = 24
MAX_TITLE_LENGTH = 60
MAX_LABEL_LENGTH = 60
MAX_LOBBY_LENGTH = 40
MAX_ABOUT_LENGTH = 200
# Bytes are limited too, since everyone watching a lobby is sent these texts at each change.
# Some scripts need 7 bytes for a letter.
MAX_NAME_BYTES = 256
MAX_TITLE_BYTES = 512
MAX_ABOUT_BYTES = 1600
# The longest emoji has 10 code points. A character with many more is a pile of accents.
MAX_CODE_POINTS = 12
CACHED_LIKENESSES = 4096

_BREAKS = regex.compile(r"[\t-\r\x85\u2028\u2029]+")
_CONTROLS = regex.compile(r"[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u206f\ufeff\ufff9-\ufffb]")
_VISIBLE = regex.compile(r"[^\s\p{Default_Ignorable_Code_Point}\p{M}\p{Cf}\u2800\U0001d159]")
_CHARACTER = regex.compile(r"\X")
# Too many marks for one letter, even once some of them have been composed with it.
_PILE_OF_MARKS = regex.compile(rf"[\p{{M}}\p{{Grapheme_Extend}}]{{{2 * MAX_CODE_POINTS}}}")
_LOBBY_GAPS = regex.compile(r"[\s\p{Pd}]+")
_PATH_MARKS = regex.compile(r"[/\\?#%]|^\.+$")


def clean_name(typed: str) -> str:
    return _within(MAX_NAME_BYTES, "name", _clean(typed, "name", MAX_NAME_LENGTH))


def clean_title(typed: str) -> str:
    return _within(MAX_TITLE_BYTES, "title", _clean(typed, "title", MAX_TITLE_LENGTH))


def clean_about(typed: str) -> str:
    """A lobby's description, which may be empty."""
    if not _VISIBLE.search(_of_possible_size(typed.strip(), "description", MAX_ABOUT_LENGTH)):
        return ""
    return _within(MAX_ABOUT_BYTES, "description", _clean(typed, "description", MAX_ABOUT_LENGTH))


def clean_label(typed: str) -> str:
    """An owner's note of who someone is, which may be empty."""
    if not _VISIBLE.search(_of_possible_size(typed.strip(), "label", MAX_LABEL_LENGTH)):
        return ""
    return _within(MAX_NAME_BYTES, "label", _clean(typed, "label", MAX_LABEL_LENGTH))


def clean_word(typed: str) -> str:
    """A word or a phrase to mask or allow, in lower case."""
    return " ".join(_clean(typed, "word", MAX_TITLE_LENGTH).lower().split())


def clean_lobby(typed: str) -> str:
    """One spelling for a lobby: "Room 4B" and " room-4b" are both "room-4b"."""
    noun, limit = "lobby's name", MAX_LOBBY_LENGTH
    wide = unicodedata.normalize("NFKC", _cheap_to_normalise(typed, noun, limit))
    folded = _of_possible_size(wide, noun, limit).casefold()
    joined = _LOBBY_GAPS.sub("-", folded.replace("\u2019", "'")).strip("-")
    name = _clean(joined, noun, limit)
    if _PATH_MARKS.search(name):
        raise Refusal("bad_message", "A lobby's name can't hold / \\ ? # or %, or be only dots.")
    return name


@lru_cache(CACHED_LIKENESSES)
def likeness(name: str) -> str:
    """The same for names that look the same: "Sam", "s a m", and Sam with a Cyrillic letter."""
    return "".join(with_latin_letters(name).casefold().split())


def numbered(name: str, taken: Iterable[str]) -> str:
    """A cleaned name as it is, or as "Sam 2" or "Sam 3" if it looks like one that is taken."""
    likenesses = set(map(likeness, taken))
    if likeness(name) not in likenesses:
        return name
    # Leave room for the highest number that could be needed.
    room = len(f" {len(likenesses) + 2}")
    characters = _CHARACTER.findall(name)[: MAX_NAME_LENGTH - room]
    while len("".join(characters).encode()) > MAX_NAME_BYTES - room:
        characters.pop()
    stem = "".join(characters).rstrip()
    alike = likeness(stem)
    return next(f"{stem} {number}" for number in count(2) if f"{alike}{number}" not in likenesses)


def _within(limit: int, noun: str, text: str) -> str:
    if (size := len(text.encode())) > limit:
        raise Refusal(
            "bad_message",
            f"A {noun} can take up to {limit} bytes, and this takes {size}. Use fewer emoji.",
        )
    return text


def _clean(typed: str, noun: str, limit: int) -> str:
    text = unicodedata.normalize("NFC", _cheap_to_normalise(typed, noun, limit)).strip()
    if not _VISIBLE.search(text):
        raise Refusal("bad_message", f"A {noun} needs 1 to {limit} characters that can be seen.")
    characters = _CHARACTER.findall(text)
    if len(characters) > limit:
        raise Refusal(
            "bad_message",
            f"A {noun} can have up to {limit} characters, and this has {len(characters)}.",
        )
    if max(map(len, characters)) > MAX_CODE_POINTS:
        raise _too_many_marks(noun)
    return text


def _cheap_to_normalise(typed: str, noun: str, limit: int) -> str:
    """Drop control characters, and refuse a long run of marks: normalising one is quadratic."""
    text = _CONTROLS.sub("", _BREAKS.sub(" ", _of_possible_size(typed.strip(), noun, limit)))
    if _PILE_OF_MARKS.search(text):
        raise _too_many_marks(noun)
    return text


def _of_possible_size(text: str, noun: str, limit: int) -> str:
    if len(text) > limit * MAX_CODE_POINTS:
        raise Refusal(
            "bad_message", f"A {noun} can have up to {limit} characters, and this is far longer."
        )
    return text


def _too_many_marks(noun: str) -> Refusal:
    return Refusal(
        "bad_message",
        f"A {noun} can have up to {MAX_CODE_POINTS - 1} marks on one letter. Remove some.",
    )
