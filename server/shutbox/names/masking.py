"""Hides rude words and web addresses in what strangers see."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from shutbox.names.look_alikes import origins, plain
from shutbox.names.rude_words import ORDINARY_PHRASES, ORDINARY_WORDS, rude_words

CACHED_TEXTS = 4096
_MOST_STARS = 3
_EMOJI_STYLE = "\ufe0f"  # Only some keyboards put this after an emoji.

_LETTER = r"[^\W\d_]"
_LETTER_OR_SIGN = r"(?:[^\W_]|[@$])"
# An exclamation mark is a letter only inside a word.
_WHOLE_WORDS = re.compile(rf"{_LETTER_OR_SIGN}+(?:[!*]+{_LETTER_OR_SIGN}+)*")
_WORDS_WITHOUT_OUTER_DIGITS = re.compile(rf"{_LETTER}+(?:[\d@$!*]+{_LETTER}+)*")
_SPELLED_OUT = re.compile(
    rf"(?<!{_LETTER_OR_SIGN})(?:{_LETTER_OR_SIGN}(?:[^\w@$]|_)+){{2,}}"
    rf"{_LETTER_OR_SIGN}(?!{_LETTER_OR_SIGN})"
)
_LIST_MARK = re.compile("[,;]")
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

# Only the common ones, or "Mr.Fox" and "Dr.No" would be addresses.
_TOP_LEVEL_DOMAINS = (
    "com|net|org|edu|gov|info|biz|app|dev|xyz|top|site|online|shop|store|link|live|club|click|chat"
    "|adult|cam|porn|sex|xxx|ai|cc|co|gg|io|ly|me|tk|to|tv|ws"
    "|ar|at|au|be|br|ca|ch|cl|cn|de|es|eu|fr|ie|it|lu|mx|nl|nz|pl|pt|ru|uk|us"
)
_HONORIFICS = "mr|mrs|ms|dr|st|hr|sr|sra|mme|dhr|mevr"
_LABEL = r"[^\W_][\w-]*+"
_ADDRESS = re.compile(
    rf"""
    (?<![^\W_]) (?: [a-z]{{2,10}}:// | www\. ) \S+
    | (?<![\d.]) \d{{1,3}} (?:\.\d{{1,3}}){{3}} (?!\.?\d) (?:[:/]\S+)?
    | (?<![^\W_]) (?! (?:{_HONORIFICS}|\w) \. (?!com\b) \w+ (?![\w./]) )  # "J.de Vries" is a person
      (?:{_LABEL}[.@]){{0,8}} {_LABEL}
      (?: \.(?:{_TOP_LEVEL_DOMAINS}) (?![\w'’])
        | \.(?-i:[a-z]{{2,}}) (?=/\w)
        | \s? (?: [(\[](?:\.|dot)[)\]] | \s(?:\.|dot\s|punkt\s|punto\s|point\s|punt\s) | \.\s )
          \s? (?:com|org|(?<!\.\s)net) \b
      )
      (?:[:/?\#]\S+)?
    """,  # noqa: RUF001
    re.IGNORECASE | re.VERBOSE,
)
# Few names match this, and it is several times as quick to search for as `_ADDRESS`.
_HINT_OF_AN_ADDRESS = re.compile(r"\.|://|dot|pu[nk]+t|point", re.IGNORECASE)

Span = tuple[int, int]


class _Entry(NamedTuple):
    words: tuple[str, ...]
    skeletons: tuple[bytes, ...]
    by_operator: bool


class _Hit(NamedTuple):
    start: int
    end: int
    by_operator: bool


class Masker:
    """Replaces rude words with stars. Only whole words match, so "Scunthorpe" is left alone.

    `more_words` are the operator's, and are masked even if we list them as ordinary.
    `edition` is a hash of all the lists. Text stored under another edition must be masked again.
    """

    def __init__(self, more_words: Iterable[str] = ()) -> None:
        self._entries: dict[bytes, tuple[_Entry, ...]] = {}  # by the skeleton of the first word
        self._emoji: set[str] = set()
        listed, added = sorted(rude_words()), sorted(more_words)
        for entry in listed:
            self._add(entry, by_operator=False)
        for entry in added:
            self._add(entry, by_operator=True)
        all_words = (listed, added, sorted(ORDINARY_WORDS | ORDINARY_PHRASES))
        self._lasting = self._entries, self._emoji, crc32(ascii(all_words).encode())
        self.set_admins_words((), ())

    def set_admins_words(self, masked: Sequence[str], allowed: Sequence[str]) -> None:
        """They replace the last ones. What is `allowed` is shown, whichever list has it."""
        entries, emoji, checksum = self._lasting
        self._entries, self._emoji = entries.copy(), emoji.copy()
        for entry in masked:
            self._add(entry, by_operator=True)
        self._allowed = allowed
        if masked or allowed:
            checksum = crc32(ascii((masked, allowed)).encode(), checksum)
        self.edition = f"{checksum:08x}"
        self._cached = lru_cache(CACHED_TEXTS)(self._mask)

    def frozen(self) -> Callable[[str], str]:
        """Masks by the words of this moment, whatever admins change later."""
        return copy(self)._mask

    def mask(self, text: str) -> str:
        """The result is never longer than the text, so it keeps to the same limits."""
        return self._cached(text)

    def _add(self, entry: str, *, by_operator: bool) -> None:
        if _is_emoji(entry):
            self._emoji.add(entry.removesuffix(_EMOJI_STYLE))
            return
        for words in filter(None, map(_WHOLE_WORDS.findall, _spellings_of(entry))):
            skeletons = _skeletons(words)
            found = _Entry(tuple(words), skeletons, by_operator)
            self._entries[skeletons[0]] = (*self._entries.get(skeletons[0], ()), found)

    def _mask(self, text: str) -> str:
        emoji = [re.escape(each) for each in self._emoji if each in text]
        hidden = [found.span() for each in emoji for found in re.finditer(each, text)]
        if _WHOLE_WORDS.search(letters := plain(text)):
            hidden += self._words_to_hide(text, letters)
        if hidden and self._allowed:
            shown = _places_of(self._allowed, text)
            hidden = [span for span in hidden if not _is_within(span, shown)]
        return _starred(text, hidden) if hidden else text

    def _words_to_hide(self, text: str, letters: str) -> list[Span]:
        """Search `letters`, which is `plain(text)`, and return the matching spans of `text`."""
        spans, hits = _addresses_in(letters), self._rude_in(letters)
        if not spans and not hits:
            return []
        places = origins(text)
        phrases = [found.span() for found in _ORDINARY_PHRASE.finditer(letters)]
        for start, end, by_operator in hits:
            typed = _composed(text[places[start] : places[end]]).lower()
            if by_operator or not (_is_within((start, end), phrases) or typed in ORDINARY_WORDS):
                spans.append((start, end))
        return [(places[start], places[end]) for start, end in spans]

    def _rude_in(self, letters: str) -> set[_Hit]:
        """Split into words in four ways, to catch "$h1t", "Shit99!", "BigShit" and "s.h.i.t"."""
        patterns = [_WHOLE_WORDS]
        if _SIGN_FOR_A_LETTER.search(letters):
            patterns.append(_WORDS_WITHOUT_OUTER_DIGITS)
        hits = {hit for pattern in patterns for hit in self._rude_among(pattern, letters)}
        if len(parts := _INNER_CAPITAL.split(letters)) > 1:
            # Cleaned text has no NULs, so subtracting those we add gives an index in `letters`.
            parted = "\0".join(parts)
            hits |= {
                _Hit(start - parted.count("\0", 0, start), end - parted.count("\0", 0, end), added)
                for pattern in patterns
                for start, end, added in self._rude_among(pattern, parted)
            }
        for run in _SPELLED_OUT.finditer(letters):
            word = "".join(_WHOLE_WORDS.findall(run[0]))
            hits |= {_Hit(*run.span(), entry.by_operator) for _, entry in self._matches([word])}
        return hits

    def _rude_among(self, pattern: re.Pattern[str], letters: str) -> list[_Hit]:
        if not (matches := self._matches(pattern.findall(letters))):
            return []
        words = list(pattern.finditer(letters))
        return [
            _Hit(words[at].start(), words[at + len(entry.words) - 1].end(), entry.by_operator)
            for at, entry in matches
        ]

    def _matches(self, words: list[str]) -> list[tuple[int, _Entry]]:
        """Each entry that occurs in `words`, with the index at which it starts."""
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


def can_be_masked(entry: str) -> bool:
    """Whether it is one word or phrase, or has an emoji, and so is no list or bare number."""
    return not _LIST_MARK.search(entry) and (_is_emoji(entry) or any(map(str.isalpha, entry)))


def _is_emoji(entry: str) -> bool:
    return not entry.isascii() and "So" in map(unicodedata.category, entry)


def _places_of(phrases: Iterable[str], text: str) -> list[Span]:
    """Where each of them, which are in lower case, stands in `text` as whole words."""
    lower = text.lower()
    patterns = (rf"(?<!{_LETTER}){re.escape(it)}(?!{_LETTER})" for it in phrases if it in lower)
    return [found.span() for each in patterns for found in re.finditer(each, text, re.IGNORECASE)]


def _is_within(span: Span, others: Iterable[Span]) -> bool:
    return any(first <= span[0] and span[1] <= last for first, last in others)


def _addresses_in(letters: str) -> list[Span]:
    if not _HINT_OF_AN_ADDRESS.search(letters):
        return []
    return [found.span() for found in _ADDRESS.finditer(letters)]


def _spellings_of(entry: str) -> set[str]:
    if entry.isascii():
        return {entry.lower()}
    lower = _composed(entry).lower()
    # In Greek and Cyrillic, a capital may look like another letter than its small form does.
    typed = (lower, lower.upper(), lower.title(), lower.translate(_WITHOUT_UMLAUTS))
    return {plain(each).casefold() for each in typed}


def _skeletons(words: list[str]) -> tuple[bytes, ...]:
    """For each word, a key that its disguises share: "shit", "sh1t" and "shiiit" have the same.

    One look-up by this key rules out most words, which spares them the slower `_can_mean`.
    """
    joined = " ".join(words).casefold().encode().translate(_AS_SKELETON)
    return tuple(_REPEAT.sub(b"", joined).split())


def _can_mean(typed: str, word: str) -> bool:
    """Whether `typed` is `word`, perhaps with digits for letters or with a letter repeated."""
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
