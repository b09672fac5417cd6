import pytest
from hypothesis import given
from hypothesis import strategies as st

from shutbox.locales import languages
from shutbox.names.made_up_names import PICTURES, name_of
from shutbox.names.masking import Masker
from shutbox.names.rude_words import rude_words
from tests.names.ordinary_names import ORDINARY_NAMES
from tests.names.slurs import SLURS

mask = Masker().mask


def changed(texts):
    return {text: mask(text) for text in texts if mask(text) != text}


@pytest.mark.parametrize("language", ORDINARY_NAMES)
def test_a_hundred_ordinary_names_and_titles_stay_as_they_are(language):
    names = ORDINARY_NAMES[language]
    assert len(names) >= 100
    assert changed([*names, *map(str.upper, names), *map(str.lower, names)]) == {}


@pytest.mark.parametrize("language", languages())
def test_every_made_up_name_stays_as_it_is(language):
    names = [name_of(picture, language) for picture in PICTURES]
    assert changed([*names, *(f"{name} 2" for name in names)]) == {}


@pytest.mark.parametrize(
    "name",
    [
        *("Moses", "Mosè", "En retard", "Cinq minutes de retard", "Poppen", "Huren", "Assess"),
        *("Van Dyke", "Plus tard", "Наташа", "Ολυμπία", "ꜱᴀᴍ", "Tim 🇳🇱", "🇦🇸 🇸🇪"),
    ],
)
def test_a_name_or_word_that_only_resembles_a_rude_one_is_shown(name):
    assert mask(name) == name


@pytest.mark.parametrize(
    "plural", ["bitches", "cabrones", "connards", "Fotzen", "hufters", "negers"]
)
def test_a_plural_is_masked_as_its_own_language_makes_it(plural):
    assert mask(plural) == "***"


@pytest.mark.parametrize("language", SLURS)
def test_common_slurs_are_masked(language):
    assert {slur for slur in SLURS[language] if mask(f"Team {slur}") != "Team ***"} == set()


def test_the_edition_changes_with_the_words_and_not_with_their_order():
    ours, same = Masker(["socks", "shoes"]).edition, Masker(["shoes", "socks"]).edition
    assert ours == same != Masker(["socks"]).edition


def test_every_listed_word_is_masked():
    assert len(rude_words()) > 700
    assert {word for word in rude_words() if mask(word) == word} == set()


@pytest.mark.parametrize(
    "typed",
    [
        *("fuck", "Arschloch", "gilipollas", "connard", "klootzak", "hijo de puta", "fils-de-pute"),
        *("FUCK", "fUcK", "SCHEISSE", "Scheiße", "Moese", "coño", "cabron", "ENCULE", "fück"),
        *("sh1t", "$h!t", "5lu7", "s1ut", "m13rd4", "a55", "b00bs", "wankers", "putas"),
        *("fuuuuck", "asssss", "f.u.c.k", "f u c k", "S-H-I-T", "ｆｕｃｋ", "𝐟𝐮𝐜𝐤", "ⓕⓤⓒⓚ"),
        *("fu\u200bck", "fu\u00adck", "encule\u0301", "con\u0303o"),
        *("ꜰᴜᴄᴋ", "ꜱʜɪᴛ", "🄵🅄🄲🄺", "🅵🆄🅲🅺", "🅕🅤🅒🅚", "⒡⒰⒞⒦", "🇫🇺🇨🇰", "🇫 🇺 🇨 🇰", "ﬂikker"),
        *("fu\u0441k", "\u0440ussy", "SH\u0406T", "fuc\u043a", "\u0412ITCH", "c\u03bfck"),
        *("fu\u3164ck", "wh\u00f8re"),
    ],
)
def test_a_rude_word_is_masked_however_it_is_typed(typed):
    assert mask(typed) == "***"
    assert mask(f"Team {typed}, again") == "Team ***, again"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Shit!", "***!"),
        ("sh1t!!", "***!!"),
        ("fuck123", "***123"),
        ("69fuck", "69***"),
        ("BigShit99", "Big***99"),
        ("xX_cunt_Xx", "xX_***_Xx"),
        ("l'enculé", "l'***"),
        ("¡Mierda!", "¡***!"),
        ("Moby Dick is a dick", "Moby Dick is a ***"),
        ("Concha de tu madre", "***"),
        ("Hi 🖕", "Hi *"),
        ("FUCK🇫🇷", "***🇫🇷"),
        ("Große ꜱʜɪᴛ Straße", "Große *** Straße"),
        ("MyBigFuckYou", "MyBig***You"),
        ("En retard, retard", "En retard, ***"),
        ("👩‍👩‍👧  Zoë & merde", "👩‍👩‍👧  Zoë & ***"),
    ],
)
def test_what_is_around_a_rude_word_stays(typed, shown):
    assert mask(typed) == shown


@pytest.mark.parametrize(
    "typed",
    [
        *("https://example.com/a?b=c#d", "HTTP://EXAMPLE.TEST", "www.example.test", "example.com"),
        *("Example.COM", "my-site.co.uk", "beispiel.de", "bücher.de", "ejemplo.es", "exemple.fr"),
        *("voorbeeld.nl", "discord.gg/abc", "t.me/abc", "x.com", "example.pizza/menu"),
        *("example.com:8000/t", "ann@example.com", "192.0.2.7", "192.0.2.7:8000/t"),
        *("example dot com", "example(.)com", "example [dot] org", "example . com", "example. com"),
        *("ejemplo punto com", "example。com", "example.c\u043em", "ｅｘａｍｐｌｅ．ｃｏｍ"),
    ],
)
def test_a_web_address_is_masked_however_it_is_typed(typed):
    assert mask(typed) == "***"
    assert mask(f"Go to {typed} now") == "Go to *** now"


def test_an_operators_words_are_matched_like_the_rest_and_overrule_the_exceptions():
    more = Masker(["Blödmann", "smelly socks", "con", "6-7", "", "..."]).mask
    for typed in ("BLODMANN", "Bloedmann", "bl0dm4nn", "Smelly  Socks", "con", "6 7", "shit"):
        assert more(typed) == "***"
    for typed in ("smelly", "socks", "Conrad", "6", "..."):
        assert more(typed) == typed


def test_an_operators_words_may_be_in_any_script_or_emoji():
    more = Masker(["дурак", "βλάκας", "笨蛋", "💩", "🇦🇶"]).mask
    for typed in ("дурак", "Дурак", "ДУРАК", "βλάκας", "ΒΛΑΚΑΣ"):
        assert more(typed) == "***"
    assert more("笨蛋 Ann💩 🇦🇶") == "** Ann* **"


@given(
    st.lists(st.text(max_size=4) | st.sampled_from([" ", ".", "com", "shit", "🖕", "ß", "🇫", "aB"]))
)
def test_masking_only_ever_takes_away(pieces):
    text = "".join(pieces)
    shown, rest = mask(text), iter(text)
    assert len(shown) <= len(text)
    assert all(character in rest for character in shown.replace("*", ""))
