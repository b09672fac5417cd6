"""A pair at a class's party, on real servers."""

from shutbox_protocol import Client, new_secret
from tests.rig.party_wire import Partygoers
from tests.rig.processes import eventually


async def open_party(room, visitors):
    body = {"lobby": room.name, "rules": {"rounds": 1}}
    code = (await visitors.post(room.server, "/api/parties", room.owner, json=body)).json()["code"]
    return code, await Partygoers(visitors).watch(room.server, code, room.owner, "?screen")


async def test_both_of_a_pair_get_the_result_and_their_own_sums(room, visitors):
    cards, goers = await room.enrol("Ann", "Bob", "Cy"), Partygoers(visitors)
    tablets = [await room.scan(card) for card in cards]
    ann, bob, cy = (card["player"] for card in cards)
    code, screen = await open_party(room, visitors)
    shared, alone = [await goers.sit(room.server, code, it.secret) for it in tablets[::2]]
    await shared.do("pair", partner_secret=tablets[1].secret)
    assert shared.view["me"]["partner"] == {
        it: cards[1][it] for it in ("player", "name", "picture")
    }
    assert [it["code"] for it in (await tablets[1].do("GET"))["places"]] == [code]

    await screen.do("start")
    await alone.choose()
    await alone.do("leave")
    goes = []
    while await shared.is_asked_before(lambda party: party["phase"] == "finished"):
        if shared.turn["moves"]:
            goes.append(shared.last("turn")["chooser"])
        await shared.do(**shared.next_answer())
    assert goes == ([ann, bob] * len(goes))[: len(goes)]
    rows = await room.progress_with(len(goes) + 1)
    assert [rows[each]["asked"] for each in (ann, bob)] == [goes.count(ann), goes.count(bob)]

    async def league():
        return {row["player"]: row["points"] for row in (await room.standings())["players"]}

    async def bobs_games():
        return (await tablets[1].do("GET"))["played"]

    points = await eventually(league)
    assert points.keys() == {ann, bob, cy} and points[ann] == points[bob]
    assert await eventually(bobs_games) == 1
    shown = await goers.state(room.server, code), await goers.history(room.server, code)
    assert tablets[1].secret not in repr(shown)


async def test_a_partner_passes_the_lobbys_door(room, visitors):
    cards = await room.enrol("Ann", "Bob", "Cy")
    ann, bob, cy = [await room.scan(card) for card in cards]
    code, _ = await open_party(room, visitors)
    shared = await Partygoers(visitors).sit(room.server, code, ann.secret)

    async def why_not(secret):
        return (await shared.answer(await shared.send("pair", partner_secret=secret)))["reason"]

    await room.do("POST", f"/roster/{cards[2]['player']}/key")
    assert await why_not(cy.secret) == "partner_gone"
    await room.set(locked=True)
    assert await why_not("a-stranger-with-a-long-secret") == "locked"
    await shared.do("pair", partner_secret=bob.secret)
    await room.do("POST", "/bans", {"player": cards[1]["player"]})
    await shared.until(lambda: "partner" not in shared.view["me"])
    assert await why_not(bob.secret) == "banned"


async def test_a_python_client_plays_for_a_pair(room, visitors):
    await room.enrol("Ann")
    code, screen = await open_party(room, visitors)
    async with Client(f"{room.server.url}/p/{code}") as me:
        await me.sit("Ann")
        await me.send("pair", partner_secret=new_secret(), name="Bob")
        await screen.do("start")
        async for turn in me.turns():
            await (me.close(turn, turn.moves[0]) if turn.moves else me.roll(turn))
        assert list(me.table.winners) == [me.seat]
    await screen.until(lambda: screen.party["players"][0].get("partner"))
