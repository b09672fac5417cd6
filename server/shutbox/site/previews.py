"""The page's words that need no script: a link's preview, and why a browser can't run it."""

import re
from collections.abc import Mapping

from starlette.requests import Request

from shutbox.locales import ENGLISH, language_tagged, languages, words_in
from shutbox.site.places import PageKind
from shutbox.tables.rules.quick import QUICK_TITLE

_GAME = "Shut the Box"
_LONGEST_ACCEPT_LANGUAGE = 500
_TAG = re.compile(r"[a-z]+(?:-[a-z0-9-]*)?")
_WEIGHTED_TAG = re.compile(rf"\s*({_TAG.pattern})\s*(?:;\s*q=([01](?:\.[0-9]*)?)\s*)?")
_PLACEHOLDER = re.compile(r"\{\{(\w+)\}\}")

Facts = Mapping[str, str]
"""A page's `title`, if it has one. A challenge may add its maker's `name` and `total`.

The `name` is empty if they gave none.
"""


def page_words(request: Request, kind: PageKind, facts: Facts) -> dict[str, str]:
    """Values for the page's template, not yet escaped."""
    browser_language = _accepted_language(request)
    # The link's own language comes first, since a chat app's fetcher seldom names one.
    language = _linked_language(request) or browser_language
    words = words_in(language)
    name, description = facts.get("title"), words[f"preview.{kind}"]
    if name == QUICK_TITLE:
        name = words["preview.quick"]
    if "name" in facts:
        dare = words["preview.challenge.score" if "total" in facts else "preview.challenge.from"]
        values = {**facts, "name": facts["name"] or words["preview.someone"]}
        dare = _PLACEHOLDER.sub(lambda found: values[found[1]], dare)
        # Many chat apps show only a preview's title.
        name, description = dare if name == _GAME else name, f"{dare} {description}"
    return {
        "lang": language,
        "title": _GAME if name in (None, _GAME) else f"{name} · {_GAME}",
        "description": description,
        "no_script": words["browser.no_script"],
        "browser_lang": browser_language,
        "too_old": words_in(browser_language)["browser.too_old"],
    }


def _linked_language(request: Request) -> str | None:
    """A link that ends a sentence may have its punctuation after the tag."""
    tag = _TAG.match(request.query_params.get("lang", "").lower())
    return _nearest_language(tag[0]) if tag else None


def _accepted_language(request: Request) -> str:
    header = request.headers.get("accept-language", "")[:_LONGEST_ACCEPT_LANGUAGE]
    offers = filter(None, map(_WEIGHTED_TAG.fullmatch, header.lower().split(",")))
    weighted = [(offer[1], float(offer[2] or 1)) for offer in offers]
    best_first = sorted(weighted, key=lambda offer: offer[1], reverse=True)
    known = (_nearest_language(tag) for tag, weight in best_first if weight)
    return next(filter(None, known), ENGLISH)


def _nearest_language(tag: str) -> str | None:
    """The language with this tag, or else the same language of another region."""
    base = tag.partition("-")[0]
    related = (known for known in languages() if known.partition("-")[0] == base)
    return language_tagged(tag) or next(related, None)
