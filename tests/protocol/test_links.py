"""The page's own tests read the same codes and links, so the two can't drift apart."""

import json
from pathlib import Path
from urllib.parse import quote

import pytest

from shutbox_protocol.links import CODE_ALPHABET, Link, SiteLink, lobby_code_in, tidy_code

TYPED = json.loads(Path(__file__).with_name("typed_codes.json").read_text("utf-8"))


@pytest.mark.parametrize("typed", TYPED["codes"])
def test_a_code_is_read_as_people_type_it(typed):
    assert tidy_code(typed) == "BCDF2345"


@pytest.mark.parametrize("pasted", TYPED["links"])
def test_a_link_is_found_among_words_and_punctuation(pasted):
    assert Link.parse(pasted) == ("http://box.test/a", "BCDF2345")
    challenge = pasted.replace("/t/", "/c/").replace("/T/", "/C/")
    assert Link.parse(challenge).page == "http://box.test/a/c/BCDF2345"


@pytest.mark.parametrize("end", ["", ".", ") by Friday, 4/5", "&x=1"])
def test_a_challenges_link_may_end_in_its_lobbys_code(end):
    pasted = f"Seen https://tv.test/c/maths? Play (http://box.test/c/BCDF2345#code=hjkm-6792{end}"
    assert Link.parse(pasted).page == "http://box.test/c/BCDF2345"
    assert lobby_code_in(pasted) == "HJKM6792"


def test_no_real_code_is_changed_and_a_longer_one_is_not_cut():
    assert tidy_code(CODE_ALPHABET) == CODE_ALPHABET
    assert tidy_code("BCDF23456") == "BCDF23456"


async def test_the_api_takes_a_code_as_people_type_it(server, visitors):
    code = await visitors.create(server)
    typed = quote(f"{code[:4]}ー{code[4:]}.".replace("2", "Z").lower())
    assert (await visitors.state(server, typed))["table"]["code"] == code


@pytest.mark.parametrize(
    ("link", "socket"),
    [
        (" box.test:8000/t/bcdf-2345/ ", "ws://box.test:8000/ws/tables/BCDF2345"),
        ("HTTPS://box.test/a/t/BCDF2345/replay?at=3#x", "wss://box.test/a/ws/tables/BCDF2345"),
    ],
)
def test_a_link_is_read_as_people_paste_it(link, socket):
    assert Link.parse(link).socket == socket


@pytest.mark.parametrize(
    "link", ["BCDF2345", "ftp://a/t/B", "http://a:x/t/B", "http://[/t/B", "a b/t/B", ""]
)
def test_something_else_is_not_a_link(link):
    with pytest.raises(ValueError, match="not a table's link"):
        Link.parse(link)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" box.test:80/a/?lang=de ", ("http://box.test:80/a", "", "", "")),
        ("localhost/me", ("http://localhost", "", "", "")),
        ("box.test/watch", ("http://box.test", "", "", "")),
        ("box.test/a/privacy", ("http://box.test/a", "", "", "")),
        ("box.test/admin/welcome#BCDF", ("http://box.test", "", "", "")),
        ("http://daily", ("http://daily", "", "", "")),
        ("http://[::1]:8000", ("http://[::1]:8000", "", "", "")),
        ("https://box.test/p/shutbox", ("https://box.test/p/shutbox", "", "", "")),
        ("http://box.test/a/p/bcdf-2345/screen", ("http://box.test/a", "", "", "")),
        ("Beat it: http://box.test/a/c/BCDF2345!", ("http://box.test/a", "", "", "")),
        ("box.test/l/Room 4B", ("http://box.test", "Room 4B", "", "")),
        ("Come to box.test/l/caf%C3%A9, at 4!", ("http://box.test", "café", "", "")),
        ("<http://box.test/l/a/wall#code=bcdf2345>", ("http://box.test", "a", "BCDF2345", "")),
        ("[http://box.test/l/a](http://box.test/l/a)", ("http://box.test", "a", "", "")),
        ("http://box.test/daily/2026-12-25 is hard", ("http://box.test", "", "", "2026-12-25")),
    ],
)
def test_a_site_is_found_from_any_of_its_pages(typed, meant):
    assert SiteLink.parse(typed) == meant


@pytest.mark.parametrize("typed", ["", "/", "ftp://box.test/l/a", "chess club"])
def test_something_else_is_not_a_site(typed):
    with pytest.raises(ValueError, match="not a server's address"):
        SiteLink.parse(typed)


def test_only_the_start_of_an_endless_code_or_link_is_read():
    marks = "\u0301" * 500_000 + "\u0316" * 500_000
    assert tidy_code(f"BCDF2345 {marks}") == "BCDF2345"
    assert Link.parse(f"http://box.test/t/BCDF2345 {marks}") == ("http://box.test", "BCDF2345")
