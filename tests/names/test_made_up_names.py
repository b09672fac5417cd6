from itertools import islice
from random import Random

import pytest

from shutbox.locales import languages
from shutbox.names.made_up_names import PICTURES, free_picture, free_pictures, name_of
from shutbox.names.text import clean_name
from shutbox_protocol.parties.party import MAX_PLAYERS, Picture


@pytest.mark.parametrize("language", languages())
def test_a_full_party_has_distinct_short_names(language):
    names = {name_of(picture, language) for picture in PICTURES}
    assert len(names) >= MAX_PLAYERS
    assert all(clean_name(name) == name and len(name) <= 19 for name in names)


def test_a_class_has_an_animal_each_and_nobody_shares_a_picture():
    taken = []
    for _ in range(MAX_PLAYERS):
        taken.append(free_picture(taken, Random(len(taken))))
    assert len({picture.emoji for picture in taken[:35]}) == 35 and len(set(taken)) == MAX_PLAYERS


def test_a_whole_party_at_once_gets_pictures_as_fairly_as_one_by_one():
    taken = list(PICTURES[:1])
    taken += islice(free_pictures(taken, Random(1)), MAX_PLAYERS - 1)
    assert len({picture.emoji for picture in taken[:35]}) == 35 and len(set(taken)) == MAX_PLAYERS


def test_a_colour_agrees_with_its_animal():
    names = [name_of(Picture("🐰", "red"), language) for language in ("en", "de", "es", "fr", "nl")]
    assert names == ["Red Rabbit", "Roter Hase", "Conejo rojo", "Lapin rouge", "Rood Konijn"]


def test_a_stored_language_that_this_build_lacks_gets_english_names():
    assert name_of(Picture("🐰", "red"), "tlh") == "Red Rabbit"
