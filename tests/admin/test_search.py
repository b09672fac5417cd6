"""An admin finds games, lobbies and people."""

import pytest

from shutbox.admin.finding.matching import Closeness, Sought
from shutbox.admin.finding.search import MAX_FOUND
from shutbox.store import store_at
from shutbox_protocol import new_secret
from shutbox_protocol.admin import Item, Someone
from tests.rig.admins import admin_of
from tests.rig.challenges import new_challenge
from tests.rig.classroom import Classroom
from tests.rig.club import Club
from tests.rig.people import kept
from tests.store.writes import commit, write

PLAYER, MAKER = "a1" * 16, "b2" * 8
LOBBY = Item(kind="lobby", id="room-4b", title="Große Äpfel", about="Mr O'Neil", made_at=0)
FOX = Item(kind="person", id=PLAYER, title="Red Fox 2", made_at=0, lobbies=("chess",))
PEOPLE = Someone(PLAYER, "Zoë Smith"), Someone("c3" * 16, "Ann Lee")
TABLE = Item(kind="table", id="BCDF2345", title="Ночь", made_at=0, maker=MAKER, people=PEOPLE)


@pytest.mark.parametrize(
    ("typed", "item", "closeness"),
    [
        ("Room 4B", LOBBY, Closeness.WHOLE),
        ("GROSSE apfel", LOBBY, Closeness.WHOLE),
        ("äpf groß", LOBBY, Closeness.PART),
        ("o\u2019neil", LOBBY, Closeness.PART),
        ("birnen äpfel", LOBBY, None),
        ("-", LOBBY, None),
        ("Roter Fuchs 2", FOX, Closeness.WHOLE),
        ("renard", FOX, Closeness.PART),
        ("fox chess", FOX, Closeness.TIED),
        ("blauer fuchs", FOX, None),
        ("НОЧЬ", TABLE, Closeness.WHOLE),
        ("zoe smith", TABLE, Closeness.TIED),
        ("zoe lee", TABLE, None),
        (PLAYER, TABLE, Closeness.TIED),
        (MAKER, TABLE, Closeness.TIED),
    ],
)
def test_words_match_whatever_their_case_accents_order_or_language(typed, item, closeness):
    assert Sought(typed).closeness(item) is closeness


async def test_an_admin_finds_anything_but_labels_lobby_codes_and_goes(
    store_url, serve, visitors, parties
):
    server = serve("--no-rate-limits", store=store_url)
    admin = await admin_of(visitors, server)

    async def ask(q, **more):
        return await admin.do("GET", "/items", q=q, **more)

    async def ids(q, **more):
        return [item["id"] for item in (await ask(q, **more))["items"]]

    await kept(visitors, server, "Ms Okafor", visitors.host_secret)
    room = Classroom(visitors, server, "room-4b")
    (card,) = await room.enrol("Priya Label")
    given_up = await Club(visitors, server, "old-club").set(title="Café")
    await given_up.do("DELETE")
    first, second = [await kept(visitors, server, "Sam") for _ in range(2)]
    await room.join(first.secret)
    table = await visitors.create(server, title="Sam's shit table", lobby="main")
    party = await parties.create(server, title="Cafe quiz")
    await (await parties.watch(server, party, second.secret)).do("sit", name="Sam")
    challenge = await new_challenge(visitors, server, title="Café homework")
    go = await challenge.go(new_secret(), name="Bo")
    store = store_at(store_url, 600_000)
    await store.open(serving=False)
    damaged = write("BBBBBBBB")
    damaged.value = b"\xc1"
    await commit(store, damaged)
    await store.close()

    held, lobby = (await ask(""))["items"]
    assert (held["id"], lobby["id"], lobby["held_until"]) == ("old-club", "room-4b", None)
    assert held["held_until"] and [it["name"] for it in lobby["people"]] == ["Ms Okafor"]

    code = await room.code()
    for typed, wanted in {
        f"{table[:4]} {table[4:]}".lower(): table,
        f"Look: {server.url}/p/{party}/screen": party,
        f"{server.url}/c/{challenge.code}": challenge.code,
        "Room 4B": "room-4b",
        f"{server.url}/l/old-club": "old-club",
        first.id: first.id,
    }.items():
        found = await ask(typed)
        assert found["is_exact"] and [it["id"] for it in found["items"]] == [wanted]

    assert await ids("CAFE") == ["old-club", challenge.code, party]
    sams = (await ask("sam"))["items"]
    assert [it["id"] for it in sams] == [second.id, first.id, table, party]
    assert [it["lobbies"] for it in sams[:2]] == [[], ["room-4b"]]
    assert sams[2]["title"] == "Sam's shit table"
    assert await ids("sam room-4b") == [first.id]
    assert await ids(second.id, everywhere=True) == [second.id, party]
    assert await ids(card["name"]) == [card["player"]]
    assert table in await ids(lobby["maker"])
    for secret in ("Priya", code, go, "BBBBBBBB", "O:staff"):
        assert await ids(secret) == []
    everything = str(await ask("room-4b", everywhere=True))
    assert card["player"] in everything and "Priya" not in everything and code not in everything

    newest = [await visitors.create(server, title="Many") for _ in range(MAX_FOUND + 1)][-1]
    many = await ask("many")
    assert (len(many["items"]), many["more"], many["is_partial"]) == (MAX_FOUND, True, False)
    assert newest in [it["id"] for it in many["items"]]
