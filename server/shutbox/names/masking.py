"""Hides rude words and web addresses in what strangers see."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from shutbox.names.look_alikes import origins, plain
from shutbox.names.rude_words import ORDINARY_PHRASES, ORDINARY_WORDS, rude_words
from shutbox.names.web_addresses import addresses_in

CACHED_TEXTS = 4096
_MOST_STARS = 3
_EMOJI_STYLE = "\ufe0f"  # which some keyboards add, and some don't

_LETTER = r"[^\W\d_]"
_LETTER_OR_SIGN = r"(?:[^\W_]|[@$])"
# An exclamation mark is a letter only inside a word.
_WHOLE_WORDS = re.compile(rf"{_LETTER_OR_SIGN}+(?:[!*]+{_LETTER_OR_SIGN}+)*")
_WORDS_LESS_OUTER_DIGITS = re.compile(rf"{_LETTER}+(?:[\d@$!*]+{_LETTER}+)*")
_SPELLED_OUT = re.compile(
    rf"(?<!{_LETTER_OR_SIGN})(?:{_LETTER_OR_SIGN}(?:[^\w@$]|_)+){{2,}}"
    rf"{_LETTER_OR_SIGN}(?!{_LETTER_OR_SIGN})"
)
_INNER_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_SIGN_FOR_A_LETTER = re.compile(r"[\d@$]")
_ORDINARY_PHRASE = re.compile(
    r"\b(?:{})\b".format("|".join(plain(each).replace(" ", r"\W+") for each in ORDINARY_PHRASES)),
    re.IGNORECASE,
)

_ONE_AS_I, _ONE_AS_L = (str.maketrans("1!0345789@$", f"{one}ioeastbgas") for one in "il")
_AS_SKELETON = bytes.maketrans(b"l1!0345789@$", b"iiioeastbgas")
_REPEAT = re.compile(rb"([^ ])(?=\1)")
_STRETCHED = re.compile(r"(.)\1{2,}")
_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})

Span = tuple[int, int]


class _Entry(NamedTuple):
    words: tuple[str, ...]
    skeletons: tuple[bytes, ...]
    is_operators: bool


class _Find(NamedTuple):
    start: int
    end: int
    is_operators: bool


class Masker:
    """Whole words are matched, so Scunthorpe is safe. `more_words` overrule our exceptions.

    `edition` changes with the words, so that whoever stores masked text knows to mask it again.
    """

    def __init__(self, more_words: Iterable[str] = ()) -> None:
        self._entries: dict[bytes, list[_Entry]] = {}  # by the skeleton of the first word
        self._emoji: set[str] = set()
        listed, added = sorted(rude_words()), sorted(more_words)
        for entry in listed:
            self._add(entry, is_operators=False)
        for entry in added:
            self._add(entry, is_operators=True)
        all_words = (listed, added, sorted(ORDINARY_WORDS | ORDINARY_PHRASES))
        self.edition = f"{crc32(ascii(all_words).encode()):08x}"
        self._cached = lru_cache(CACHED_TEXTS)(self._mask)

    def mask(self, text: str) -> str:
        """The result is never longer than the text, so it keeps to the same limits."""
        return self._cached(text)

    def _add(self, entry: str, *, is_operators: bool) -> None:
        if not entry.isascii() and "So" in map(unicodedata.category, entry):
            self._emoji.add(entry.removesuffix(_EMOJI_STYLE))
            return
        for words in filter(None, map(_WHOLE_WORDS.findall, _spellings_of(entry))):
            skeletons = _skeletons(words)
            found = _Entry(tuple(words), skeletons, is_operators)
            self._entries.setdefault(skeletons[0], []).append(found)

    def _mask(self, text: str) -> str:
        emoji = [re.escape(each) for each in self._emoji if each in text]
        hidden = [found.span() for each in emoji for found in re.finditer(each, text)]
        if _WHOLE_WORDS.search(letters := plain(text)):
            hidden += self._words_to_hide(text, letters)
        return _starred(text, hidden) if hidden else text

    def _words_to_hide(self, text: str, letters: str) -> list[Span]:
        """They are found in `letters`, which is the text made plain, and placed in `text`."""
        spans, finds = addresses_in(letters), self._rude_in(letters)
        if not spans and not finds:
            return []
        places = origins(text)
        phrases = [found.span() for found in _ORDINARY_PHRASE.finditer(letters)]
        for start, end, is_operators in finds:
            typed = _composed(text[places[start] : places[end]]).lower()
            is_in_a_phrase = any(first <= start and end <= last for first, last in phrases)
            if is_operators or not (is_in_a_phrase or typed in ORDINARY_WORDS):
                spans.append((start, end))
        return [(places[start], places[end]) for start, end in spans]

    def _rude_in(self, letters: str) -> set[_Find]:
        """A word may end in four ways: "$h1t", "Shit99!", "BigShit" and "s.h.i.t"."""
        patterns = [_WHOLE_WORDS]
        if _SIGN_FOR_A_LETTER.search(letters):
            patterns.append(_WORDS_LESS_OUTER_DIGITS)
        finds = {find for pattern in patterns for find in self._rude_among(pattern, letters)}
        if len(parts := _INNER_CAPITAL.split(letters)) > 1:
            # No cleaned text holds a NUL, so counting them leads back to the places in `letters`.
            parted = "\0".join(parts)
            finds |= {
                _Find(start - parted.count("\0", 0, start), end - parted.count("\0", 0, end), whose)
                for pattern in patterns
                for start, end, whose in self._rude_among(pattern, parted)
            }
        for run in _SPELLED_OUT.finditer(letters):
            word = "".join(_WHOLE_WORDS.findall(run[0]))
            finds |= {_Find(*run.span(), entry.is_operators) for _, entry in self._matches([word])}
        return finds

    def _rude_among(self, pattern: re.Pattern[str], letters: str) -> list[_Find]:
        if not (matches := self._matches(pattern.findall(letters))):
            return []
        words = list(pattern.finditer(letters))
        return [
            _Find(words[at].start(), words[at + len(entry.words) - 1].end(), entry.is_operators)
            for at, entry in matches
        ]

    def _matches(self, words: list[str]) -> list[tuple[int, _Entry]]:
        """Each entry that is among the words, and the place of its first."""
        skeletons = _skeletons(words)
        if self._entries.keys().isdisjoint(skeletons):
            return []
        return [
            (at, entry)
            for at, skeleton in enumerate(skeletons)
            if skeleton in self._entries
            for entry in self._entries[skeleton]
            if skeletons[at : at + len(entry.words)] == entry.skeletons
            and all(map(_can_mean, words[at:], entry.words))
        ]


def _spellings_of(entry: str) -> set[str]:
    if entry.isascii():
        return {entry.lower()}
    lower = _composed(entry).lower()
    # In Greek and Cyrillic, a capital may look like another letter than its small form does.
    typed = (lower, lower.upper(), lower.title(), lower.translate(_WITHOUT_UMLAUTS))
    return {plain(each).casefold() for each in typed}


def _skeletons(words: list[str]) -> tuple[bytes, ...]:
    """For each word, a key that all its disguises share. Reading each one instead is slow."""
    joined = " ".join(words).casefold().encode().translate(_AS_SKELETON)
    return tuple(_REPEAT.sub(b"", joined).split())


def _can_mean(typed: str, word: str) -> bool:
    """As it is, with digits for letters, or with a letter stretched."""
    if (typed := typed.casefold()) == word:
        return True
    if typed.isdigit():  # 455 is only a number.
        return False
    readings = [typed]
    if len(typed) > len(word):
        pieces = _STRETCHED.split(typed)
        readings.append("".join(pieces))
        pieces[1::2] = [letter * 2 for letter in pieces[1::2]]
        readings.append("".join(pieces))
    spaced = " ".join(readings)
    return word in f"{spaced} {spaced.translate(_ONE_AS_I)} {spaced.translate(_ONE_AS_L)}".split()


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _starred(text: str, spans: list[Span]) -> str:
    runs: list[list[int]] = []
    for start, end in sorted(spans):
        if runs and start <= runs[-1][1]:
            runs[-1][1] = max(end, runs[-1][1])
        else:
            runs.append([start, end])
    for start, end in reversed(runs):
        text = text[:start] + "*" * min(end - start, _MOST_STARS) + text[end:]
    return text
