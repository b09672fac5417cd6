"""Leaves a room of every kind in every phase at a server, for `record.py` to save."""

import asyncio
from datetime import timedelta

from shutbox.web.callers import player_of
from tests.release.dump import RECORDED_AT, secret_of
from tests.rig.club import Club
from tests.rig.processes import eventually

TODAY, YESTERDAY = RECORDED_AT.date(), RECORDED_AT.date() - timedelta(1)
TRANSFERS = {"waiting": "1" * 32, "taken": "2" * 32, "erased": "3" * 32}
SEALED = b"a player's sealed file"


async def set_tables(server, visitors):
    """A table in each phase, by name. None of them changes by itself for some seconds."""
    visitors.host_secret, codes = secret_of("ada"), {}

    async def table(name, **options):
        codes[name], ada = await visitors.table(server, title=name, **options)
        return ada, await visitors.sit(server, codes[name], secret_of("bo"))

    async def start(*wires):
        await wires[0].do("start")
        await wires[1].reaches(wires[0].seq)

    ada, _ = await table("waiting", rules={"tiles": 12, "scoring": "digits", "rounds": 1})
    await visitors.sit(server, codes["waiting"], secret_of("cy"))
    await ada.do("kick", seat=2)
    await table("listed", lobby="club", rules={"rounds": 1})

    wires = await table("playing", rules={"rounds": 12})
    await start(*wires)
    while wires[0].seq < 70:  # Past a whole value, and past a mark in SQLite's history.
        await (mover := next(wire for wire in wires if wire.is_in_turn())).move()
        await asyncio.gather(*(wire.reaches(mover.seq) for wire in wires))

    await start(*await table("clock", turn_seconds=600, lobby="club", rules={"rounds": 1}))

    ada, bo = await table("bots", rules={"rounds": 2})
    await ada.do("add_bot", level="expert")
    await ada.do("add_bot", level="easy")
    await start(ada, bo)
    await bo.do("leave")
    while ada.is_in_turn():
        await ada.move()

    for name in ("finished", "rematched"):
        ada, bo = await table(name, rules={"rounds": 1})
        await start(ada, bo)
        await asyncio.gather(ada.play_out(badly=True), bo.play_out())
    await ada.do("rematch")
    codes["rematch"] = ada.table["next"]

    for name in ("ada", "bo"):
        found = await visitors.post(server, "/api/lobbies/club/quick", secret_of(name))
        codes["quick"] = found.json()["code"]
    await visitors.sit(server, codes["quick"], secret_of("ada"))
    return codes


class PartyScenes:
    """A party in each phase and stage. `codes` has them by name."""

    def __init__(self, server):
        self.server, self.codes = server, {}

    async def set_those_that_need_short_pauses(self, parties):
        await self._reach(parties, "finished", None, rules={"rounds": 1})
        host, _ = await self._reach(parties, "rematched", None, rules={"rounds": 1})
        await host.do("rematch")
        self.codes["rematch"] = await host.until(lambda: host.party["next"])
        host, _ = await self._reach(parties, "round_over", "round_over", rules={"rounds": 2})
        await host.do("pause")

    async def set_those_that_need_long_pauses(self, parties):
        server, one_round = self.server, {"rounds": 1}
        host = await parties.watch(server, self.codes["round_over"], secret_of("ada"), "?screen")
        await host.do("resume")
        assert host.party["stage"] == "round_over"
        await self._reach(parties, "shown", "shown", rules=one_round)
        await self._reach(
            parties, "rolling", "roll", dice="own", rules=one_round | {"start": "low"}
        )
        _, (bo, _) = await self._reach(
            parties, "closing", "close", turn_seconds=600, rules=one_round
        )
        await bo.choose()
        host, _ = await self._reach(parties, "paused", "close", rules=one_round)
        await host.do("pause")

        host, _ = await self._gather(parties, "waiting", names="made_up", rules=one_round)
        await parties.sit(server, self.codes["waiting"], secret_of("troll"))
        await host.do("kick", seat=2)
        await host.do("configure", locked=True)
        path, post = f"/api/parties/{self.codes['waiting']}", parties.visitors.post
        key = (await post(server, f"{path}/invitations")).json()["key"]
        (await post(server, f"{path}/hosts", secret_of("di"), json={"key": key})).raise_for_status()

    async def _gather(self, parties, name, **options):
        self.codes[name] = code = await parties.create(self.server, title=name, **options)
        host = await parties.watch(self.server, code, secret_of("ada"), "?screen")
        return host, [await parties.sit(self.server, code, secret_of(n), n) for n in ("bo", "cy")]

    async def _reach(self, parties, name, stage, **options):
        host, guests = await self._gather(parties, name, **options)
        await host.do("start")

        async def answer_until_there():
            if (await parties.state(self.server, self.codes[name]))["stage"] == stage:
                return True
            for guest in guests:
                if guest.is_asked():
                    await guest.ask(**guest.next_answer())  # It is stale if the guest is behind.

        await eventually(answer_until_there, 60)
        return host, guests


async def set_lobbies(server, visitors):
    """A public lobby with two seasons and all that an owner can do, and a locked one."""
    club = await Club(visitors, server, "room-4b").set(title="Room 4B", public=True, turn_seconds=0)
    bo, cy, di, ed, troll = map(secret_of, ("bo", "cy", "di", "ed", "troll"))
    await club.counted((await club.play(bo, troll))[0])
    await club.do("POST", "/seasons")
    await club.counted((await club.play(bo, cy, ed))[0])
    await club.do("POST", "/merges", {"player": player_of(ed), "into": player_of(cy)})
    await club.do("POST", "/bans", {"player": player_of(troll), "name": "Troll"})
    await club.do("POST", "/renames", {"player": player_of(cy)})
    await club.do("POST", "/owners", {"key": (await club.do("POST", "/invitations"))["key"]}, by=di)
    match, (first, _) = await club.table(bo, cy)
    await first.do("start")

    locked = await Club(visitors, server, "staff").set(names="made_up")
    await locked.table(bo)
    await locked.set(locked=True)
    return {"match": match, "invitation": (await club.do("POST", "/invitations"))["key"]}


async def open_go(server, parties, day, name):
    secret = secret_of(name)
    found = await parties.visitors.post(server, f"/api/daily/{day}", secret, json={"paced": True})
    code = found.raise_for_status().json()["code"]
    return code, await parties.watch(server, code, secret)


async def set_goes(server, parties):
    """Yesterday has one finished go, and today has one that has begun."""
    finished, bo = await open_go(server, parties, YESTERDAY, "bo")
    await bo.play_out()
    playing, bo = await open_go(server, parties, TODAY, "bo")
    await bo.choose()

    async def is_counted():
        return (await parties.visitors.get(server, f"/api/daily/{YESTERDAY}")).json()["players"]

    await eventually(is_counted)
    return {"finished go": finished, "go": playing}


async def set_transfers(server, visitors):
    for phase, id in TRANSFERS.items():
        url = f"{server.url}/api/transfers/{id}"
        (await visitors.http.put(url, content=SEALED)).raise_for_status()
        if phase != "waiting":
            (await visitors.post(server, f"/api/transfers/{id}/take")).raise_for_status()
        if phase == "erased":
            (await visitors.http.delete(url)).raise_for_status()
