"""What a real server's answers show of a table's names."""

import asyncio

from shutbox.web.callers import player_of
from shutbox_protocol import new_secret
from tests.rig.club import Club


async def all_that_is_told(visitors, server, code, *wires):
    watcher = await visitors.watch(server, code)
    preview = await visitors.get(server, f"/t/{code}")
    answers = await visitors.state(server, code), await visitors.history(server, code)
    return str((answers, preview.text, watcher.heard, [wire.table for wire in wires]))


async def test_a_table_is_masked_for_as_long_as_it_is_on_the_front_page(server, visitors):
    code, host, guest = await visitors.table(server, server, title="Go to rude.example.com")
    await guest.do("sit", name="Shit")
    await host.do("configure", lobby="main")
    await guest.until(lambda: guest.table["seats"][1]["name"] == "***")
    heard = len(host.heard)
    await guest.do("sit", name="Fuck")
    await host.reaches(guest.seq)
    told = await all_that_is_told(visitors, server, code, host, guest) + str(host.heard[heard:])
    assert not any(word in told for word in ("Shit", "Fuck", "rude.example"))
    await host.do("configure", lobby=None)
    await guest.until(lambda: guest.table["seats"][1]["name"] == "Fuck")


async def test_a_name_that_is_replaced_after_the_match_is_in_no_answer(server, visitors):
    club, ada, bo = await Club(visitors, server).set(), new_secret(), new_secret()
    code, wires = await club.table(ada, bo)
    await wires[1].do("sit", name="Bartholomew")
    await wires[0].do("start")
    await asyncio.gather(*(wire.play_out() for wire in wires))
    await club.counted(code)
    assert "Bartholomew" in await all_that_is_told(visitors, server, code)
    await club.do("POST", "/renames", {"player": player_of(bo)})
    await wires[0].until(lambda: wires[0].table["seats"][1]["name"] != "Bartholomew")
    assert "Bartholomew" not in await all_that_is_told(visitors, server, code, wires[0])


async def test_someone_banned_in_mid_match_is_told_why_and_cannot_react(server, visitors):
    club, ada, bo = await Club(visitors, server).set(), new_secret(), new_secret()
    code, (host, _) = await club.table(ada, bo)
    await host.do("start")
    banned = await visitors.connect(server, f"/ws/tables/{code}?offers", bo)
    await banned.do("hello", secret=bo)
    await club.do("POST", "/bans", {"player": player_of(bo)})
    await banned.until(lambda: banned.last("offers").get("kept_out") == "banned")
    assert banned.table["seats"][1]["name"] == "…"
    assert await banned.ask("react", emote="laugh") == "not_allowed"
    assert banned.last("error")["reason"] == "banned"
