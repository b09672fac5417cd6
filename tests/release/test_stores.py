"""What earlier commits stored opens whole and plays on, in every phase.

One server takes all the checks of a dump, since starting it is most of the cost.
"""

import asyncio
import json
import sys
from datetime import timedelta

import pytest

from shutbox.web.callers import player_of
from tests.release import dump, rooms
from tests.release.dump import secret_of
from tests.rig.admins import admin_of
from tests.rig.checkouts import FIRST_RELEASE, LAYOUT_4, RELEASE
from tests.rig.club import Club, reason_of
from tests.rig.party_rulebook import check_party
from tests.rig.processes import eventually, shutbox
from tests.rig.redis_sets import Cluster
from tests.rig.rulebook import check_match, fold

NO_RACE = {"size": 0, "round": 0, "number": 0, "step": None, "split": [], "racers": []}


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
def upgrade(tmp_path, request, serve, visitors):
    def serve_dump(commit, name, **options):
        saved = dump.load(commit, name)
        if name == "sqlite":
            dump.restore_sqlite(url := f"sqlite:///{tmp_path / 'store.db'}", saved["store"])
        elif name == "redis":
            url = (redis := request.getfixturevalue("redis")).url
            dump.restore_redis(redis, saved["store"])
        else:
            url = (cluster := request.getfixturevalue("cluster")).url
            dump.restore_redis(cluster.nodes[0], saved["store"])
        flags = ("--no-rate-limits", "--bot-pause", 0, *dump.KEEP_FOR_EVER)
        return Upgraded(serve(*flags, store=url, **options), visitors, saved)

    return serve_dump


@pytest.fixture
def cluster(tmp_path):
    with Cluster(tmp_path / "cluster", primaries=1, down_after_ms=600_000) as made:
        yield made


@pytest.mark.slow  # It waits for quick play to free a held seat.
@pytest.mark.parametrize("name", ["sqlite", "redis"])
async def test_the_first_releases_tables_open_whole_and_play_on(name, upgrade, visitors):
    upgraded = upgrade(FIRST_RELEASE, name)
    await asyncio.gather(
        tables_play_on(upgraded, visitors),
        quick_play_frees_the_seat_that_was_held_and_fills_the_same_table(upgraded, visitors),
    )


@pytest.mark.parametrize(
    ("commit", "name"),
    [
        *((RELEASE, name) for name in ("sqlite", "redis", "cluster")),
        *(pytest.param(LAYOUT_4, name, marks=pytest.mark.slow) for name in ("sqlite", "redis")),
    ],
)
async def test_every_kind_of_room_opens_whole_and_plays_on(
    commit, name, upgrade, visitors, parties
):
    visitors.host_secret = secret_of("ada")
    soon_after = dump.starting_at(dump.RECORDED_AT + timedelta(minutes=4))
    upgraded = upgrade(commit, name, executable=(sys.executable, *soon_after))
    await the_server_answers_as_before(upgraded, visitors)
    await asyncio.gather(
        tables_play_on(upgraded, visitors),
        quick_play_goes_on_gathering(upgraded, visitors),
        parties_and_goes_play_on(upgraded, parties),
        a_day_counts_its_goes(upgraded, parties),
        lobbies_keep_their_people_and_their_league(upgraded, visitors),
    )
    await blocks_still_hold(upgraded, visitors)
    await an_admin_finds_it_all(upgraded, visitors)


def test_the_releases_transfers_trouble_no_command(tmp_path, redis):
    def succeed(*args):
        result = shutbox(*args)
        assert result.returncode == 0, result.stderr
        return result.stdout

    dump.restore_redis(redis, dump.load(RELEASE, "redis")["store"])
    assert len(redis.call("KEYS", "shutbox:t:X:*")) == len(rooms.TRANSFERS)
    restored, copied = (f"sqlite:///{tmp_path}/{name}.db" for name in ("restored", "copied"))
    succeed("backup", tmp_path / "backup", "--store", redis.url)
    assert "damaged" not in succeed("restore", tmp_path / "backup", "--store", restored)
    succeed("copy", redis.url, copied)
    for url in (restored, copied):
        listed = json.loads(succeed("list", "--json", "--store", url))
        assert {item["kind"] for item in listed} == {"table", "party", "lobby"}


async def tables_play_on(upgraded, visitors):
    await every_table_opens_whole_with_the_defaults_of_what_is_newer(upgraded, visitors)
    await asyncio.gather(
        waiting_tables_keep_their_host_their_bans_and_their_lobby(upgraded, visitors),
        matches_play_on_with_their_bots_and_their_clocks(upgraded),
        finished_matches_keep_their_review_and_lead_to_one_rematch(upgraded, visitors),
    )


async def every_table_opens_whole_with_the_defaults_of_what_is_newer(upgraded, visitors):
    _, fresh = await visitors.table(upgraded.server)
    for name, code in upgraded.codes.items():
        state = await visitors.state(upgraded.server, code)
        old = fold((await upgraded.history(name))[: state["seq"]])
        assert state["seq"] >= len(upgraded.saved["histories"][name])
        assert state["table"] == fresh.table | old | {"rules": fresh.table["rules"] | old["rules"]}


async def waiting_tables_keep_their_host_their_bans_and_their_lobby(upgraded, visitors):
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


async def quick_play_frees_the_seat_that_was_held_and_fills_the_same_table(upgraded, visitors):
    wires = [await upgraded.open("quick", "ada")]
    await wires[0].until(lambda: wires[0].table["seats"][1] is None)
    await fill_quick_table(upgraded, visitors, wires, "cy", "di", "ed")


async def quick_play_goes_on_gathering(upgraded, visitors):
    wires = [await upgraded.open("quick", "ada")]
    await fill_quick_table(upgraded, visitors, wires, "bo", "cy", "di")


async def fill_quick_table(upgraded, visitors, wires, *names):
    for name in names:
        found = await visitors.post(upgraded.server, "/api/lobbies/club/quick", secret_of(name))
        assert found.json()["code"] == upgraded.codes["quick"]
        wires.append(await visitors.sit(upgraded.server, upgraded.codes["quick"], secret_of(name)))
    await upgraded.finish("quick", *wires)


async def matches_play_on_with_their_bots_and_their_clocks(upgraded):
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


async def finished_matches_keep_their_review_and_lead_to_one_rematch(upgraded, visitors):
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


async def the_server_answers_as_before(upgraded, visitors):
    headers = {"Authorization": f"Bearer {secret_of('ada')}"}
    for path, before in upgraded.saved["answers"].items():
        answer = await visitors.http.get(upgraded.server.url + path, headers=headers)
        assert as_released(answer.json(), before) == before, path


async def parties_and_goes_play_on(upgraded, parties):
    server, codes = upgraded.server, upgraded.saved["parties"]

    async def watch(party, name, query=""):
        return await parties.watch(server, codes[party], secret_of(name), query)

    for name in ("troll", "newcomer"):
        assert await (await watch("waiting", name)).ask("sit", name=name) == "not_allowed"
    await (await watch("waiting", "di", "?screen")).do("start")
    await (await watch("paused", "ada", "?screen")).do("resume")
    for name in ("bo", "cy"):
        await parties.sit(server, codes["rematch"], secret_of(name))
    await (await watch("rematch", "ada", "?screen")).do("start")
    for party, code in codes.items():
        guests = [await watch(party, name) for name in (("bo",) if "go" in party else ("bo", "cy"))]
        await asyncio.gather(*(guest.play_out() for guest in guests))
        history, before = await parties.history(server, code), upgraded.saved["party_histories"]
        assert history[: len(before[party])] == before[party]
        check_party(history, await parties.state(server, code))
    for party in ("finished", "rematched"):
        await (await watch(party, "ada", "?screen")).do("rematch")
        following = (await parties.state(server, codes[party]))["next"]
        assert following and (following == codes["rematch"]) == (party == "rematched")


async def a_day_counts_its_goes(upgraded, parties):
    server, codes = upgraded.server, upgraded.saved["parties"]
    for day, go in ((rooms.YESTERDAY, "finished go"), (rooms.TODAY, "go")):
        assert (await rooms.open_go(server, parties, day, "bo"))[0] == codes[go]
    code, cy = await rooms.open_go(server, parties, rooms.YESTERDAY, "cy")
    await cy.play_out()
    goes = [await parties.state(server, each) for each in (code, codes["finished go"])]
    assert goes[0]["seed"] == goes[1]["seed"]

    async def are_counted():
        paths = (f"/api/daily/{day}" for day in (rooms.YESTERDAY, rooms.TODAY))
        days = [(await parties.visitors.get(server, path)).json() for path in paths]
        return [day["players"] for day in days] == [2, 1]

    await eventually(are_counted)
    # The release kept no go's moves, so its goes have no part in a race but their number.
    race = await race_of(server, parties.visitors, codes["go"], secret_of("bo"))
    assert race == NO_RACE
    race = await race_of(server, parties.visitors, code, cy.secret)
    assert (race["size"], race["round"], race["split"]) == (1, 3, [])


async def race_of(server, visitors, go, secret):
    url, headers = f"{server.url}/api/parties/{go}/race", {"Authorization": f"Bearer {secret}"}
    return (await visitors.http.get(url, headers=headers)).raise_for_status().json()


async def lobbies_keep_their_people_and_their_league(upgraded, visitors):
    server, saved = upgraded.server, upgraded.saved["lobby"]
    club, locked = Club(visitors, server, "room-4b"), Club(visitors, server, "staff")
    assert "Room 4B" in (await visitors.get(server, "/api/lobbies")).text
    await club.do("POST", "/owners", {"key": saved["invitation"]}, by=secret_of("flo"))
    owners = (await club.do("GET"))["owners"]
    assert owners == [player_of(secret_of(name)) for name in ("ada", "di", "flo")]
    body = {"lobby": club.name}
    refused = await visitors.post(server, "/api/tables", secret_of("troll"), json=body)
    assert reason_of(refused) == "banned"

    wires = [await visitors.watch(server, saved["match"], secret_of(n)) for n in ("bo", "cy")]
    await asyncio.gather(*(wire.play_out() for wire in wires))
    played = {
        row["player"]: row["played"] for row in (await club.counted(saved["match"]))["players"]
    }
    assert played.keys() == {wire.you for wire in wires} and played[wires[0].you] == 2

    settings = (await locked.do("GET", by=secret_of("bo")))["settings"]
    assert (settings["locked"], settings["names"]) == (True, "made_up")
    assert (await locked.ask("GET", by=secret_of("newcomer"))).status_code == 403


async def blocks_still_hold(upgraded, visitors):
    store = ("--store", upgraded.server.store)
    assert "Already blocked" in shutbox("block", "10.1.2.3", *store).stdout
    spammer = secret_of("spammer")
    assert json.loads(shutbox("blocks", "--json", *store).stdout)["players"] == [player_of(spammer)]
    refused = await visitors.post(upgraded.server, "/api/tables", spammer, json={"lobby": "main"})
    assert refused.status_code == 403


async def an_admin_finds_it_all(upgraded, visitors):
    admin, spammer = await admin_of(visitors, upgraded.server), player_of(secret_of("spammer"))
    found = await admin.do("GET", "/items", q="bo", everywhere=True)
    assert {"table", "party"} <= {it["kind"] for it in found["items"]}
    await admin.do("DELETE", "/lobbies/staff")
    assert [it["id"] for it in (await admin.do("GET", "/removed"))["items"]] == ["staff"]
    await admin.do("POST", "/blocks", {"who": spammer, "is_blocked": False})
    assert (await admin.deeds())[-1] == ("unblocked", spammer)
