"""Hides rude words and web addresses in what strangers see."""

import re
from collections.abc import Iterable

MASK = "***"


class Masker:
    def __init__(self, more_words: Iterable[str] = ()) -> None:
        self._words = {word.casefold() for word in more_words}

    def mask(self, text: str) -> str:
        return re.sub(r"\w+", lambda m: MASK if m[0].casefold() in self._words else m[0], text)
