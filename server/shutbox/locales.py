"""The server's own words in each language, which the build takes from `client_js/locales`."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import msgspec

from shutbox_protocol.complaints import listed
from shutbox_protocol.errors import Refusal

STATIC = Path(__file__).with_name("web") / "static"
ENGLISH = "en"

Words = Mapping[str, str]


@cache
def languages() -> Mapping[str, Words]:
    """By each language's tag, such as `de` or `pt-BR`. English is first."""
    return msgspec.json.decode((STATIC / "locales.json").read_bytes(), type=dict[str, Words])


def words_in(language: str) -> Words:
    """A stored room may name a language that this build lacks. It gets English."""
    return languages().get(language) or languages()[ENGLISH]


def require_language(language: str, field: str = "language") -> None:
    if language not in languages():
        raise Refusal("bad_message", f'"{field}" must be {listed(languages(), "or")}.')


def language_tagged(tag: str) -> str | None:
    """The language that has this tag, in upper or lower case."""
    return next((known for known in languages() if known.lower() == tag.lower()), None)
