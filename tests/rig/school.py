"""A school of 600 on one address. Each pupil asks for what Chromium's page does."""

import asyncio
import re
from contextlib import AsyncExitStack, suppress
from functools import cache
from time import monotonic

from websockets.exceptions import ConnectionClosed

from shutbox.locales import STATIC
from tests.rig.bare import Device

# Only so that the school's own address, which is on loopback here, is not taken for a proxy.
FLAGS = ("--trusted-proxies", "127.0.0.1")
CLASSES, CLASS_SIZE = 20, 30
CONNECTIONS_OF_A_BROWSER = 6
PING_SECONDS = 5
# The words that a lobby, a party or the daily box loads after the first.
LATER_WORDS = ("en.party", "en.later", "en.lobby")


@cache
def assets():
    """The scripts, styles and words of every bundle but the desk's, which only owners fetch."""
    page = (STATIC / "index.html").read_text().replace("{{browser_lang}}", "en")
    named = re.findall(r"assets/(?!desk-)([\w.-]+\.(?:js|css))", page)
    words = [file.name for name in LATER_WORDS for file in STATIC.glob(f"assets/{name}-*.js")]
    found = {*named, *words}
    assert len(found) >= 12
    return sorted(found)


class Page(Device):
    """A browser with an empty cache. Any refusal fails the test."""

    def __init__(self, school):
        super().__init__(school.server.port, source="127.0.0.2")
        self.headers = {"User-Agent": "Mozilla/5.0"}
        self.school, self.cached = school, set()
        school.push_async_exit(self)

    async def get(self, target):
        answer = await self.request("GET", target)
        assert answer.status == 200, (target, answer)

    async def load(self, path):
        await self.get(path)
        await self.fetch(assets())

    async def fetch(self, files):
        async def fetch_in_turn():
            for name in names:
                await self.get(f"/assets/{name}")

        names = iter([name for name in files if name not in self.cached])
        self.cached.update(files)
        await asyncio.gather(*(fetch_in_turn() for _ in range(CONNECTIONS_OF_A_BROWSER)))

    async def open(self, path):
        async def keep_pinging():
            with suppress(ConnectionClosed, ConnectionError):
                while True:
                    await asyncio.sleep(line.heard_at + PING_SECONDS - monotonic())
                    if monotonic() >= line.heard_at + PING_SECONDS:
                        await line.ask("ping")

        line = await super().open(path)
        self.school.lines.append(line)
        self.school.in_background(keep_pinging())
        return line

    async def be_kept(self):
        await self.json("PUT", "/api/me", {"name": "Player"})
        await self.json("POST", "/api/browser/people", {"secrets": [self.secret]})

    async def sign_in_another(self):
        """A second device, on which the key is mistyped once. Returns its person."""
        key, other = (await self.json("POST", "/api/me/keys", {}))["key"], Page(self.school)
        slip = await other.request("POST", "/api/me/devices", {"key": key[:-1]})
        assert slip.status == 403, slip
        return await other.json("POST", "/api/me/devices", {"key": key})

    async def attend(self, lobby, **fields):
        line = await self.open(f"/ws/lobbies/{lobby}")
        await line.do("attend", secret=self.secret, knock=True, **fields)
        await line.until(lambda: "lobby" in line.last)
        return line

    async def come_in(self, lobby, code, path=""):
        """Open a lobby's link. The standings are fetched at every change, with no spreading."""

        async def follow():
            revision = None
            with suppress(ConnectionError):
                while True:
                    await line.until(lambda known=revision: line.last["lobby"]["revision"] != known)
                    revision = line.last["lobby"]["revision"]
                    await self.get(f"/api/lobbies/{lobby}/standings?")
                    self.standings_at = revision

        await self.load(f"/l/{lobby}{path}")
        await self.be_kept()
        await self.json("POST", f"/api/lobbies/{lobby}/members", {"code": code})
        line, self.standings_at = await self.attend(lobby), None
        self.school.in_background(follow())
        return line

    async def see_the_end(self, party):
        for path in ("/review", "", "/history?after=0"):
            await self.get(f"/api/parties/{party}{path}")


class School(AsyncExitStack):
    def __init__(self, server):
        super().__init__()
        self.server, self.lines, self.tasks = server, [], []

    def in_background(self, work):
        self.tasks.append(asyncio.create_task(work))

    async def stop(self):
        """Any failure of a page is raised."""
        for task in self.tasks:
            task.cancel()
        ends = await asyncio.gather(*self.tasks, return_exceptions=True)
        assert [end for end in ends if isinstance(end, Exception)] == []

    async def finish(self):
        """Any refusal is raised too."""
        await self.stop()
        assert [error for line in self.lines for error in line.errors] == []
        assert 'code="rate_limited"' not in self.server.metrics_text()
        for name in ("process_cpu_seconds", "shutbox_charged_seconds", "shutbox_held_seconds"):
            print(name, round(self.server.metric(f"{name}_total"), 1))


async def claim(teacher, lobby):
    settings = {"names": "made_up", "turn_seconds": 0}
    return (await teacher.json("PUT", f"/api/lobbies/{lobby}", settings))["code"]


async def open_party(teacher, lobby):
    options = {"lobby": lobby, "rules": {"rounds": 1}, "turn_seconds": 0}
    party = (await teacher.json("POST", "/api/parties", options))["code"]
    return party, await teacher.enter(f"/ws/parties/{party}?screen")
