"""Admins mask and allow words while the server runs."""

import pytest

from shutbox.admin.moderation.words import MAX_WORDS, Words, with_word
from shutbox.names.masking import Masker
from shutbox_protocol.errors import Refusal
from tests.rig.admins import admin_of
from tests.rig.club import Club
from tests.rig.processes import eventually


def test_admins_words_come_before_every_list():
    masker = Masker(["gadget"])
    edition, before = masker.edition, masker.frozen()
    masker.set_admins_words(["zorblat", "big cheese", "🧀"], ["cock inn", "gadget", "school.org"])
    for typed, shown in {
        "Z0RBLAT rules": "*** rules",
        "Big Cheese": "***",
        "Big Ben 🧀": "Big Ben *",
        "The Cock Inn": "The Cock Inn",
        "The Cock": "The ***",
        "Cock Inn shit": "Cock Inn ***",
        "Gadget": "Gadget",
        "school.org": "school.org",
        "school.org/x": "***",
        "evil-school.org": "***",
    }.items():
        assert masker.mask(typed) == shown
    assert (before("zorblat"), before("gadget")) == ("zorblat", "***")
    assert masker.edition != edition
    masker.set_admins_words([], [])
    assert (masker.edition, masker.mask("zorblat gadget")) == (edition, "zorblat ***")


def test_a_word_is_in_one_list_and_the_lists_have_a_limit():
    words = with_word(with_word(Words(), "a", "masked"), "a", "allowed")
    assert words == Words((), ("a",)) and with_word(words, "a", None) == Words()
    full = Words(tuple(map(str, range(MAX_WORDS))))
    assert with_word(full, "0", "allowed").allowed == ("0",)
    with pytest.raises(Refusal, match="--masked-words"):
        with_word(full, "one more", "masked")


async def test_a_word_is_masked_on_every_instance_and_on_open_pages(serve_two, visitors, parties):
    first, second = serve_two()
    admin = await admin_of(visitors, first)
    table = await visitors.create(second, lobby="main", title="Zorblat", seats=3)
    ada = await visitors.sit(second, table, visitors.host_secret)
    party = await parties.create(second, title="Zorblat")
    screen = await parties.watch(second, party)
    await parties.sit(second, party, name="Zorblat")

    club = await Club(visitors, second).set(public=True)
    await visitors.match(second, second, lobby=club.name, title="Zorblat", turn_seconds=600)
    wall = await visitors.connect(second, f"/ws/lobbies/{club.name}?wall")
    watcher = await visitors.connect(second, f"/ws/lobbies/{club.name}/watch")

    async def is_shown(text):
        state = (await visitors.get(second, f"/api/tables/{table}")).json()["table"]
        (row,) = (await visitors.get(second, "/api/lobbies/main")).json()["tables"]
        preview = (await visitors.get(second, f"/t/{table}")).text
        names = [each["name"] for each in screen.party["players"] or ()]
        titles = {state["title"], row["title"], ada.table["title"], screen.party["title"], *names}
        on_wall = [each["title"] for each in wall.last("lobby").get("tables", ())]
        titles |= {*on_wall, watcher.last("snapshot").get("table", {}).get("title")}
        return (
            titles == {text} and names and on_wall and ("Zorblat" in preview) == (text == "Zorblat")
        )

    await eventually(lambda: is_shown("Zorblat"))
    for _ in range(2):
        words = await admin.do("POST", "/words", {"word": " ZORBLAT\n", "among": "masked"})
    assert words == {"masked": ["zorblat"], "allowed": []}
    await eventually(lambda: is_shown("***"))
    await admin.do("POST", "/words", {"word": "Zorblat", "among": "allowed"})
    await eventually(lambda: is_shown("Zorblat"))
    for word in ("", "?!", "a, b", "x" * 200):
        refusal = await admin.refusal("POST", "/words", {"word": word, "among": "masked"})
        assert refusal[0] == "bad_message"
    assert (await admin.deeds())[1:] == [("masked_word", "zorblat"), ("allowed_word", "zorblat")]

    await admin.do("POST", "/words", {"word": "Zorblat", "among": "masked"})
    second.stop()
    second.start()
    assert (await visitors.get(second, f"/api/tables/{table}")).json()["table"]["title"] == "***"
