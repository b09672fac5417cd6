"""The words that admins mask or allow."""

from typing import Literal

import msgspec

from shutbox.engine.kind import FIRST_FORMAT
from shutbox.engine.lone_rooms import LoneKind
from shutbox_protocol.errors import Refusal

MAX_WORDS = 500


class Words(msgspec.Struct, frozen=True):
    """In lower case, the oldest first."""

    masked: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()
    format: int = FIRST_FORMAT
    kind: str = "words"


def with_word(words: Words, word: str, among: Literal["masked", "allowed", None]) -> Words:
    """A word is in one list at most."""
    lists = {"masked": words.masked, "allowed": words.allowed}
    if among and word in lists[among]:
        return words
    lists = {name: tuple(it for it in each if it != word) for name, each in lists.items()}
    if among:
        if sum(map(len, lists.values())) >= MAX_WORDS:
            message = f"There can be {MAX_WORDS} words. Take one out, or use --masked-words."
            raise Refusal("not_allowed", message, "too_many_words")
        lists[among] += (word,)
    return Words(lists["masked"], lists["allowed"])


class WordsKind(LoneKind[Words]):
    name, code = Words().kind, "O:words"
    state_type = Words
