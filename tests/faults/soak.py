"""Many matches and parties on three instances, through seeded faults. `make soak` runs a long one.

The seed fixes the order and kind of the faults. Timing and dice differ from run to run.
"""

import argparse
import asyncio
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from random import Random

from shutbox_protocol import Client, Refusal, create_party, create_table, fetch_history, new_secret
from tests.rig.crossing import median_of_ten
from tests.rig.party_crowd import Partygoer, check_choices, party_at
from tests.rig.party_rulebook import check_party
from tests.rig.processes import Redis, Server
from tests.rig.proxy import Proxy
from tests.rig.rulebook import check_match

FAULTS = ["kill", "stop", "pause", "cut", "silence", "lose reply", "kill redis", "flush scripts"]
CROSSING_SECONDS = 0.5
RECOVERY_SECONDS = 10
PARTY_SIZE = 9


async def persistently(request):
    for _ in range(600):
        try:
            return await request()
        except (OSError, Refusal) as error:
            if isinstance(error, Refusal) and error.code != "unavailable":
                raise
            await asyncio.sleep(0.1)
    raise AssertionError("The server never came back.")


class Soak:
    def __init__(self, seed, faults, moves, tables):
        self.seed, self.wanted_faults, self.wanted_moves, self.tables = seed, faults, moves, tables
        self.tally, self.faults = Counter(), Counter()
        self.recoveries = []  # (seconds until crossings were quick again, their median)

    def is_done(self):
        return (
            self.faults.total() >= self.wanted_faults and self.tally["moves"] >= self.wanted_moves
        )

    async def run(self, folder):
        async with AsyncExitStack() as stack:
            self.redis = Redis(folder / "redis").start()
            stack.callback(self.redis.kill)
            self.links = [await stack.enter_async_context(Proxy(self.redis.port)) for _ in range(3)]
            flags = ("--no-rate-limits", "--bot-pause", 0)
            self.servers = []
            for link in self.links:
                server = Server(folder, *flags, store=f"redis://127.0.0.1:{link.port}")
                self.servers.append(await asyncio.to_thread(server.start))
                stack.callback(server.kill)
            async with asyncio.TaskGroup() as group:
                group.create_task(self.make_trouble(Random(self.seed)))
                for number in range(self.tables):
                    group.create_task(self.keep_playing(Random(f"{self.seed} {number}")))
                for clock in (0, 3):
                    group.create_task(self.keep_partying(Random(f"{self.seed} p{clock}"), clock))
        for server in self.servers:
            assert "Traceback" not in server.log(), server.log()

    async def make_trouble(self, luck):
        while not self.is_done():
            for fault in luck.sample(FAULTS, len(FAULTS)):
                # Each fault strikes a system that is busy again.
                target = self.tally["seen"] + luck.randrange(300, 3000)
                while self.tally["seen"] < target and not self.is_done():
                    await asyncio.sleep(0.01)
                if self.is_done():
                    return
                await self.strike(fault, luck.randrange(3), luck.choice([0.2, 1, 5]))
                await self.require_full_speed(fault)
                self.faults[fault] += 1

    async def require_full_speed(self, fault):
        ended = began = time.monotonic()
        while (median := await median_of_ten(self.servers)) >= CROSSING_SECONDS:
            began = time.monotonic()
            assert began - ended < RECOVERY_SECONDS, f"Crossings take {median} s after: {fault}"
        self.recoveries.append((began - ended, median))

    async def strike(self, fault, which, seconds):
        server, link = self.servers[which], self.links[which]
        match fault:
            case "kill" | "stop" | "kill redis":
                victim = self.redis if fault == "kill redis" else server
                await asyncio.to_thread(victim.stop if fault == "stop" else victim.kill)
                await asyncio.to_thread(victim.start)
            case "pause":
                server.pause()
                await asyncio.sleep(seconds)
                server.resume()
            case "cut":
                link.is_blocked = True
                link.cut()
                await asyncio.sleep(seconds / 2)
                link.is_blocked = False
            case "silence":
                link.silence()
            case "lose reply":
                link.lose_reply_to(b"rolled")
            case "flush scripts":
                await asyncio.to_thread(self.redis.call, "SCRIPT FLUSH")

    async def keep_playing(self, luck):
        while not self.is_done():
            async with asyncio.timeout(180):
                await self.play_match(luck)

    async def play_match(self, luck):
        secret, heard, made = new_secret(), [], []
        options = {
            "turn_seconds": luck.choice([0, 3]),
            "rules": {"tiles": luck.choice([9, 12]), "split": luck.choice(["any", "single"])},
        }

        def anywhere(code=""):
            return luck.choice(self.servers).url + (code and f"/t/{code}")

        def hear(message):
            heard.append(message)
            self.tally["seen"] += message["type"] == "update"

        link = await persistently(lambda: create_table(anywhere(), secret, **options))
        code = link.rpartition("/")[2]
        async with AsyncExitStack() as stack:

            def connect(secret):
                return stack.enter_async_context(Client(anywhere(code), secret, on_message=hear))

            secrets = (secret, new_secret(), new_secret())
            *players, spectator = [await persistently(lambda s=s: connect(s)) for s in secrets]
            for player in players:
                await player.sit("Player")
            await players[0].send("add_bot", level="medium", seat=2)
            await players[0].start()
            await asyncio.gather(*(self.play(player, luck, made) for player in players))
            await spectator.until(lambda table: table.phase == "finished")
        self.check(await persistently(lambda: fetch_history(anywhere(code))), heard, made)

    async def play(self, client, luck, made):
        def needs_me(table):
            mine = table.turn and table.turn.seat == client.seat
            return mine or table.phase == "finished" or table.seats[client.seat].away

        while (table := await client.until(needs_me)).phase != "finished":
            if table.seats[client.seat].away:
                await client.sit("Player")
                continue
            turn = table.turn
            tiles = list(luck.choice(turn.moves or [[]]))
            try:
                await (client.close(turn, tiles) if tiles else client.roll(turn))
                made.append((turn.step, tiles))
            except Refusal as refusal:
                # The clock may have sent the seat away, or ended the match.
                if refusal.code not in ("not_allowed", "wrong_phase"):
                    raise

    async def keep_partying(self, luck, turn_seconds):
        while not self.is_done():
            async with asyncio.timeout(180):
                await self.play_party(luck, turn_seconds)

    async def play_party(self, luck, turn_seconds):
        secret = new_secret()
        options = {
            "turn_seconds": turn_seconds,
            "dice": luck.choice(["same", "own"]),
            "rules": {"rounds": 3, "start": luck.choice(["all", "low"])},
        }
        link = await persistently(
            lambda: create_party(luck.choice(self.servers).url, secret, **options)
        )
        links = [f"{server.url}/p/{link.rpartition('/')[2]}" for server in self.servers]
        async with AsyncExitStack() as stack:
            players = []
            for number in range(PARTY_SIZE):
                client = partial(Partygoer, links[number % 3], None if number else secret)
                players.append(
                    await persistently(lambda new=client: stack.enter_async_context(new()))
                )
                await players[-1].sit("Player")
            await players[0].start()
            await asyncio.gather(*(player.play_out(luck) for player in players))
        history = await persistently(lambda: fetch_history(luck.choice(links)))
        check_party(history, await persistently(lambda: party_at(luck.choice(links))))
        self.tally["party choices"] += check_choices(history, players)
        self.tally[f"parties {'with' if turn_seconds else 'without'} a clock"] += 1

    def check(self, history, heard, made):
        check_match(history)
        tables = [{}]
        for update in history:
            tables.append(tables[-1] | update["changes"])
        for message in heard:
            if message["type"] == "update":
                assert message == history[message["seq"] - 1]
            elif message["type"] == "snapshot":
                assert message["table"] == tables[message["seq"]]
        moves = {e["step"]: e for update in history for e in update["events"] if "by" in e}
        for step, tiles in made:
            assert moves[step]["by"] != "player" or moves[step].get("tiles", []) == tiles
        self.tally.update(matches=1, moves=len(moves))
        self.tally.update(f"by {move['by']}" for move in moves.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"seed": 1, "faults": 200, "moves": 200_000, "tables": 12}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    soak, began = Soak(**vars(parser.parse_args())), time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(soak.run(Path(folder)))
    print(f"{soak.faults.total()} faults in {time.monotonic() - began:.0f} s: {dict(soak.faults)}")
    waits, medians = zip(*soak.recoveries, strict=True)
    print(f"At worst, full speed after {max(waits):.1f} s, and a median of {max(medians):.2f} s.")
    print(f"None lost or doubled: {dict(soak.tally)}")


if __name__ == "__main__":
    main()
