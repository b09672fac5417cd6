"""A class's lesson and homework, as the requests and sockets of its pages in Chromium.

The pauses are those of the page's own polling. To check the rest, compare a browser's network log.
"""

import asyncio
import random
from contextlib import suppress
from datetime import UTC, datetime
from functools import cache
from ipaddress import IPv4Address
from itertools import count
from time import monotonic

from shutbox.locales import STATIC
from shutbox_protocol import new_secret
from tests.rig.classroom import Classroom, wrong_pick
from tests.rig.school import CLASS_SIZE, Page

WRONG_SHARE = 0.15
GLANCE_SECONDS = 1.5  # before a tap that needs no sum
BOX_ENDS_SECONDS = 3  # for which the page shows a finished box
PASS_FRESH_SECONDS = 60
CHROMIUM = {
    "User-Agent": "Mozilla/5.0 (X11; CrOS x86_64 14541.0.0) AppleWebKit/537.36 Chrome/140.0.0.0",
    "Accept": "*/*",
    "Accept-Language": "en-GB,en;q=0.9",
    "Referer": "http://box/me",
}

_homes = (IPv4Address("127.1.0.1") + number for number in count())


@cache
def files(*patterns):
    return sorted(file.name for each in patterns for file in STATIC.glob(f"assets/{each}"))


def own_record():
    return f"/api/me?today={datetime.now(UTC).date()}"


async def about(seconds, spread=2 / 3):
    await asyncio.sleep(seconds * random.uniform(1 - spread, 1 + spread))


class Tablet(Page):
    """It tells `record` what each request and move was, how long it took, and if it was refused."""

    def __init__(self, school, record, lobby):
        super().__init__(school)
        self.headers, self.record, self.lobby = dict(CHROMIUM), record, lobby
        self.at_lobby, self.pictures = f"/api/lobbies/{lobby}", 0
        self.lines, self.polls = [], []

    async def request(self, method, target, body=b"", **headers):
        began, answer = monotonic(), await super().request(method, target, body, **headers)
        kind = "request" if target.startswith("/api/") else "file"
        self.record(kind, monotonic() - began, answer.status >= 400)
        return answer

    async def command(self, line, kind, **fields):
        began, answer = monotonic(), await line.ask(**fields)
        self.record(kind, monotonic() - began, answer["type"] == "error")

    async def open(self, path):
        self.lines.append(line := await super().open(path))
        return line

    async def connect(self, path, type="hello", **fields):
        """From opening a socket to the answer to its first message counts as one request."""
        began, line = monotonic(), await self.open(path)
        answer = await line.ask(type, secret=self.secret, **fields)
        self.record("request", monotonic() - began, answer["type"] == "error")
        return line

    async def attend(self, **fields):
        line = await self.connect(f"/ws/lobbies/{self.lobby}", "attend", knock=True, **fields)
        await line.until(lambda: "lobby" in line.last)
        return line

    async def read(self, *targets):
        return await asyncio.gather(*(self.json("GET", target) for target in targets))

    async def sync(self, *secrets):
        await self.json("POST", "/api/browser/people", {"secrets": secrets})

    async def show_pictures(self, more):
        """Each emoji is a file."""
        self.pictures += more
        await self.fetch(files("[12]*.svg")[: self.pictures])

    def keep_up(self, work):
        """Until the page is left."""
        self.school.in_background(work)
        self.polls.append(self.school.tasks[-1])

    def poll(self, target, version=lambda: None, delay=0, pause=None):
        """As the page's `usePolled`. `version` reads the latest socket."""

        async def keep_polling():
            with suppress(ConnectionError):
                while True:
                    known = version()
                    # Cancelling a request would leave its answer in the connection.
                    await asyncio.shield(self.get(target))
                    with suppress(TimeoutError):
                        async with asyncio.timeout(pause):
                            await changed(known)
                            await asyncio.sleep(delay)

        async def changed(known):
            while version() == known:
                with suppress(TimeoutError):
                    await line.until(lambda: version() != known)

        line = self.lines[-1]
        self.keep_up(keep_polling())

    async def leave_page(self):
        lines, polls, self.lines, self.polls = self.lines, self.polls, [], []
        for poll in polls:
            poll.cancel()
        await asyncio.gather(*(line.socket.close() for line in lines))


class Pupil(Tablet):
    def __init__(self, school, record, lobby, card, thought):
        super().__init__(school, record, lobby)
        self.card, self.thought, self.door_pass = card, thought, ""
        self.passed_at = 0

    async def ask_for_animals(self):
        """A tablet that has a pass to the door sends no secret."""
        if self.door_pass and monotonic() - self.passed_at < PASS_FRESH_SECONDS:
            return
        path, secret = f"{self.at_lobby}/animals", "" if self.door_pass else self.secret
        answer = await self.request(
            "GET", path, Shutbox_Secret=secret, Shutbox_Door_Pass=self.door_pass
        )
        self.door_pass, self.passed_at = answer.json()["door_pass"], monotonic()

    async def scan_card(self):
        """Returns the lobby's socket."""
        guest, key = self.secret, {"key": self.card["key"]}
        await self.load("/me")
        await self.fetch(files("en.me-*.js", "nunito-latin-wght-*.woff2"))
        await self.sync()
        await self.json("POST", "/api/me/cards", key)
        await self.sync(guest)
        self.secret = new_secret()
        self.me = await self.json("POST", "/api/me/devices", key)
        await self.sync(guest, self.secret)
        await asyncio.gather(self.read(own_record(), self.at_lobby), self.ask_for_animals())
        line = await self.open_the_lobby()
        await self.show_pictures(7)
        return line

    async def open_the_lobby(self):
        await self.leave_page()
        line, _ = await asyncio.gather(self.attend(), self.ask_for_animals())
        await self.read(f"{self.at_lobby}/challenges", own_record())
        return line

    async def answer_the_call(self, line):
        party = (await line.until(lambda: line.last["lobby"]["call"]))["code"]
        await self.leave_page()
        self.seat = await self.connect(f"/ws/parties/{party}")
        named = {"name": self.me["name"], "picture": self.me["picture"]}
        await asyncio.gather(
            self.ask_for_animals(),
            self.get(f"{self.at_lobby}/door"),
            self.command(
                self.seat, "request", type="sit", entropy=random.randbytes(16).hex(), **named
            ),
            self.attend(game=party),
            self.show_pictures(3),
        )

    async def play(self, line):
        while (move := await line.until(lambda: line.is_over() or line.move())) is not True:
            turn = line.last["turn"]["turn"]
            if turn["moves"]:
                move["tiles"] = random.choice(turn["moves"])
                await about(self.thought)
                if random.random() < WRONG_SHARE:
                    tried = {"step": turn["step"], "tiles": wrong_pick(turn)}
                    await self.command(line, "move", type="tried", **tried)
            else:
                await about(GLANCE_SECONDS)
            await self.command(line, "move", **move)

    async def play_the_party(self):
        await self.seat.until(lambda: self.seat.table["phase"] == "playing")
        await asyncio.gather(self.play(self.seat), self.show_pictures(5))
        await self.show_pictures(6)

    async def go_home(self):
        """From now on the tablet has an address of its own."""
        await self.leave_page()
        while self._idle:
            self._idle.pop()[1].close()
        self.source = str(next(_homes))

    async def do_homework(self, code):
        async def race(size):
            def rolls_answered():
                return (line.table["step"] - (line.table["stage"] == "close")) // 2

            known, box = 0, None
            while not line.is_over():
                await line.until(lambda known=known: rolls_answered() != known or line.is_over())
                known = rolls_answered()
                if size or box != line.table["round"]:
                    box = line.table["round"]
                    size = (await self.json("GET", f"/api/parties/{go}/race"))["size"]

        path, door = f"/api/challenges/{code}", f"{self.at_lobby}/door"
        await self.open_the_lobby()
        await about(GLANCE_SECONDS)
        await self.leave_page()
        await self.fetch(files("en.challenge-*.js"))
        challenge, _ = await self.read(path, f"{path}/own")
        await asyncio.gather(
            self.get(door),
            self.ask_for_animals(),
            self.attend(),
            self.show_pictures(3),
        )
        await about(GLANCE_SECONDS)
        body = {"name": self.me["name"], "paced": True}
        go = (await self.json("POST", f"{path}/goes", body))["code"]
        line = await self.connect(f"/ws/parties/{go}")
        await self.command(line, "move", **await line.until(line.move))
        await asyncio.gather(self.play(line), race(challenge["finished"]))
        await asyncio.sleep(BOX_ENDS_SECONDS)
        await self.get(f"{path}/own")
        challenge, *_ = await self.read(path, f"/api/parties/{go}", door)
        await self.json("PUT", f"/api/me/challenges/{code}")
        self.keep_up(self.follow_standings(challenge))

    async def follow_standings(self, challenge):
        def leaders_of(challenge):
            return [row["player"] for row in challenge["players"][:2]]

        path = f"/api/challenges/{challenge['code']}"
        while True:
            await about(20 if challenge["begun"] > challenge["finished"] else 30, spread=1 / 4)
            last, challenge = challenge, await self.json("GET", path)
            if leaders_of(challenge) != leaders_of(last):
                await self.get(f"{path}/own")
                challenge = await self.json("GET", path)
            if challenge["finished"] != last["finished"]:
                await self.json("PUT", f"/api/me/challenges/{challenge['code']}")


class Teacher(Tablet):
    async def open_the_desk(self):
        def revision():
            return line.last["lobby"]["revision"]

        def crowd():
            return revision(), line.last["here"]["people"], line.last["lobby"]["parties"]

        await self.leave_page()
        await self.load(f"/l/{self.lobby}/host")
        await self.fetch(files("desk-*.js", "desk-*.css", "en.desk-*.js"))
        await self.sync(self.secret)
        line = await self.attend()
        self.poll(self.at_lobby, revision)
        self.poll(f"{self.at_lobby}/undo", revision)
        self.poll(f"{self.at_lobby}/challenges", revision, pause=15)
        self.poll(f"{self.at_lobby}/people", crowd, delay=0.2, pause=10)
        self.poll(f"{self.at_lobby}/roster", crowd, delay=0.25, pause=5)

    async def call_a_party(self, rounds):
        body = {"lobby": self.lobby, "rules": {"rounds": rounds}}
        party = (await self.json("POST", "/api/parties", body))["code"]
        await self.json("POST", f"{self.at_lobby}/calls", {"code": party, "once": True})
        await self.leave_page()
        screen = await self.connect(f"/ws/parties/{party}?screen")
        await self.json("PUT", f"/api/me/places/{party}")
        return screen

    async def read_the_report(self, party):
        await self.leave_page()
        report = await self.json("GET", f"/api/parties/{party}/report")
        await self.attend(game=party)
        await self.read(
            f"/api/parties/{party}", f"{self.at_lobby}/lessons", f"{self.at_lobby}/members"
        )
        return report


class Class:
    """`arrivals` are the seconds within which all scan their cards, or open their homework."""

    def __init__(self, teacher, pupils, arrivals):
        self.teacher, self.pupils, self.arrivals = teacher, pupils, arrivals

    @classmethod
    async def enrolled(cls, school, visitors, record, name, arrivals, thought):
        """That was on an earlier day, so it is not charged to the school's address."""
        room, teacher = Classroom(visitors, school.server, name), Teacher(school, record, name)
        room.owner = teacher.secret
        await visitors.http.put(
            f"{school.server.url}/api/me", headers={"Shutbox-Secret": room.owner}, json={}
        )
        cards = await room.enrol(*(f"Child {number}" for number in range(CLASS_SIZE)))
        return cls(teacher, [Pupil(school, record, name, it, thought) for it in cards], arrivals)

    async def everyone(self, work, *each, within=0):
        async def in_time(pupil, *arguments):
            await asyncio.sleep(random.uniform(0, within))
            return await work(pupil, *arguments)

        return await asyncio.gather(*map(in_time, self.pupils, *each))

    async def lesson(self, rounds):
        teacher = self.teacher
        await teacher.open_the_desk()
        await teacher.json("PUT", f"{teacher.at_lobby}/lesson", {})
        lines = await self.everyone(Pupil.scan_card, within=self.arrivals)
        await about(5)
        screen, _ = await asyncio.gather(
            teacher.call_a_party(rounds), self.everyone(Pupil.answer_the_call, lines)
        )
        await about(5)
        await teacher.command(screen, "request", type="start")
        await self.everyone(Pupil.play_the_party)
        report = await teacher.read_the_report(screen.table["code"])
        assert len(report["players"]) == CLASS_SIZE

    async def homework(self, at_school):
        teacher = self.teacher
        if not at_school:
            await self.everyone(Pupil.go_home, within=5)
        await teacher.open_the_desk()
        await about(5)
        body = {"lobby": teacher.lobby, "rules": {"rounds": 3}}
        code = (await teacher.json("POST", "/api/challenges", body))["code"]
        teacher.poll(f"/api/challenges/{code}/members", pause=10)
        await self.everyone(Pupil.do_homework, [code] * CLASS_SIZE, within=self.arrivals)
        assert (await teacher.json("GET", f"/api/challenges/{code}"))["finished"] == CLASS_SIZE
