"""One run. Its seed fixes the order and kind of the faults, but not the timing or the dice."""

import asyncio
import time
from collections import Counter, defaultdict
from contextlib import AsyncExitStack
from functools import partial
from random import Random

from shutbox.progress.rules.term import MAX_LESSONS
from shutbox_protocol import new_secret
from tests.faults.soak.games import LEAGUE, Games
from tests.faults.soak.people import People
from tests.faults.soak.stores import STORES, TAKING_BACK
from tests.rig.classroom import Classroom
from tests.rig.crossing import median_of_ten
from tests.rig.processes import Server, eventually
from tests.rig.wire import Visitors

INSTANCE_FAULTS = ("kill", "stop", "pause")
CROSSING_SECONDS = 0.5
RECOVERY_SECONDS = 10
PARTY_SIZE = 9
CHALLENGE_SIZE = 5
# Tables go after a quarter of an hour, or a new replica would have ever more to copy.
FLAGS = ("--no-rate-limits", "--bot-pause", 0, "--keep-days", 0.01)


class Soak:
    def __init__(self, store, seed, faults, moves, tables, think):
        self.store, self.servers = STORES[store](), []
        self.seed, self.wanted_faults, self.wanted_moves, self.tables = seed, faults, moves, tables
        self.kinds = INSTANCE_FAULTS + self.store.faults
        self.games = Games(self.servers, think)
        self.tally, self.faults = self.games.tally, Counter()
        self.recoveries = defaultdict(list)  # the seconds until crossings were quick again

    def is_done(self):
        return (
            self.faults.total() >= self.wanted_faults and self.tally["moves"] >= self.wanted_moves
        )

    async def run(self, folder, report=lambda: None):
        async with AsyncExitStack() as stack:
            for url in await self.store.start(folder, stack):
                server = Server(folder, *FLAGS, store=url)
                self.servers.append(await asyncio.to_thread(server.start))
                stack.callback(server.kill)
            visitors = await stack.enter_async_context(Visitors())
            club = await Classroom(visitors, self.servers[0], LEAGUE).set()
            plays = {f"t{number}": (3, self.games.play_match) for number in range(self.tables)}
            for clock in (0, 3):
                plays[f"p{clock}"] = PARTY_SIZE, partial(self.games.play_party, turn_seconds=clock)
            challenge = partial(self.games.play_challenge, lobby_code=await club.code())
            plays["c"] = CHALLENGE_SIZE, challenge
            hosts = {name: await club.join() for name in plays}
            guests = {
                name: [new_secret() for _ in range(people - 1)]
                for name, (people, _) in plays.items()
            }
            # Each party is a lesson, and each challenge homework: an owner sets it for a pupil.
            for name in ("p0", "p3", "c"):
                invitation = await club.do("POST", "/invitations")
                await club.do("POST", "/owners", {"key": invitation["key"]}, by=hosts[name])
                (card,) = (await club.do("POST", "/roster", {"labels": [name]}))["members"]
                guests[name][-1] = (await club.scan(card)).secret
            self.people = People(visitors, self.servers, self.tally)
            async with asyncio.TaskGroup() as group:
                group.create_task(self._make_trouble(Random(self.seed), report))
                for name, (_, play) in plays.items():
                    group.create_task(self._keep_playing(name, [hosts[name], *guests[name]], play))

            await self.people.check()
            points = self._by_person(self.games.points)

            async def has_every_result_once():
                rows = (await club.standings())["players"]
                return {row["player"]: row["points"] for row in rows} == points

            await eventually(has_every_result_once)
            self.tally["league points"] = self.games.points.total()
            await self._check_progress(club)
        for server in self.servers:
            assert "Traceback" not in server.log(), server.log()

    def _by_person(self, counts):
        people = Counter()
        for player, count in counts.items():
            people[self.people.now_known_as(player)] += count
        return people

    async def _check_progress(self, club):
        """Each answer is once in the term, and one at a party is once in its lesson's report."""
        answers, reported = self._by_person(self.games.answers), Counter()
        in_term = answers + self._by_person(self.games.homework)
        rows = await club.progress_with(in_term.total())
        assert Counter({player: row["asked"] for player, row in rows.items()}) == in_term
        lessons = (await club.do("GET", "/lessons"))["lessons"]
        for lesson in lessons:
            for row in (await club.do("GET", f"/lessons/{lesson['code']}"))["members"]:
                reported[row["player"]] += row["asked"]
        assert reported == answers or len(lessons) == MAX_LESSONS
        self.tally["answers in the term"] = in_term.total()

    async def _keep_playing(self, name, secrets, play):
        """Just over half of the secrets are kept. The rest stay their own players."""
        luck, kept = Random(f"{self.seed} {name}"), len(secrets) // 2 + 1
        regulars = [await self.people.keep(secret) for secret in secrets[:kept]]
        while not self.is_done():
            async with asyncio.timeout(300):
                await self.people.play(luck, regulars, lambda own: play(luck, own + secrets[kept:]))

    async def _make_trouble(self, luck, report):
        while not self.is_done():
            for fault in luck.sample(self.kinds, len(self.kinds)):
                # Each fault strikes a system that is busy again.
                target = self.tally["seen"] + luck.randrange(200, 1000)
                while self.tally["seen"] < target and not self.is_done():
                    await asyncio.sleep(0.01)
                if self.is_done():
                    return
                if fault in TAKING_BACK:
                    self.games.is_settled.clear()
                await (self._strike if fault in INSTANCE_FAULTS else self.store.strike)(fault, luck)
                await self._require_full_speed(fault)
                self.games.is_settled.set()
                await self.store.mend()
                self.faults[fault] += 1
            report()

    async def _strike(self, fault, luck):
        server = luck.choice(self.servers)
        if fault == "pause":
            server.pause()
            await asyncio.sleep(luck.choice([0.2, 1, 5]))
            server.resume()
        else:
            await asyncio.to_thread(server.stop if fault == "stop" else server.kill)
            await asyncio.to_thread(server.start)

    async def _require_full_speed(self, fault):
        ended = began = time.monotonic()
        while (median := await median_of_ten(self.servers)) >= CROSSING_SECONDS:
            began = time.monotonic()
            assert began - ended < RECOVERY_SECONDS, f"Crossings take {median} s after: {fault}"
        self.recoveries[fault].append(began - ended)
