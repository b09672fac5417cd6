"""A class on a real server: its roster, its children's tablets and their parties."""

import asyncio

from shutbox.cli.stores import opened_to_read
from shutbox.store.packed import history_of
from shutbox.store.records import RoomSnapshot
from shutbox_protocol import new_secret
from tests.rig.club import Club
from tests.rig.party_wire import Partygoers
from tests.rig.people import Device
from tests.rig.processes import eventually


class Classroom(Club):
    async def enrol(self, *labels):
        """Claim the lobby for a class, and return a card for each label."""
        await self.set(purpose="class")
        return (await self.do("POST", "/roster", {"labels": list(labels)}))["members"]

    async def scan(self, card, at=None):
        tablet = Device(self.visitors, at or self.server)
        await tablet.do("POST", "/devices", {"key": card["key"]})
        return tablet

    async def tap(self, card, secret=None, code=None):
        """Returns the tablet and the server's response."""
        tablet = Device(self.visitors, self.server, secret)
        response = await self.visitors.http.post(
            f"{self.server.url}/api/lobbies/{self.name}/taps",
            json={"player": card["player"], "secret": tablet.secret},
            headers={
                "Shutbox-Secret": new_secret(),
                "Shutbox-Lobby-Code": await self.code() if code is None else code,
            },
        )
        return tablet, response

    async def party(self, *tablets, host=None, **options):
        """A party that has started, as its code, its host's socket and each tablet's."""
        body = {"lobby": self.name, "rules": {"rounds": 1}} | options
        made = await self.visitors.post(self.server, "/api/parties", host or self.owner, json=body)
        code, goers = made.json()["code"], Partygoers(self.visitors)
        screen = await goers.watch(self.server, code, host or self.owner, "?screen")
        guests = [await goers.sit(each.server, code, each.secret) for each in tablets]
        await screen.do("start")
        return code, screen, guests

    async def lesson(self, *tablets, wrong=(), **options):
        """Play a party out. Returns its code, and the totals that each tablet answered.

        The tablets in `wrong` try a wrong tile first, every time.
        """
        code, _, guests = await self.party(*tablets, **options)
        erring = [guest for guest, tablet in zip(guests, tablets, strict=True) if tablet in wrong]
        return code, await answer_all(guests, erring)

    async def progress_with(self, asked):
        """The grid's rows by player, once it has that many answers in all."""

        async def counted():
            rows = (await self.do("GET", "/progress"))["members"]
            return sum(row["asked"] for row in rows) >= asked and rows

        return {row["player"]: row for row in await eventually(counted)}


async def stored_rooms(url):
    async with opened_to_read(url) as store:
        codes = [code async for page in store.archive.codes() for code in page]
        return [room for room in await store.archive.read(codes) if isinstance(room, RoomSnapshot)]


async def rooms_with(url, text, prefixes=("",)):
    """The codes, of those that begin so, of the rooms whose value or history holds this text."""
    return [
        room.code
        for room in await stored_rooms(url)
        if room.code.startswith(prefixes)
        and any(text.encode() in each for each in (room.value, *history_of(room)))
    ]


async def is_forgotten(url, card):
    """Whether no room has the child's label, and no lobby, term or report their player."""
    labelled = await rooms_with(url, card["label"])
    return not (labelled or await rooms_with(url, card["player"], ("L:", "G:", "R:")))


def wrong_pick(turn):
    """All the open tiles, or with one left, none."""
    return [] if list(turn["open"]) in map(list, turn["moves"]) else turn["open"]


async def answer_all(guests, wrong=()):
    return await asyncio.gather(*(_answer_all(guest, guest in wrong) for guest in guests))


async def _answer_all(guest, tries_wrong):
    totals = []
    while await guest.is_asked_before(lambda party: party["phase"] == "finished"):
        turn, answer = guest.turn, guest.next_answer()
        if turn["moves"]:
            totals.append(sum(turn["dice"]))
            if tries_wrong:
                await guest.do("tried", step=turn["step"], tiles=wrong_pick(turn))
        await guest.do(**answer)
    return totals
