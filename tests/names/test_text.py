import pytest

from shutbox.names.text import clean_about, clean_lobby, clean_name, clean_title, likeness, numbered
from tests.rig.tabletop import refused

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    ["<b>Ada</b>", "李雷", "مريم", "می\u200cخواهم", "क्षि", "❤️", SCOTLAND, FAMILY * 10, "A  B"],
)
def test_a_name_is_kept_as_it_is(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        (" \u00a0Zoe\u0308\u3000\n", "Zoë"),
        ("Ada\r\nERROR", "Ada ERROR"),
        ("\u202eAda\u2066\x1b\x00\x9b", "Ada"),
        ("e\u202c\u0301", "é"),
    ],
)
def test_a_name_is_trimmed_normalised_and_rid_of_controls(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    "name", ["", "  ", "\u200b", "\u3164", "\u2800", "\u202e", "\u0301", "\ufe0f\u200d", "x" * 25]
)
def test_a_blank_invisible_or_long_name_is_refused_with_the_limit(name):
    with refused("bad_message", "24"):
        clean_name(name)


def test_a_title_may_be_longer_than_a_name():
    assert clean_title("é" * 60) == "é" * 60
    with refused("bad_message", "60"):
        clean_title("é" * 61)


def test_text_has_a_limit_in_bytes_that_real_names_stay_under():
    for real in ("श्रीकृष्ण लक्ष्मीनारायण त्रिपाठी", "ကျော်စွာမင်းထိုက်ခေါင်", "𠮷" * 24):
        assert clean_name(real) == real and clean_title(real * 2) == real * 2
    with refused("bad_message", "256 bytes"):
        clean_name(FAMILY * 11)
    with refused("bad_message", "512 bytes"):
        clean_title(FAMILY * 21)


def test_a_tower_of_accents_is_refused():
    with refused("bad_message", "marks"):
        clean_name("x" + "\u0301" * 40)


@pytest.mark.parametrize("typed", ["room-4b", " Room 4B ", "ROOM  - 4b", "Ｒoom\u20134b"])
def test_case_and_spaces_in_a_lobbys_name_do_not_matter(typed):
    assert clean_lobby(typed) == "room-4b"


@pytest.mark.parametrize("typed", ["", " - ", "a/b", "..", "50%", "x" * 41])
def test_a_lobby_name_that_no_link_could_hold_is_refused(typed):
    with refused("bad_message"):
        clean_lobby(typed)


@pytest.mark.parametrize("clean", [clean_name, clean_title, clean_about, clean_lobby])
def test_text_that_would_take_minutes_to_normalise_is_refused_by_its_size(clean):
    with refused("bad_message", "far longer"):
        clean("a" + "\u0301" * 500_000 + "\u0316" * 500_000)


def test_a_lobby_name_is_refused_if_its_ligatures_spell_out_to_far_too_much():
    with refused("bad_message", "far longer"):
        clean_lobby("\ufdfa" * 40)


@pytest.mark.parametrize("other", ["sam ", "S a m", "S\u0430m", "ＳＡＭ", "ꜱᴀᴍ", "Sam\u200b\u3164"])
def test_names_that_look_the_same_have_one_likeness(other):
    assert likeness(other) == likeness("Sam")


def test_names_that_can_be_told_apart_have_a_likeness_each():
    names = ["Sam", "Sam 2", "Sam 🐶", "Sam 🐱", "Zoe", "Zoë", "Lisa", "Ilsa", "राम", "रमा"]
    assert len(set(map(likeness, names))) == len(names)


def test_a_second_and_a_third_sam_are_numbered():
    assert numbered("Sam", ["Ann"]) == "Sam"
    assert numbered("Sam", ["sam"]) == "Sam 2"
    assert numbered("Sam", ["sam", "SAM2"]) == "Sam 3"


@pytest.mark.parametrize("name", ["x" * 24, FAMILY * 10 + "abcdef"])
def test_a_numbered_name_keeps_within_the_limits(name):
    taken = []
    for _ in range(12):
        taken.append(numbered(name, taken))
    assert [clean_name(each) for each in taken] == taken
    assert len(set(map(likeness, taken))) == 12
