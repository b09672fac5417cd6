"""The Python client and the commands, given a party's link."""

import asyncio
import json
import re
from random import Random

import pytest

from shutbox_protocol import Client, create_party, fetch_history, new_secret
from shutbox_protocol.links import Link
from shutbox_protocol.verify import CannotCheck, Mismatch, verify
from tests.cli.test_bot import DOCS, python
from tests.rig.party_crowd import Partygoer
from tests.rig.party_rulebook import check_party
from tests.rig.processes import shutbox


async def finished_party(server, **options):
    secret = new_secret()
    link = await create_party(server.url, secret, rules={"rounds": 2}, **options)
    async with Partygoer(link, secret) as ada, Partygoer(link) as bo:
        await asyncio.gather(ada.sit("Zoë"), bo.sit("Bo"))
        await ada.start()
        await asyncio.gather(ada.play_out(Random(1)), bo.play_out(Random(2)))
    return link, ada


@pytest.mark.parametrize("page", ["", "/", "/screen", "/host", "/report?lang=de"])
def test_each_of_a_partys_pages_leads_to_the_party(page):
    link = Link.parse(f"Join us: https://box.test/a/p/bcdf-2345{page} tonight!")
    assert link.socket == "wss://box.test/a/ws/parties/BCDF2345"


async def test_the_bot_in_the_docs_and_the_command_play_a_party_through_a_crash(serve, parties):
    server = serve("--bot-pause", 0)
    code, host, ada = await parties.gather(server, rules={"rounds": 3})
    link, text = f"{server.url}/p/{code}", re.search(r"```python\n([^`]*)", DOCS.read_text())[1]
    async with python("-c", text, link) as written:
        await host.until(lambda: host.party["size"] == 2)
        async with python("-m", "shutbox", "bot", link, "--pause", "0") as built_in:
            await host.until(lambda: host.party["size"] == 3)
            await host.do("start")
            await ada.choose()
            server.kill()
            await (await parties.watch(server.start(), code, ada.secret)).play_out()
            assert (await written.wait(), await built_in.wait()) == (0, 0)
            said = [await bot.stdout.read() for bot in (written, built_in)]
    party = await parties.state(server, code)
    check_party(await fetch_history(link), party)
    assert [b"I won!" in words for words in said] == [seat in party["winners"] for seat in (1, 2)]


async def test_a_players_table_shows_their_own_seat_and_the_winners(server, parties):
    link, ada = await finished_party(server, dice="own")
    party = await parties.state(server, Link.parse(link).code)
    table, me = ada.table, party["players"][ada.seat]
    assert (table.seats[ada.seat].name, table.standings[ada.seat].total) == ("Zoë", me["total"])
    assert [row[ada.seat] for row in table.scores] == me["scores"]
    assert list(table.winners) == party["winners"] != []


@pytest.mark.parametrize("command", [{"type": "end"}, {"type": "kick", "seat": 0}])
async def test_a_bot_stops_quietly_when_the_party_ends_under_its_choice(server, parties, command):
    code = await parties.create(server)
    host = await parties.watch(server, code, parties.visitors.host_secret)
    async with Client(f"{server.url}/p/{code}") as me:
        await me.sit("Ada")
        await host.do("start")
        async for turn in me.turns():
            await host.do(**command)
            await me.close(turn, turn.moves[0])
        assert (me.table.phase, me.table.winners) == ("finished", ())


@pytest.mark.parametrize("dice", ["same", "own"])
async def test_a_party_is_verified_from_its_link_or_its_saved_history(server, tmp_path, dice):
    link, ada = await finished_party(server, dice=dice)
    history = await fetch_history(link)
    rolls = [e["rolls"] for update in history for e in update["events"] if e["type"] == "rolled"]
    count = len(rolls) if dice == "same" else sum(map(len, rolls))
    (saved := tmp_path / "party.json").write_text(json.dumps({"updates": history, "more": False}))
    for source in (link.removeprefix("http://"), saved):
        result = shutbox("verify", source, "--commitment", ada.table.commitment)
        assert result.returncode == 0 and f"All {count} rolls" in result.stdout


async def test_an_altered_or_unfinished_party_is_never_passed(server):
    history = await fetch_history((await finished_party(server))[0])
    for type, change in [
        ("rolled", {"rolls": [{"seat": 0, "dice": [7, 7]}]}),
        ("rolled", {"number": 2}),
        ("rolled", {"type": "unknown"}),
        ("started", {"salt": "b2"}),
        ("started", {"dice": "own"}),
        ("party_ended", {"seed": "00" * 32}),
    ]:
        altered = json.loads(json.dumps(history))
        next(e for update in altered for e in update["events"] if e["type"] == type).update(change)
        with pytest.raises(Mismatch):
            verify(altered)
    with pytest.raises(Mismatch):
        verify(history, entropy="mine")
    for part in (history[:-1], history[1:], history[:2] + history[3:]):
        with pytest.raises(CannotCheck):
            verify(part)


async def test_a_party_is_removed_by_its_link(store_url, serve, parties):
    server = serve(store=store_url)
    code, _, ada = await parties.gather(server)
    result = shutbox("remove", f"{server.url}/p/{code}/screen", "--store", store_url)
    assert result.stdout == f"Removed party {code}.\n" and await ada.closed() == 4404


async def test_a_party_that_is_removed_by_its_code_is_called_a_party(store_url, serve, parties):
    code, *_ = await parties.gather(serve(store=store_url))
    assert shutbox("remove", code, "--store", store_url).stdout == f"Removed party {code}.\n"
