"""Reads small capitals, boxed letters, a Cyrillic "a" and the like as plain letters."""

import re
import sys
import unicodedata
from array import array
from collections.abc import Sequence
from functools import cache
from string import ascii_letters

import msgspec
import regex
from anyascii import anyascii

from shutbox.names.package_data import package_file

# The ranges that can hold look-alikes. The gaps are East Asian scripts, private or unassigned.
_CODE_POINTS = (range(0x80, 0x3400), range(0xA000, 0xAC00), range(0xFB00, 0x1FC00))
_TAGS_AND_SELECTORS = range(0xE0000, 0xE01F0)
_LONGEST_LIGATURE = 2
_NATIVE_UTF_32 = "utf-32-le" if sys.byteorder == "little" else "utf-32-be"

_INVISIBLE = regex.compile(r"[\p{Cf}\p{Default_Ignorable_Code_Point}]")
_MARK = regex.compile(r"\p{M}")
_COMPOSED = regex.compile(r"\P{Decomposition_Type=None}")
_LATIN_OR_BOXED = regex.compile(r"[\p{Latin}\u249c-\u24b5\U0001f110-\U0001f189\p{RI}]")
# Exactly two regional indicators in a row are drawn as a flag, so they don't count as letters.
_FLAG = re.compile("{0}(?<!{0}{0}){0}(?!{0})".format("[\U0001f1e6-\U0001f1ff]"))


class _Glyph(msgspec.Struct):
    c: str


def plain(text: str) -> str:
    """The text in plain letters of the same case, without accents or anything invisible."""
    return text if text.isascii() else _FLAG.sub("  ", text).translate(_plain_table())


def origins(text: str) -> Sequence[int]:
    """Where in `text` each character of `plain(text)` came from, and then where the text ends."""
    if text.isascii():
        return range(len(text) + 1)
    read = map(_plain_table().get, map(ord, text), text)
    return [at for at, letters in enumerate(read) for _ in letters] + [len(text)]


def with_latin_letters(text: str) -> str:
    """Like `plain`, but accents stay, as do the marks that are vowels in many scripts."""
    return unicodedata.normalize("NFKD", text).translate(_letter_table())


@cache
def _letter_table() -> dict[int, str]:
    """Unicode's own look-alikes, and anyascii's for the Latin letters that those leave out."""
    characters = _characters(*_CODE_POINTS)
    latin = {each: anyascii(each).strip("()") for each in _LATIN_OR_BOXED.findall(characters)}
    table = {each: read for each, read in latin.items() if _is_letter_or_ligature(read)}
    confusable = _confusable_letters()
    # A small Cyrillic "k" or "m" is a shrunken capital, so it has its capital's look-alike.
    small = {each.lower(): read.lower() for each, read in confusable.items() if each.isupper()}
    table |= {each: read for each, read in small.items() if len(each) == 1} | confusable
    invisible = _INVISIBLE.findall(characters + _characters(_TAGS_AND_SELECTORS))
    return str.maketrans(table | dict.fromkeys(invisible, ""))


@cache
def _plain_table() -> dict[int, str]:
    """Includes decompositions, since normalising the text instead could make it 18 times longer."""
    characters = _characters(*_CODE_POINTS)
    table = _letter_table() | dict.fromkeys(map(ord, _MARK.findall(characters)), "")
    table[ord("。")] = "."  # A browser reads it as a dot in an address.
    composed = _COMPOSED.findall(characters)
    parts = unicodedata.normalize("NFKD", "\n".join(composed)).translate(table).split("\n")
    for character, read in zip(composed, parts, strict=True):
        if len(read) == 1 or (character.isalpha() and _is_letter_or_ligature(read)):
            table[ord(character)] = read
    return table


def _confusable_letters() -> dict[str, str]:
    data = package_file("confusable_homoglyphs", "confusables.json")
    glyphs = msgspec.json.decode(data, type=dict[str, msgspec.Raw])
    return {
        # Unicode lists every upright stroke as a look-alike of "l", even a capital.
        glyph.c: "I" if letter == "l" and glyph.c.isupper() else letter
        for letter in ascii_letters
        for glyph in msgspec.json.decode(glyphs[letter], type=list[_Glyph])
        if len(glyph.c) == 1 and glyph.c.isalpha() and not glyph.c.isascii()
    }


def _is_letter_or_ligature(text: str) -> bool:
    return text.isalpha() and len(text) <= _LONGEST_LIGATURE


def _characters(*ranges: range) -> str:
    return "".join(array("I", each).tobytes().decode(_NATIVE_UTF_32) for each in ranges)
