"""The games that an earlier commit's own server left, in every phase, open and play on."""

import asyncio
from datetime import UTC, datetime

import pytest

from shutbox_protocol import new_secret
from tests.release.dump import secret_of
from tests.release.rooms import open_go
from tests.release.test_stores import NO_RACE, as_released, race_of
from tests.rig.checkouts import BEFORE_CHALLENGES, executable_in, export
from tests.rig.club import Club
from tests.rig.party_rulebook import check_party
from tests.rig.people import kept
from tests.rig.processes import eventually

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


@pytest.mark.slow
async def test_what_was_stored_before_challenges_opens_whole_and_each_go_counts_once(
    tmp_path, serve, visitors, parties
):
    store, day = f"sqlite:///{tmp_path / 'store.db'}", datetime.now(UTC).date()
    checkout = export(BEFORE_CHALLENGES, tmp_path / "old")
    server = serve(*FLAGS, store=store, executable=executable_in(checkout))
    bo, cy = [await kept(visitors, server, name, secret_of(name)) for name in ("bo", "cy")]
    club = await Club(visitors, server).set(turn_seconds=0)
    await club.counted((await club.play(bo.secret, cy.secret))[0])
    match, players = await club.table(bo.secret, cy.secret)
    await players[0].do("start")
    party, _, *guests = await parties.start(server, server, lobby=club.name, rules={"rounds": 1})
    finished, guest = await open_go(server, parties, day, "cy")
    await guest.play_out()
    half_played, guest = await open_go(server, parties, day, "bo")
    await guest.choose()
    await guest.choose()
    await asyncio.gather(bo.has_played(1), cy.has_played(2))

    async def read(path):
        headers = {"Authorization": f"Bearer {bo.secret}"}
        answer = await visitors.http.get(f"{server.url}/api/{path}", headers=headers)
        return answer.raise_for_status().json()

    async def has_goes(count):
        return (await read(f"daily/{day}"))["players"] == count

    async def everything():
        paths = [f"daily/{day}", f"tables/{match}", f"lobbies/{club.name}/standings"]
        paths += (f"parties/{code}" for code in (party, finished, half_played))
        return [*[await read(path) for path in paths], await bo.games(), await cy.games()]

    await eventually(lambda: has_goes(1))
    before = await everything()
    assert await asyncio.to_thread(server.stop) == 0

    club.server = bo.server = cy.server = server = serve(*FLAGS, store=store)
    assert as_released(await everything(), before) == before
    code, guest = await open_go(server, parties, day, "bo")
    assert code == half_played
    await guest.choose()
    assert await race_of(server, visitors, code, bo.secret) == NO_RACE | {"size": 1}
    wires = [await visitors.watch(server, match, each.secret) for each in players]
    wires += [await parties.watch(server, party, each.secret) for each in guests]
    await asyncio.gather(*(each.play_out() for each in (guest, *wires)))
    check_party(await parties.history(server, code), await parties.state(server, code))
    await club.counted(party)
    assert len((await club.counted(match))["results"]) == 3

    # A go that has not been packed sends its result again after a restart.
    await asyncio.gather(eventually(lambda: has_goes(2)), bo.has_played(3), cy.has_played(3))
    server.kill()
    await asyncio.to_thread(server.start)
    assert await race_of(server, visitors, code, bo.secret) == NO_RACE | {"size": 1}
    assert len((await read(f"lobbies/{club.name}/daily/{day}"))["players"]) == 2
    assert await has_goes(2)
