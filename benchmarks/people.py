"""What it costs to keep people: a party's end, one result, and the bytes in the store."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta
from random import Random
from typing import Any, NamedTuple

from msgspec import convert
from msgspec.structs import replace

from benchmarks import veterans
from benchmarks.figures import Figures, command
from benchmarks.systems import cpu_seconds
from shutbox.people.pointers import key_code
from shutbox.people.rules.history import MAX_RIVALS
from shutbox.people.rules.state import Person
from shutbox.room_codes import person_code
from shutbox.store import store_at
from shutbox.store.contracts import Store
from shutbox.web.callers import player_of
from shutbox_protocol import new_secret
from shutbox_protocol.parties.party import MAX_PLAYERS
from shutbox_protocol.rules import Rules
from tests.rig.bare import Device, Line
from tests.rig.processes import eventually, shutbox
from tests.store.writes import sizes_in

CLASS_SIZE = 28
GAMES_WEIGHED = 100
DAYS_OPEN = 6  # of the daily box, in any time zone
AFTERMATH_SECONDS = 0.5
RULES = [
    {"tiles": tiles, "rounds": rounds} | more
    for tiles in (9, 12)
    for rounds, more in ((1, {}), (2, {}), (1, {"scoring": "count"}), (1, {"split": "single"}))
] + [{"start": "low", "rounds": 1}, {"start": "odd", "rounds": 1, "two_at_most": True}]


class Site(NamedTuple):
    server: Any
    redis: Any
    store: Store
    devices: AsyncExitStack

    def device(self, secret: str | None = None) -> Any:
        self.devices.push_async_exit(device := Device(self.server.port, secret=secret))
        return device

    async def bytes_for_people(self) -> list[int]:
        """For each room of a person, a device or a key."""
        theirs = (person_code(""), key_code(""))
        sizes = await sizes_in(self.store)
        rooms = {code: size for code, size in sizes.items() if code.startswith(theirs)}
        if not self.redis:
            return list(rooms.values())
        return [self.redis.call("MEMORY USAGE", f"shutbox:t:{it}", "SAMPLES", 0) for it in rooms]


class Ending(NamedTuple):
    cpu_seconds: float  # the server's, from the party's last answers on
    began_at: float
    recorded_at: float


def _after(games: int) -> Person:
    draft = veterans.newcomer(player_of(new_secret()))
    rivals = [player_of(new_secret()) for _ in range(MAX_RIVALS)]
    veterans.add_matches(draft, games, [convert(each, Rules) for each in RULES], rivals)
    return draft.state


async def _end_a_party(site: Site, games_before: int | None) -> Ending:
    """With None, nobody in it is kept."""
    host, devices = site.device(), [site.device() for _ in range(MAX_PLAYERS)]
    players = [player_of(device.secret) for device in devices]
    if games_before is not None:
        person = await asyncio.to_thread(_after, games_before)
        (first,) = person.devices.values()
        people = (replace(person, player=it, devices={it: first}) for it in players)
        await veterans.put(site.server.store, people)
    options = {"rules": {"rounds": 1}, "turn_seconds": 0}
    path = "/ws/parties/" + (await host.json("POST", "/api/parties", options))["code"]
    lines = await asyncio.gather(*(device.enter(path, "Ada") for device in devices))
    await (await host.enter(path + "?screen")).do("start")
    codes = list(map(person_code, players))
    before = await site.store.rooms.tokens(codes)

    # All have the same dice and make the same choice, so all are asked together.
    while (moves := await asyncio.gather(*map(_next_move, lines)))[0] is not True:
        step, began_at, cpu = lines[0].table["step"], time.time(), _cpu_of(site)
        await asyncio.gather(*(_answer(*pair, step) for pair in zip(lines, moves, strict=True)))

    async def all_have_changed() -> bool:
        return not set(before).intersection(await site.store.rooms.tokens(codes))

    if games_before is not None:
        await eventually(all_have_changed, 60)
    recorded_at = time.time()
    await asyncio.sleep(AFTERMATH_SECONDS)
    ending = Ending(_cpu_of(site) - cpu, began_at, recorded_at)
    if games_before is not None:
        for device in devices:
            assert (await device.json("GET", "/api/me"))["played"] == games_before + 1
    for device in (host, *devices):
        await device.aclose()
    return ending


async def _next_move(line: Line) -> Any:
    """True once the game is over."""
    return await line.until(lambda: line.is_over() or line.move())


async def _answer(line: Line, move: dict[str, Any], step: int) -> None:
    await line.do(**move)
    await line.until(lambda: line.is_over() or line.table["step"] > step)


def _cpu_of(site: Site) -> float:
    return cpu_seconds([site.server.process.pid])


async def party_of_200(site: Site) -> Figures:
    """Another table plays meanwhile. Both figures count from the party's last answers."""
    moves: list[tuple[float, float]] = []  # when each was sent, and answered

    async def play_beside() -> None:
        while True:
            (line,) = await _start([site.device()], "tables", {"rounds": 20})
            while (move := await _next_move(line)) is not True:
                sent_at = time.time()
                await line.do(**move)
                moves.append((sent_at, time.time()))
                await asyncio.sleep(0.01)

    figures: Figures = {}
    async with asyncio.TaskGroup() as group:
        playing = group.create_task(play_beside())
        for name, games in (("nobody kept", None), ("new", 0), ("10,000 games each", 9999)):
            _, began, recorded = await _end_a_party(site, games)
            waits = (until - at for at, until in moves if until >= began and at <= recorded)
            if games is not None:
                figures[f"A party of 200, {name}: ms until in all"] = 1000 * (recorded - began)
            figures[f"A party of 200, {name}: another's worst wait, ms"] = 1000 * max(waits)
        playing.cancel()
    return figures


async def one_result(site: Site) -> Figures:
    """What a party's end costs the server with kept people, less what it costs with none."""
    await _end_a_party(site, 0)  # A new process is slower.
    with_none, figures = (await _end_a_party(site, None)).cpu_seconds, {}
    for number in (10, 500, 10_000):  # Every list is full by the 500th.
        seconds = (await _end_a_party(site, number - 1)).cpu_seconds - with_none
        figures[f"µs for a person's {number:,}th result"] = 1e6 * seconds / MAX_PLAYERS
    return figures


async def _start(devices: Sequence[Any], kind: str, rules: dict[str, Any]) -> list[Line]:
    made = await devices[0].json("POST", f"/api/{kind}", {"rules": rules, "turn_seconds": 0})
    path = f"/ws/{kind}/{made['code']}"
    lines = await asyncio.gather(*(it.enter(path, "Alexandra") for it in devices))
    await lines[0].do("start")
    return lines


async def _play_out(lines: Sequence[Line]) -> None:
    await asyncio.gather(*(line.play_out() for line in lines))
    await asyncio.gather(*(line.socket.close() for line in lines))


async def _weigh(site: Site, size: int) -> float:
    """Each has two devices and a lasting key. They play goes, tables of four, and parties."""
    people, luck = [site.device() for _ in range(size)], Random(0)
    for person in people:
        await person.json("PUT", "/api/me", {"name": "Alexandra"})
        key = (await person.json("POST", "/api/me/keys", {"lasting": True}))["key"]
        await site.device().json("POST", "/api/me/devices", {"key": key})

    async def go(person: Any, days_ago: int) -> list[Line]:
        date = datetime.now(UTC).date() - timedelta(days=days_ago)
        code = (await person.json("POST", f"/api/daily/{date}", {}))["code"]
        return [await person.enter(f"/ws/parties/{code}")]

    for number in range(GAMES_WEIGHED):
        rules, mixed = luck.choice(RULES), luck.sample(people, size)
        if number < DAYS_OPEN:
            games = [go(person, number) for person in people]
        elif number % 2:
            games = [_start(mixed[at : at + 4], "tables", rules) for at in range(0, size, 4)]
        else:
            games = [_start(mixed, "parties", rules)]
        await asyncio.gather(*map(_play_out, await asyncio.gather(*games)))

    async def all_are_counted() -> bool:
        return {(await it.json("GET", "/api/me"))["played"] for it in people} == {GAMES_WEIGHED}

    await eventually(all_are_counted)
    return sum(await site.bytes_for_people()) / size


async def alone(site: Site) -> Figures:
    return {"Bytes for 100 games, alone": await _weigh(site, 1)}


async def in_a_class(site: Site) -> Figures:
    return {f"Bytes for 100 games, in a class of {CLASS_SIZE}": await _weigh(site, CLASS_SIZE)}


async def passers_by(site: Site) -> Figures:
    """Someone looks at all there is, while a bot plays. Then there is a load of each kind."""
    host, looker, url = site.device(), site.device(), site.server.url
    code = (await host.json("POST", "/api/tables", {"rules": {"rounds": 1}}))["code"]
    for path in ("/", "/me", "/api/me", "/api/lobbies/main", f"/api/tables/{code}"):
        await looker.request("GET", path)
    await looker.json("POST", "/api/browser/people", {"secrets": [looker.secret]})
    await looker.enter(f"/ws/tables/{code}")
    line = await host.enter(f"/ws/tables/{code}", "Ada")
    bot = asyncio.create_task(asyncio.to_thread(shutbox, "bot", f"{url}/t/{code}", "--pause", 0))
    await line.until(lambda: line.table["seats"][1])
    await line.do("start")
    await line.play_out()
    runs = [await bot]
    for flags in (("--tables", 2, "--rate", 0), ("--party", 20, "--spread", 0)):
        runs.append(await asyncio.to_thread(shutbox, "load", url, "--seconds", 2, *flags))
    assert not any(run.returncode for run in runs), runs
    return {"Rooms kept for lookers, a bot and loads": len(await site.bytes_for_people())}


Work = Callable[[Site], Awaitable[Figures]]

WORKS: dict[str, Work] = {
    "party": party_of_200,
    "result": one_result,
    "alone": alone,
    "class": in_a_class,
    "passers-by": passers_by,
}


async def measure(work: Work, server: Any, redis: Any) -> Figures:
    async with AsyncExitStack() as stack:
        await (store := store_at(server.store, veterans.DAY_MS)).open(serving=False)
        stack.push_async_callback(store.close)
        return await work(Site(server, redis, store, stack))


if __name__ == "__main__":
    command(__doc__, WORKS, measure, usual_repeats=1)()
