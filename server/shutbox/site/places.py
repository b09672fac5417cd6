"""Which page an address means, as people really send it. The page's `links.js` does the same."""

from typing import Literal, NamedTuple

from shutbox_protocol.links import without_closing_marks

PageKind = Literal["front", "table", "party", "lobby", "daily", "challenge", "missing"]

_PAGES: dict[tuple[str, str], PageKind] = {
    ("t", ""): "table",
    ("t", "replay"): "table",
    ("p", ""): "party",
    ("p", "screen"): "party",
    ("p", "host"): "party",
    ("p", "report"): "party",
    ("c", ""): "challenge",
    ("l", ""): "lobby",
    ("l", "wall"): "lobby",
    ("l", "watch"): "lobby",
    ("l", "host"): "lobby",
    ("l", "league"): "lobby",
    ("l", "roster"): "lobby",
    ("l", "progress"): "lobby",
    ("l", "pad"): "lobby",
    ("l", "daily"): "lobby",
    ("l", "challenges"): "lobby",
}


class Place(NamedTuple):
    kind: PageKind
    name: str = ""


def place_at(path: str) -> Place:
    """`path` is from the app's root, and already unescaped."""
    parts = [part for part in without_closing_marks(path).split("/") if part]
    # These name no game or lobby, so they have the front page's preview.
    if [part.lower() for part in parts] in ([], ["me"], ["watch"], ["privacy"]):
        return Place("front")
    if parts[0].lower() == "admin" and not parts[2:]:
        return Place("front")
    if parts[0].lower() == "daily" and not parts[2:]:
        return Place("daily")
    if len(parts) > 1 and (kind := _PAGES.get((parts[0].lower(), "/".join(parts[2:]).lower()))):
        return Place(kind, parts[1])
    return Place("missing")
