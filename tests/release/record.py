"""Makes dumps by running an earlier commit: `python -m tests.release.record COMMIT [NAME...]`.

The names are sqlite, redis and cluster. Tests only read the dumps, so run this again only to add to
what they hold. The commit must have parties. 3f242da's dumps hold only tables, and were made by
this script as it was at fe3701a. A `browser` dump takes a script that knows its own release's
buttons: fe3701a's was made by `git show d02e6a82:tests/release/record_browser.py`.
"""

import asyncio
import subprocess
import sys
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from shutbox.web.callers import player_of
from tests.release import dump, rooms
from tests.release.dump import RECORDED_AT, secret_of
from tests.rig.checkouts import executable_in, export
from tests.rig.party_wire import Partygoers
from tests.rig.processes import Redis, Server, eventually
from tests.rig.redis_sets import Cluster
from tests.rig.wire import Visitors


async def read_answers(server, visitors, parties):
    """What the server says of the rooms that don't change by themselves, by path."""
    paths = [
        *(f"/api/parties/{parties[name]}" for name in ("waiting", "paused", "finished", "go")),
        *(f"/api/parties/{parties['finished']}/{page}" for page in ("review", "report")),
        *(f"/api/lobbies/room-4b/{page}" for page in ("bans", "standings", "standings?season=1")),
        *(f"/api/daily/{day}" for day in (rooms.YESTERDAY, rooms.TODAY)),
    ]
    answers = {}
    for path in paths:
        headers = {"Authorization": f"Bearer {secret_of('ada')}"}
        answer = await visitors.http.get(server.url + path, headers=headers)
        answers[path] = answer.raise_for_status().json()
    return answers


async def fill(server, release):
    """Returns what a test needs to know of the rooms, and leaves the server stopped."""

    def start(bot_pause, after):
        server.flags = ("--no-rate-limits", "--bot-pause", bot_pause, *dump.KEEP_FOR_EVER)
        server.executable = executable_in(release, *dump.starting_at(RECORDED_AT + after))
        server.start()

    # The games of the first run are packed by the end of the second, whose own are not.
    scenes = rooms.PartyScenes(server)
    start(bot_pause=0.2, after=timedelta(0))
    async with Visitors() as visitors:
        visitors.host_secret = secret_of("ada")
        lobby = await rooms.set_lobbies(server, visitors)
        goes = await rooms.set_goes(server, Partygoers(visitors))
        await scenes.set_those_that_need_short_pauses(Partygoers(visitors))
    server.stop()
    for who in ("10.1.2.3", player_of(secret_of("spammer"))):
        subprocess.run([*server.executable, "block", who, "--store", server.store], check=True)

    start(bot_pause=60, after=timedelta(minutes=2))
    async with Visitors() as visitors:
        visitors.host_secret, partygoers = secret_of("ada"), Partygoers(visitors)
        await rooms.set_transfers(server, visitors)
        await scenes.set_those_that_need_long_pauses(partygoers)
        parties = goes | scenes.codes
        codes = await rooms.set_tables(server, visitors)
        facts = {
            "codes": codes,
            "histories": {name: await visitors.history(server, c) for name, c in codes.items()},
            "review": (
                await visitors.get(server, f"/api/tables/{codes['finished']}/review")
            ).json(),
            "lobby": lobby,
            "parties": parties,
            "party_histories": {n: await partygoers.history(server, c) for n, c in parties.items()},
            "answers": await read_answers(server, visitors, parties),
        }
        server.process.terminate()
        await eventually(lambda: server.process.poll() is not None)
    return facts


async def record_store(folder, release, name):
    with ExitStack() as stack:
        nodes, url = [], None
        if name == "cluster":
            cluster = stack.enter_context(Cluster(folder))
            nodes, url = cluster.nodes, cluster.url
        elif name == "redis":
            redis = Redis(folder).start()
            stack.callback(redis.kill)
            nodes, url = [redis], redis.url
        server = Server(folder, store=url)
        stack.callback(server.kill)
        facts = await fill(server, release)
        commands = [command for node in nodes for command in dump.dump_redis(node)]
        return {"store": commands or dump.dump_sqlite(server.store), **facts}


async def main(folder, commit, *names):
    release = export(commit, folder / "release")
    for name in names or ("sqlite", "redis", "cluster"):
        dump.save(commit, name, **await record_store(folder / name, release, name))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch), *sys.argv[1:]))
