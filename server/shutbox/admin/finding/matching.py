"""Whether an item is what an admin typed, and how closely."""

from enum import IntEnum
from functools import cache

from shutbox.locales import languages
from shutbox.names.look_alikes import plain
from shutbox.names.made_up_names import PICTURES, name_of
from shutbox_protocol.admin import Item, Someone


class Closeness(IntEnum):
    WHOLE = 0  # its id, or all of its title
    PART = 1  # part of its title, or of a lobby's name or description
    TIED = 2  # with the help of its lobbies, its people or its maker


class Sought:
    """Each word must be there, in any order, and whatever its case and accents."""

    def __init__(self, typed: str) -> None:
        self._id = typed.lower()
        self._whole = _folded(typed) or typed
        self._words = set(self._whole.split())

    def closeness(self, item: Item) -> Closeness | None:
        titles = _spellings(item.title) if item.kind == "person" else [_folded(item.title)]
        if item.kind == "lobby":
            titles.append(_folded(item.id))
        if self._id == item.id.lower() or self._whole in titles:
            return Closeness.WHOLE
        own = " ".join([*titles, _folded(item.about)])
        if not (lacking := [word for word in self._words if word not in own]):
            return Closeness.PART
        lobbies = _folded(" ".join([item.lobby or "", *item.lobbies]))
        lacking = [word for word in lacking if word not in lobbies]
        if not lacking or self._id in (item.maker, item.host):
            return Closeness.TIED
        return Closeness.TIED if any(self._is(it, lacking) for it in item.people) else None

    def names(self, someone: Someone) -> bool:
        return self._is(someone, list(self._words))

    def _is(self, someone: Someone, words: list[str]) -> bool:
        if someone.player == self._id:
            return True
        name = " ".join(_spellings(someone.name))
        return all(word in name for word in words)


def _folded(text: str) -> str:
    """A lobby's name has hyphens for spaces, and a phone types a curly apostrophe."""
    letters = plain(text.casefold()).casefold()
    return " ".join(letters.replace("-", " ").replace("\u2019", "'").split())


def _spellings(name: str) -> list[str]:
    """A made-up name is spelled in every language, with the number that tells twins apart."""
    folded = _folded(name)
    stem = folded.rstrip("0123456789 ")
    return [each + folded[len(stem) :] for each in _made_up_names().get(stem, [stem])]


@cache
def _made_up_names() -> dict[str, list[str]]:
    """For each made-up name in any language, the same in all of them."""
    groups = ([_folded(name_of(picture, it)) for it in languages()] for picture in PICTURES)
    return {name: group for group in groups for name in group}
