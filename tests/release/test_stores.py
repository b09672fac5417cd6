"""What the release stored opens whole and plays on, in every phase."""

import asyncio

import pytest

from tests.release import dump
from tests.release.dump import secret_of
from tests.rig.processes import eventually
from tests.rig.rulebook import check_match, fold


class Upgraded:
    """Today's server, on the store that the release left."""

    def __init__(self, server, visitors, saved):
        self.server, self.visitors, self.saved = server, visitors, saved
        self.codes = saved["codes"]

    async def open(self, table, player):
        return await self.visitors.watch(self.server, self.codes[table], secret_of(player))

    async def history(self, table):
        history = await self.visitors.history(self.server, self.codes[table])
        released = self.saved["histories"][table]
        assert history[: len(released)] == released
        return history

    async def finish(self, table, *wires):
        await asyncio.gather(*(wire.play_out() for wire in wires))
        check_match(await self.history(table))

    async def timed_moves(self, table):
        events = (event for update in await self.history(table) for event in update["events"])
        return {event["by"] for event in events if "by" in event} - {"player"}


def as_released(value, released):
    """Without the fields that have been added since."""
    if isinstance(released, dict):
        return {name: as_released(value[name], old) for name, old in released.items()}
    if isinstance(released, list):
        return [as_released(*pair) for pair in zip(value, released, strict=True)]
    return pytest.approx(value) if isinstance(value, float) else value


@pytest.fixture
def upgraded(store_url, request, serve, visitors):
    saved = dump.load(store_url.partition(":")[0])
    if store_url.startswith("redis"):
        dump.restore_redis(request.getfixturevalue("redis"), saved["store"])
    else:
        dump.restore_sqlite(store_url, saved["store"])
    flags = ("--no-rate-limits", "--bot-pause", 0, *dump.KEEP_FOR_EVER)
    return Upgraded(serve(*flags, store=store_url), visitors, saved)


async def test_every_table_opens_whole_with_the_defaults_of_what_is_newer(upgraded, visitors):
    _, fresh = await visitors.table(upgraded.server)
    for name, code in upgraded.codes.items():
        state = await visitors.state(upgraded.server, code)
        old = fold((await upgraded.history(name))[: state["seq"]])
        assert state["seq"] >= len(upgraded.saved["histories"][name])
        assert state["table"] == fresh.table | old | {"rules": fresh.table["rules"] | old["rules"]}


async def test_waiting_tables_keep_their_host_their_bans_and_their_lobby(upgraded, visitors):
    assert await (await upgraded.open("waiting", "cy")).ask("sit", name="Cy") == "not_allowed"
    lobby = await visitors.connect(upgraded.server, "/ws/lobbies/club")

    def listed():
        return {row["title"]: row["phase"] for row in lobby.last("lobby").get("tables", [])}

    for name in ("waiting", "listed"):
        ada, bo = [await upgraded.open(name, player) for player in ("ada", "bo")]
        if name == "listed":
            await lobby.until(lambda: listed().get("listed") == "waiting")
        assert await bo.ask("start") == "not_allowed"
        await ada.do("start")
        if name == "listed":
            await lobby.until(lambda: listed().get("listed") == "playing")
        await upgraded.finish(name, ada, bo)
    await lobby.until(lambda: "listed" not in listed())


async def test_quick_play_frees_the_seat_that_was_held_and_fills_the_same_table(upgraded, visitors):
    wires = [await upgraded.open("quick", "ada")]
    await wires[0].until(lambda: wires[0].table["seats"][1] is None)
    for name in ("cy", "di", "ed"):
        found = await visitors.post(upgraded.server, "/api/lobbies/club/quick", secret_of(name))
        assert found.json()["code"] == upgraded.codes["quick"]
        wires.append(await visitors.sit(upgraded.server, upgraded.codes["quick"], secret_of(name)))
    await upgraded.finish("quick", *wires)


async def test_matches_play_on_and_bots_move_with_nobody_there_and_a_clock_starts_again(upgraded):
    async def clock_was_reset():
        deadline = fold(await upgraded.history("clock"))["turn"]["deadline"]
        return deadline != fold(upgraded.saved["histories"]["clock"])["turn"]["deadline"]

    await eventually(clock_was_reset)
    await eventually(lambda: upgraded.timed_moves("bots"))
    for name in ("playing", "clock"):
        await upgraded.finish(name, *[await upgraded.open(name, each) for each in ("ada", "bo")])
    await upgraded.finish("bots", await upgraded.open("bots", "ada"))
    assert not await upgraded.timed_moves("clock")
    assert await upgraded.timed_moves("bots") == {"bot", "stand_in"}


async def test_finished_matches_keep_their_review_and_lead_to_one_rematch(upgraded, visitors):
    server, codes = upgraded.server, upgraded.codes
    review = await visitors.get(server, f"/api/tables/{codes['finished']}/review")
    assert as_released(review.json(), upgraded.saved["review"]) == upgraded.saved["review"]
    for name in ("finished", "rematched"):
        ada = await upgraded.open(name, "ada")
        await ada.do("rematch")
        code = ada.table["next"]
        assert (code == codes["rematch"]) == (name == "rematched")
        wires = [await visitors.sit(server, code, secret_of(each)) for each in ("ada", "bo")]
        await wires[0].do("start")
        await asyncio.gather(*(wire.play_out() for wire in wires))
        check_match(await visitors.history(server, code))
