"""Hides rude words and web addresses in what strangers see."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import regex

from shutbox.game.rude_words import ORDINARY, rude_words
from shutbox.game.web_addresses import addresses_in

CACHED_TEXTS = 4096
_MOST_STARS = 3
_SHORTEST_WITH_A_PLURAL = 4
_SHORTEST_SPELLED_OUT = 3

# An exclamation mark is a letter only inside a word.
_WORD = regex.compile(r"[\p{L}\p{N}@$](?:[!*]*+[\p{L}\p{N}\p{M}\p{Cf}@$])*|\p{So}")
_CAPITALISED_PART = regex.compile(r".+?(?:(?<=\p{Ll})(?=\p{Lu})|$)")
_FIRST_TO_LAST_LETTER = regex.compile(r"\p{L}(?:.*[\p{L}\p{M}])?")
_UNSEEN = regex.compile(r"[\p{M}\p{Cf}]")
_STRETCHED = regex.compile(r"(.)\1{2,}")
_AS_LETTERS = [str.maketrans("1!0345789@$", f"{one}ioeastbgas") for one in "il"]
_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})

Span = tuple[int, int]


class _Word(NamedTuple):
    start: int
    end: int
    typed: str  # in lower case, with its accents
    readings: frozenset[str]


class _Phrases:
    """Entries of one word or several, which can be found at a place in a text."""

    def __init__(self, entries: Iterable[Sequence[str]]) -> None:
        self._by_first: dict[str, set[tuple[str, ...]]] = {}
        for first, *rest in filter(None, entries):
            self._by_first.setdefault(first, set()).add(tuple(rest))

    def longest_at(self, words: Sequence[Iterable[str]], at: int) -> int:
        """How many words match there. Each is given as all that it might mean."""
        lengths = (
            1 + len(rest)
            for first in words[at]
            for rest in self._by_first.get(first, ())
            if at + len(rest) < len(words)
            and all(word in words[at + n] for n, word in enumerate(rest, 1))
        )
        return max(lengths, default=0)


class Masker:
    """Whole words are matched, so Scunthorpe is safe. `more_words` overrule our exceptions."""

    def __init__(self, more_words: Iterable[str] = ()) -> None:
        self._ordinary = _Phrases(_WORD.findall(entry) for entry in ORDINARY)
        self._listed = _Phrases(form for entry in rude_words() for form in _forms_of(entry))
        self._added = _Phrases(form for entry in more_words for form in _forms_of(entry))
        self._cached = lru_cache(CACHED_TEXTS)(self._mask)

    def mask(self, text: str) -> str:
        """The result is never longer than the text, so it keeps to the same limits."""
        return self._cached(text)

    def _mask(self, text: str) -> str:
        whole = [found.span() for found in _WORD.finditer(text)]
        parts = [part for span in whole for part in _within(text, span, _CAPITALISED_PART)]
        hidden = addresses_in(text)
        # "$h1t", "Shit99!" and "BigShit" each need another idea of where a word ends.
        cuts = {tuple(_trimmed(text, cut)) for cut in (whole, parts)} | {tuple(whole), tuple(parts)}
        for cut in cuts:
            hidden += self._rude_among([_word_at(text, *span) for span in cut])
        for start, end in _spelled_out(whole):
            hidden += self._rude_among([_word_at(text, start, end, is_spelled_out=True)])
        return _starred(text, hidden)

    def _rude_among(self, words: list[_Word]) -> Iterator[Span]:
        readings = [word.readings for word in words]
        typed = [(word.typed,) for word in words]
        ordinary_until = 0
        for at, word in enumerate(words):
            ordinary_until = max(ordinary_until, at + self._ordinary.longest_at(typed, at))
            listed = self._listed.longest_at(readings, at)
            length = max(
                listed if at + listed > ordinary_until else 0, self._added.longest_at(readings, at)
            )
            if length:
                yield word.start, words[at + length - 1].end


def _folded(text: str) -> str:
    return _UNSEEN.sub("", unicodedata.normalize("NFKD", text).casefold())


def _forms_of(entry: str) -> Iterator[list[str]]:
    lower = unicodedata.normalize("NFC", entry).lower()
    for spelling in {lower, lower.translate(_WITHOUT_UMLAUTS)}:
        yield (words := _WORD.findall(_folded(spelling)))
        if len(words) == 1 and len(words[0]) >= _SHORTEST_WITH_A_PLURAL:
            yield [words[0] + "s"]


def _word_at(text: str, start: int, end: int, *, is_spelled_out: bool = False) -> _Word:
    typed = "".join(_WORD.findall(text[start:end])) if is_spelled_out else text[start:end]
    readings = {folded := _folded(typed)}
    if not folded.isdigit():  # 455 is only a number.
        readings |= {folded.translate(table) for table in _AS_LETTERS}
    if _STRETCHED.search(folded):
        readings |= {_STRETCHED.sub(kept, each) for each in readings for kept in (r"\1", r"\1\1")}
    return _Word(start, end, unicodedata.normalize("NFC", typed).lower(), frozenset(readings))


def _within(text: str, span: Span, pattern: regex.Pattern[str]) -> list[Span]:
    return [found.span() for found in pattern.finditer(text, *span)]


def _trimmed(text: str, words: list[Span]) -> list[Span]:
    """Without the digits and signs around them."""
    return [(_within(text, span, _FIRST_TO_LAST_LETTER) or [span])[0] for span in words]


def _spelled_out(words: list[Span]) -> Iterator[Span]:
    """Runs of single letters, such as "w.o.r.d"."""
    for length, run in groupby(words, lambda span: span[1] - span[0]):
        if length == 1 and len(letters := list(run)) >= _SHORTEST_SPELLED_OUT:
            yield letters[0][0], letters[-1][1]


def _starred(text: str, spans: list[Span]) -> str:
    hidden = {place for span in spans for place in range(*span)}
    runs = groupby(enumerate(text), lambda each: each[0] in hidden)
    pieces = ((is_hidden, "".join(letter for _, letter in run)) for is_hidden, run in runs)
    return "".join("*" * len(piece[:_MOST_STARS]) if hide else piece for hide, piece in pieces)
