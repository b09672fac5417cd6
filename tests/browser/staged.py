"""Shows the page a position that real dice would rarely reach.

The server has no way to fix its dice, so here the test speaks on the page's socket in its place.
"""

import asyncio

import msgpack
import msgspec
from playwright.async_api import expect

from shutbox.tables.rules.rounds import ranking_of
from shutbox_protocol.rules import Rules
from shutbox_protocol.table import Table

RULES = {
    "tiles": 9,
    "one_die": "high_closed",
    "split": "any",
    "scoring": "sum",
    "goal": "lowest_total",
    "rounds": 5,
    "shut_wins_round": True,
}

# The server has no such table, so what the page asks about it is never answered.
KEEP_LOADING = """{
    const ask = fetch;
    fetch = (url, how) => (url.includes("BCDF2345") ? new Promise(() => {}) : ask(url, how));
}"""


def turn(**fields):
    return {
        "step": 7,
        "round": 1,
        "seat": 0,
        "open": list(range(1, 10)),
        "dice": None,
        "can_roll": [] if fields.get("dice") else [2],
        "moves": [],
        "deadline": None,
        **fields,
    }


def rolled(*dice):
    return {"type": "rolled", "seat": 0, "step": 7, "dice": dice, "by": "player"}


def closed(*tiles):
    return {"type": "closed", "seat": 0, "step": 7, "tiles": tiles, "by": "player"}


def standing(total=0, rounds_won=0, shuts=0):
    return {"total": total, "rounds_won": rounds_won, "shuts": shuts}


def table(names=("Ada", "Ben"), rules=None, **fields):
    return {
        "code": "BCDF2345",
        "title": "Friday night",
        "host": "p0",
        "lobby": None,
        "rules": msgspec.to_builtins(Rules()) | (rules or {}),
        "turn_seconds": 0,
        "coach": False,
        "quick": False,
        "starts_at": None,
        "removed": [],
        "phase": "playing",
        "seats": [
            {"player": f"p{seat}", "name": name, "bot": None, "away": False}
            for seat, name in enumerate(names)
        ],
        "turn": turn(),
        "last_turn": None,
        "round": 1,
        "scores": [[None for _ in names]],
        "standings": [standing() for _ in names],
        "winners": [],
        "commitment": "00" * 32,
        "salt": "",
        "seed": None,
        "next": None,
        **fields,
    }


def ranking(table):
    if table["phase"] != "finished":
        return None
    seated = table | {"standings": table["standings"][: len(table["seats"])]}
    return msgspec.to_builtins(ranking_of(msgspec.convert(seated, Table)))


class Stage:
    """The page sits in the first seat of `table`."""

    def __init__(self, table):
        self.table = table
        self.seq = 1
        self.now = 0
        self.commands = []
        self._commanded = asyncio.Event()

    async def show(self, person, url):
        await person.page.route_web_socket("**/ws/tables/*", self._accept)
        await person.page.add_init_script(KEEP_LOADING)
        await person.page.goto(f"{url}/t/{self.table['code']}")
        await expect(person.page.locator(".headline h2, .waiting-room")).to_be_visible()
        return self

    async def heard(self, type):
        """Wait for a command of this type, and give the types of all that have come."""
        async with asyncio.timeout(15):
            while type not in (types := [command["type"] for command in self.commands]):
                self._commanded.clear()
                await self._commanded.wait()
        return types

    def update(self, events, **changes):
        self.seq += 1
        self.say(type="update", seq=self.seq, events=events, changes=changes)
        if changes.get("phase") == "finished":
            self._offer(self.table | changes)

    def snapshot(self, table):
        self.table = table
        self.say(type="snapshot", seq=self.seq, table=table, you="p0", now=self.now)
        self._offer(table)

    def _offer(self, table):
        commands = ["leave", "rematch", "react"]
        others = [] if table["phase"] == "finished" else list(range(1, len(table["seats"])))
        if any(seat and seat["bot"] for seat in table["seats"]):
            commands.append("hurry_bots")
        self.say(
            type="offers",
            commands=commands,
            stand_in=[],
            hurry=[],
            kick=others,
            free=[],
            ranking=ranking(table),
        )

    def say(self, **message):
        self._socket.send(msgpack.packb(message))

    def _accept(self, socket):
        self._socket = socket
        socket.on_message(self._answer)

    def _answer(self, frame):
        command = msgpack.unpackb(frame)
        if command["type"] == "hello":
            self.snapshot(self.table)
        elif command["type"] == "ping":
            self.say(type="pong", now=self.now)
        else:
            self.commands.append(command)
            self._commanded.set()


def partygoer(name, place, total, **fields):
    return {
        "player": f"p-{name}",
        "name": name,
        "picture": None,
        "away": False,
        "scores": [total],
        "total": total,
        "shuts": 0,
        "place": place,
        "status": "out",
        "open": [],
        "dice": None,
        "score": None,
        **fields,
    }


async def show_podium(person, url, players, rounds=1, tie_break=None):
    """The big screen of a party that these players finished after its first round."""
    outline = {
        "code": "BCDF2345",
        "title": "Quiz night",
        "cohosts": [],
        "rules": RULES | {"rounds": rounds},
        "next": None,
    }
    winners = [seat for seat, player in enumerate(players) if player["place"] == 1]
    scene = {"phase": "finished", "round": 1, "split": [], "players": players, "winners": winners}
    if rounds > 1:
        scene |= {"early_end": "ended_early", "rounds_ended": 1}
    leaders = {"leaders": [], "tie_break": tie_break}

    def accept(socket):
        def greet(_frame):
            socket.send(msgpack.packb({"type": "outline", "party": outline}))
            socket.send(msgpack.packb({"type": "view", "party": scene, "now": 0}))
            socket.send(msgpack.packb({"type": "leaders", **leaders}))

        socket.on_message(greet)

    await person.page.route_web_socket("**/ws/parties/*", accept)
    await person.page.goto(f"{url}/p/BCDF2345/screen")
    await expect(person.page.locator(".podium")).to_be_visible()


async def stop_time(person):
    """From now on, time passes on this page only when the test says so.

    Let less than 4 seconds pass between two messages. A longer run of the clock can outrun the
    answer to a ping, and the page then drops its socket.
    """
    await expect(person.page.locator("[data-fresh]")).to_have_count(0)
    await person.page.clock.install(time=0)
    await person.page.clock.pause_at(1000)
