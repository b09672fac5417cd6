"""What an admin does to a game, a lobby or a person, and what the commands add to the record."""

import asyncio

import pytest

from shutbox.lobbies.rules import giving_up, identities, owning
from shutbox.web.callers import player_of
from shutbox_protocol import Refusal, new_secret
from shutbox_protocol.lobbies import LobbyChoices
from tests.rig.admins import admin_of
from tests.rig.challenges import new_challenge
from tests.rig.classroom import Classroom, is_forgotten, rooms_with
from tests.rig.club import Club, reason_of
from tests.rig.people import kept
from tests.rig.processes import eventually, shutbox
from tests.watching.test_socket import LISTED, shown, tune_in


async def is_in_directory(club, server):
    return club.name in (await club.visitors.get(server, "/api/lobbies")).text


async def test_removed_games_and_lobbies_go_from_every_instance(serve_two, visitors):
    first, second = serve_two("--bot-pause", 0)
    admin, room = await admin_of(visitors, first), Classroom(visitors, second)
    code, ada, _ = await visitors.table(second, second, **LISTED)
    await ada.do("start")
    await shown(watcher := await tune_in(visitors, second), "live", code)
    await admin.do("DELETE", f"/games/{code.lower()}")
    assert await ada.closed() == 4404
    await shown(watcher, "bots")
    assert (await visitors.get(second, "/api/lobbies/main")).json()["tables"] == []

    card, other = await room.enrol("Zoë Quill", "Bo Quill")
    await room.set(public=True)
    tablet = await room.scan(card)
    party, totals = await room.lesson(tablet, await room.scan(other))
    await room.progress_with(sum(map(len, totals)))
    await room.counted(party)
    spared = await new_challenge(visitors, second, lobby=room.name)
    earliest = await new_challenge(visitors, second, lobby=room.name, title="Zorblat")
    rude = await earliest.again()
    go = await (await rude.again()).begin(tablet.secret)
    await admin.do("DELETE", f"/games/{rude.code}")
    assert await go.closed() == 4404
    assert await rooms_with(first.store, "Zorblat") == []
    for missing in (rude.code, await room.code(), "O:staff"):
        assert (await admin.ask("DELETE", f"/games/{missing}")).status_code == 404

    async def all_of_it():
        paths = ("/standings", "/progress", "/members", "/challenges")
        answers = [await room.do("GET", path) for path in paths]
        return [each | {"now": 0} for each in answers], await room.code()

    live, (host, _) = await room.table(room.owner, new_secret(), turn_seconds=600)
    await host.do("start")
    await shown(watcher := await tune_in(visitors, second, room.name), "live", live)
    before, path = await all_of_it(), f"/lobbies/{room.name}"
    assert [it["code"] for it in before[0][-1]["challenges"]] == [spared.code]
    for method, end in (("POST", "/restore"), ("DELETE", "/hold")):
        assert (await admin.ask(method, path + end)).status_code == 404
    await admin.do("DELETE", path)
    await admin.do("DELETE", path)
    await shown(watcher, "bots")
    assert not await is_in_directory(room, second)
    assert (await room.do("GET"))["tables"] == []
    for method, end in (("POST", "/restore"), ("DELETE", "/hold"), ("PUT", "")):
        assert reason_of(await room.ask(method, end)) == "held"
    hold, (item,) = await room.do("GET", "/hold"), (await admin.do("GET", "/removed"))["items"]
    assert hold == {"until": item["held_until"], "title": None, "is_removed": True}

    await admin.do("POST", f"{path}/restore", at=second)
    assert await all_of_it() == before
    assert await is_in_directory(room, first) and await room.scan(card)
    assert (await admin.do("GET", "/removed"))["items"] == []

    await admin.do("DELETE", path)
    await admin.do("DELETE", f"{path}/hold")
    await eventually(lambda: is_forgotten(first.store, card))
    await room.set()
    deeds = ("removed_lobby", "restored_lobby", "removed_lobby", "erased_lobby")
    assert (await admin.deeds())[1:] == [
        ("removed_game", code),
        ("removed_game", rude.code),
        *((deed, room.name) for deed in deeds),
    ]


def test_a_removed_lobbys_owner_can_neither_lengthen_nor_end_its_hold():
    draft = owning.claim("club", owner := "ab" * 16, "", LobbyChoices(), 1000)
    giving_up.give_up(draft, hold_ms=500)
    draft.now = 1200
    giving_up.remove(draft, hold_ms=500)
    identities.erase(draft, [owner])
    assert draft.state.held_until == 1500
    draft.now = 1500
    with pytest.raises(Refusal, match="No lobby that an admin removed"):
        giving_up.undo_removal(draft)
    giving_up.erase_if_due(draft)
    assert giving_up.is_erased(draft.state)


async def test_people_are_erased_and_blocked_and_the_commands_are_recorded(serve, visitors):
    server = serve()
    boss, owner = await kept(visitors, server, "Boss"), await kept(visitors, server, "Quillon")
    admin, room = await admin_of(visitors, server, boss.secret), Classroom(visitors, server)
    ann, bob = await room.enrol("Ann Label", "Bob Label")
    tablet = await room.scan(ann)
    await admin.do("DELETE", f"/people/{ann['player']}")
    assert await tablet.refusal("GET") == ("not_found", "signed_out")
    await eventually(lambda: is_forgotten(server.store, ann))
    assert [it["label"] for it in (await room.do("GET", "/roster"))["members"]] == [bob["label"]]
    assert await admin.refusal("DELETE", f"/people/{boss.id}") == ("not_allowed", "is_admin")
    for nobody in (ann["player"], player_of(new_secret()), f"{boss.id}%23device"):
        assert await admin.refusal("DELETE", f"/people/{nobody}") == ("not_found", None)

    clubs = [Club(visitors, server, name) for name in ("one", "two")]
    for club in clubs:
        club.owner = owner.secret
        await club.set(public=True)
    joined = await kept(visitors, server, "Quillon")
    await owner.do("POST", "/joins", {"secret": joined.secret})
    assert await is_in_directory(club, server)
    for who in (joined.id, owner.id, "127.0.0.1"):
        await admin.do("POST", "/blocks", {"who": who})
        assert not await is_in_directory(club, server)
    blocks = await admin.do("GET", "/blocks")
    assert blocks["players"] == [{"player": owner.id, "name": "Quillon", "former": [joined.id]}]
    assert blocks["makers"] == [blocks["own_maker"]]
    assert reason_of(await visitors.post(server, "/api/tables", json=LISTED)) == "blocked"
    await admin.do("POST", "/blocks", {"who": blocks["own_maker"], "is_blocked": False})
    code = await visitors.create(server, **LISTED)
    assert await admin.refusal("POST", "/blocks", {"who": "10.0.0.0/8"}) == ("bad_message", None)

    refusal = (await admin.ask("DELETE", f"/people/{owner.id}")).json()
    assert refusal["reason"] == "last_owner" and refusal["message"].endswith(": one, two")
    for club in clubs:
        await admin.do("DELETE", f"/lobbies/{club.name}")
    await admin.do("DELETE", f"/people/{joined.id}")
    assert await owner.refusal("GET") == ("not_found", "signed_out")
    assert [it["id"] for it in (await admin.do("GET", "/removed"))["items"]] == ["two", "one"]

    for command in (("unblock", owner.id), ("remove", code), ("remove", "--lobby", "one")):
        await asyncio.to_thread(shutbox, *command, "--store", server.store)
    deeds = (await admin.do("GET", "/record"))["deeds"]
    assert [(it["deed"], it["target"], it["by"]) for it in deeds[:4]] == [
        ("erased_lobby", "one", None),
        ("removed_game", code, None),
        ("unblocked", owner.id, None),
        ("removed_person", owner.id, boss.id),
    ]
    assert [it["deed"] for it in deeds].count("blocked") == 2
