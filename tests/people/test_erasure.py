"""What /privacy promises: once someone is erased and their games expire, their name is nowhere."""

import asyncio
import zlib
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import msgpack
import pytest
import redis

from tests.rig.admins import admin_of
from tests.rig.challenges import new_challenge
from tests.rig.classroom import Classroom, stored_rooms
from tests.rig.club import Club
from tests.rig.party_wire import Partygoers
from tests.rig.people import kept
from tests.rig.processes import eventually

SURNAME = "Quillfeather"
NAME = f"Ada {SURNAME}"
RUDE_NAME = f"Shit {SURNAME}"  # A masked name is also stored among the masks and the allowed.
KEEP_SECONDS = 10
OPEN_SECONDS = 12  # A go lasts past the planned closing, so closing early is no help.
ONE_ROUND = {"rules": {"rounds": 1}}
ADMINS_LISTS = ("/staff", "/blocks", "/record", "/reports")


def has_name(value):
    """In any case, however deep in MessagePack and zlib."""
    if isinstance(value, str):
        return SURNAME.lower() in value.lower()
    if isinstance(value, list | tuple):
        return any(map(has_name, value))
    if not isinstance(value, bytes):
        return False
    with suppress(zlib.error):
        return has_name(zlib.decompress(value))
    with suppress(ValueError, msgpack.UnpackException):
        if has_name(msgpack.unpackb(value, object_pairs_hook=list, strict_map_key=False)):
            return True
    return SURNAME.lower().encode() in value.lower()


def raw_contents(url):
    """SQLite's files, with their free pages, or else each of Redis's keys."""
    if url.startswith("sqlite:"):
        file = Path(url.removeprefix("sqlite:///"))
        return {each.name: each.read_bytes() for each in file.parent.glob(f"{file.name}*")}
    with redis.Redis.from_url(url, protocol=2) as client:
        read = {
            b"hash": lambda key: list(client.hgetall(key).items()),
            b"zset": lambda key: client.zrange(key, 0, -1),
            b"string": client.get,
            b"none": lambda key: None,
        }
        return {key.decode(): [key, read[client.type(key)](key)] for key in client.scan_iter()}


async def places_with_name(url):
    rooms = {it.code: [it.value, it.packed, it.entries] for it in await stored_rooms(url)}
    return {place for place, value in (rooms | raw_contents(url)).items() if has_name(value)}


class Life:
    """Ada does all that stores a name. Bo and Cy play with her, and go on afterwards."""

    def __init__(self, visitors, server, ada, bo, cy):
        self.visitors, self.server, self.parties = visitors, server, Partygoers(visitors)
        self.ada, self.bo, self.cy = ada, bo, cy

    async def sit(self, code, who, name):
        wire = await self.visitors.watch(self.server, code, who.secret)
        await wire.do("sit", name=name, entropy="e1")
        return wire

    async def open(self, games, **options):
        made = await self.visitors.post(
            self.server, f"/api/{games}", self.bo.secret, json=ONE_ROUND | options
        )
        assert made.is_success, made.text
        return made.json()["code"]

    async def table(self, ada=None, *, is_removed=False, **options):
        """Gives the socket of Bo, its host, once it has ended."""
        code = await self.open("tables", **options)
        bo, cy = await self.sit(code, self.bo, "Bo"), await self.sit(code, self.cy, "Cy")
        wires = [bo, cy, await self.sit(code, ada or self.ada, NAME)]
        if is_removed:
            await bo.do("kick", seat=2)
            wires.pop()
        await bo.do("start")
        await asyncio.gather(*(wire.play_out() for wire in wires))
        return bo

    async def party(self, *, is_removed=False):
        code = await self.open("parties")
        bo = await self.parties.sit(self.server, code, self.bo.secret, "Bo")
        guests = [bo, await self.parties.sit(self.server, code, self.ada.secret, RUDE_NAME)]
        await bo.do("allow", text=RUDE_NAME)
        if is_removed:
            await bo.do("kick", seat=1)
            guests.pop()
        await bo.do("start")
        await asyncio.gather(*(guest.play_out() for guest in guests))
        return bo

    async def quick_play(self):
        found = await self.visitors.post(self.server, "/api/lobbies/main/quick", self.ada.secret)
        await (await self.sit(found.json()["code"], self.ada, NAME)).close()

    async def daily_box(self):
        path = f"/api/daily/{datetime.now(UTC).date()}"
        go = await self.visitors.post(self.server, path, self.ada.secret, json={})
        guest = await self.parties.watch(self.server, go.json()["code"], self.ada.secret)
        await guest.ask("sit", name=NAME, entropy="e1")  # A go outlasts --keep-days.
        await guest.play_out()

    async def club(self, **settings):
        club = await Club(self.visitors, self.server).set(**settings)
        for each in (self.ada, self.bo, self.cy):
            await club.join(each.secret)
        return club

    async def league_game(self, club, ada=None):
        code = (await self.table(ada, lobby=club.name)).table["code"]
        await club.counted(code)
        return code

    async def private_lobby(self):
        """It has her in a past season, a struck result, a merge, a pad, and a replaced name."""
        club, ada = await self.club(), {"player": self.ada.id, "name": NAME}
        await club.attend(self.ada.secret, NAME)
        await self.league_game(club)
        await club.do("POST", "/seasons")
        await club.do("DELETE", f"/games/{await self.league_game(club)}")
        scores = [ada | {"total": 7}, {"player": self.bo.id, "total": 9}]
        await club.do("POST", "/results", {"id": "real", "players": scores})
        lines = [ada | {"scores": [7]}, {"player": self.bo.id, "scores": []}]
        await club.do("PUT", "/pads/one", {"rounds": 2, "players": lines})
        await club.do("POST", "/merges", {"player": self.ada.id, "into": self.bo.id})
        await club.do("POST", "/allowed", ada | {"name": RUDE_NAME})
        await club.do("POST", "/renames", ada)
        return club

    async def public_lobby(self):
        """She plays as another person, whom she then joins, and is banned."""
        club, other = await self.club(public=True), await kept(self.visitors, self.server, NAME)
        await self.league_game(club, other)
        await self.ada.do("POST", "/joins", {"secret": other.secret})
        await club.do("POST", "/merges", {"player": self.cy.id, "into": other.id})
        await club.do("POST", "/allowed", {"player": other.id, "name": RUDE_NAME})
        await club.do("POST", "/bans", {"player": other.id, "name": NAME})
        return club

    async def series(self, **options):
        """Gives its second challenge, which has her only in its running score."""
        options |= ONE_ROUND | {"name": NAME, "seconds": OPEN_SECONDS}
        first = await new_challenge(self.visitors, self.server, self.ada.secret, **options)
        await asyncio.gather(first.play(self.ada.secret, name=NAME), first.play(self.bo.secret))
        second = await first.again(by=self.bo.secret)
        await second.play(self.bo.secret)
        assert NAME in str((await second.read(by=self.bo.secret))["series"])
        return second

    async def school(self):
        """A pupil has the name as a label, and a club's regular goes by it."""
        room = Classroom(self.visitors, self.server)
        cards = await room.enrol(NAME, NAME, "Di")
        await room.do("PUT", f"/roster/{cards[1]['player']}", {"name": NAME})
        tablets = [await room.scan(card) for card in cards]
        await room.counted((await room.lesson(*tablets))[0])
        return room, [card["player"] for card in cards[:2]]

    async def trouble(self, admin):
        """She is an admin. Her namesake is a host, is reported and is blocked. Gives him."""
        post, namesake = self.visitors.post, await kept(self.visitors, self.server, NAME)
        for role, who in (("admins", self.ada), ("hosts", namesake)):
            key = (await admin.do("POST", f"/{role}/invitations"))["key"]
            assert (
                await post(self.server, f"/api/{role}", who.secret, json={"key": key})
            ).is_success
        club = await self.club(public=True)
        await club.join(namesake.secret)
        code = await self.league_game(club, namesake)
        for place in ({"code": code}, {"lobby": club.name}):
            await post(self.server, "/api/reports", json=place | {"player": namesake.id})
        reports = (await admin.do("GET", "/reports"))["reports"]
        assert [it["words"] for it in reports] == [NAME, NAME]
        await admin.do("DELETE", f"/reports/{reports[1]['id']}")
        await admin.do("POST", "/blocks", {"who": namesake.id}, by=self.ada.secret)
        assert all([NAME in str(await admin.do("GET", path)) for path in ADMINS_LISTS])
        await admin.do("DELETE", f"/lobbies/{club.name}")
        return namesake


async def rematch(host):
    await host.do("rematch")
    return await host.until(lambda: (host.table or host.party)["next"])


@pytest.mark.slow
async def test_an_erased_name_is_nowhere_once_its_games_have_expired(serve, store_url, visitors):
    flags = ("--keep-days", KEEP_SECONDS / 86_400, "--bot-pause", "0", "--no-rate-limits")
    server = serve(*flags, store=store_url)
    ada, bo, cy = [await kept(visitors, server, name) for name in (NAME, "Bo", "Cy")]
    life, admin = Life(visitors, server, ada, bo, cy), await admin_of(visitors, server)
    namesake = await life.trouble(admin)
    private, public, homework_club = await asyncio.gather(
        life.private_lobby(), life.public_lobby(), life.club()
    )
    (room, pupils), series, in_lobby, *_ = await asyncio.gather(
        life.school(),
        life.series(),
        life.series(lobby=homework_club.name),
        life.table(await ada.another(), lobby="main"),
        life.quick_play(),
        life.daily_box(),
    )
    lasting = {f"L:{it.name}" for it in (private, public, room)} | {series.code, in_lobby.code}
    assert lasting | {f"P:{ada.id}"} <= await places_with_name(store_url)
    assert any(map(has_name, raw_contents(store_url).values()))
    hosts = await asyncio.gather(
        life.table(), life.table(is_removed=True), life.party(), life.party(is_removed=True)
    )

    await ada.do("DELETE")
    await admin.do("DELETE", f"/people/{namesake.id}")
    rematches = await asyncio.gather(*map(rematch, hosts))
    for pupil in pupils:
        await room.do("DELETE", f"/members/{pupil}")
    going_on = [await each.again(by=bo.secret) for each in (series, in_lobby)]
    for each in going_on:
        await each.play(bo.secret)
        assert [row["name"] for row in (await each.read(by=bo.secret))["series"]] == ["Bo"]
    # The others could keep these going for ever, so their expiry must not be what hides her.
    assert not {*rematches, *(it.code for it in going_on)} & await places_with_name(store_url)

    async def is_nowhere():
        await asyncio.sleep(0.2)
        return not await places_with_name(store_url)

    with suppress(AssertionError):  # The next line says where it is.
        await eventually(is_nowhere, seconds=90)
    assert await places_with_name(store_url) == set()
    assert SURNAME not in server.log()
    assert not [path for path in ADMINS_LISTS if SURNAME in str(await admin.do("GET", path))]
    assert {"O:staff", "O:blocks", "O:record"} <= {it.code for it in await stored_rooms(store_url)}
    assert "Bo" in str(await private.standings()) and "Di" in str(await room.do("GET", "/roster"))
    assert (await bo.me())["name"] == "Bo"
