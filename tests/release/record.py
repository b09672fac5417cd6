"""Makes `dumps/` by running the release: `python -m tests.release.record`.

Tests only read them. Run this again only to add to what they hold.
"""

import asyncio
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.release import dump
from tests.release.dump import secret_of
from tests.release.record_browser import record_browser
from tests.rig.checkouts import FIRST_RELEASE, executable_in, export
from tests.rig.processes import Redis, Server
from tests.rig.wire import Visitors

# Every deadline in a dump must have passed, even on a machine whose date is behind this one's.
IN_THE_PAST = """
import runpy, time
time_ns = time.time_ns
time.time_ns = lambda: time_ns() - 5 * 365 * 86_400 * 10**9
time.time = lambda: time.time_ns() / 1e9
runpy.run_module("shutbox", run_name="__main__")
"""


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


async def record_store(folder, executable, name):
    with ExitStack() as stack:
        if redis := name == "redis" and Redis(folder / "redis").start():
            stack.callback(redis.kill)
        flags = ("--no-rate-limits", "--bot-pause", 60, *dump.KEEP_FOR_EVER)
        server = Server(folder, *flags, store=redis and redis.url, executable=executable).start()
        stack.callback(server.kill)
        async with Visitors() as visitors:
            codes = await set_tables(server, visitors)
            histories = {name: await visitors.history(server, code) for name, code in codes.items()}
            review = await visitors.get(server, f"/api/tables/{codes['finished']}/review")
            server.kill()
        store = dump.dump_redis(redis) if redis else dump.dump_sqlite(server.store)
        dump.save(name, store=store, codes=codes, histories=histories, review=review.json())


async def main(folder):
    release = export(FIRST_RELEASE, folder / "release")
    executable = executable_in(release, "-c", IN_THE_PAST)
    for name in ("sqlite", "redis"):
        await record_store(folder, executable, name)
    await record_browser(release, Server(folder, executable=executable))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
