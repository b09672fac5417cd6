"""Parties and matches that the latest release left, in every phase, open and play on."""

import asyncio

from shutbox_protocol import new_secret
from tests.release.test_stores import as_released
from tests.rig.checkouts import executable_in, export
from tests.rig.club import Club
from tests.rig.party_rulebook import check_party

FLAGS = ("--no-rate-limits", "--bot-pause", 0)


async def test_the_games_of_the_latest_release_play_on_and_enter_their_league(
    tmp_path, serve, visitors, parties
):
    store = f"sqlite:///{tmp_path / 'store.db'}"
    old = serve(*FLAGS, store=store, executable=executable_in(export("fe3701a", tmp_path / "old")))
    club = await Club(visitors, old).set(turn_seconds=0)
    match, players = await club.table(new_secret(), new_secret())
    await players[0].do("start")
    await players[0].until(players[0].is_in_turn)
    await players[0].move()
    codes, secrets = {}, {}
    for phase in ("waiting", "playing", "finished"):
        code, host, *guests = await parties.gather(
            old, old, old, lobby=club.name, rules={"rounds": 1}
        )
        await guests[0].do("sit", name="Shit")
        await host.do("kick", seat=2)
        if phase != "waiting":
            await host.do("start")
            await guests[0].choose()
        if phase == "finished":
            await asyncio.gather(*(guest.play_out() for guest in guests[:2]))
        codes[phase], secrets[phase] = code, [guest.secret for guest in guests]
    before = {phase: await parties.state(old, code) for phase, code in codes.items()}
    histories = {phase: await parties.history(old, code) for phase, code in codes.items()}
    assert await asyncio.to_thread(old.stop) == 0

    club.server = server = serve(*FLAGS, store=store)
    for phase, code in codes.items():
        assert as_released(await parties.state(server, code), before[phase]) == before[phase]
        assert await parties.history(server, code) == histories[phase]
        host = await parties.watch(server, code, visitors.host_secret, "?screen")
        *guests, removed = [await parties.watch(server, code, each) for each in secrets[phase]]
        assert host.party["players"][0]["name"] == "***" and removed.view["kept_out"] == "removed"
        if phase == "waiting":
            await host.do("start")
        await asyncio.gather(*(guest.play_out() for guest in guests))
        check_party(await parties.history(server, code), await parties.state(server, code))
        await club.counted(code)
        await host.do("rematch")
    wires = [await visitors.watch(server, match, player.secret) for player in players]
    await asyncio.gather(*(wire.play_out() for wire in wires))
    assert len((await club.counted(match))["results"]) == 4
