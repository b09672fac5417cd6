"""Names for people who should not choose their own: a colour and an animal, with its picture."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import cycle
from random import Random
from typing import get_args

from shutbox.locales import words_in
from shutbox_protocol.parties.party import Colour, Language, Picture

# Only emoji that tablets from 2016 can draw, and no animal whose name is a common insult.
# Lobbies derive a player's picture from its index in `PICTURES`, so a change here renames people.
_ANIMALS = "🦊🐻🐼🦁🐯🐱🐶🐰🐭🐹🐨🐸🐧🦉🦆🐥🐴🦄🐝🦋🐢🐙🦀🐟🐬🦈🐊🐘🐺🦌🦅🐉🐑🐆🐞🐜"
PICTURES = [Picture(emoji, colour) for emoji in _ANIMALS for colour in get_args(Colour)]


def free_picture(taken: Iterable[Picture], luck: Random) -> Picture:
    """The least used picture. Among those, the least used animal, and then any at random."""
    return next(free_pictures(taken, luck))


def free_pictures(taken: Iterable[Picture], luck: Random) -> Iterator[Picture]:
    """Every picture, in the order that `free_picture` would hand them out, over and over."""
    pictures = Counter(taken)
    animals = Counter(picture.emoji for picture in pictures.elements())
    ranks = {}
    for picture in sorted(luck.sample(PICTURES, len(PICTURES)), key=pictures.__getitem__):
        ranks[picture] = pictures[picture], animals[picture.emoji]
        animals[picture.emoji] += 1
    return cycle(sorted(ranks, key=ranks.__getitem__))


def name_of(picture: Picture, language: Language) -> str:
    """The colour agrees with the animal's gender, and the two are in the language's own order."""
    words = words_in(language)
    animal, gender = words[f"animal.{picture.emoji}"], words[f"gender.{picture.emoji}"]
    colour = words[f"colour.{picture.colour}.{gender}"]
    return words["name"].replace("{{animal}}", animal).replace("{{colour}}", colour)
