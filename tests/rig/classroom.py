"""A class on a real server: its roster, its children's tablets and their parties."""

import asyncio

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
        pairs = zip(guests, tablets, strict=True)
        return code, await asyncio.gather(*(_answer_all(g, tablet in wrong) for g, tablet in pairs))

    async def progress_with(self, asked):
        """The grid's rows by player, once it has that many answers in all."""

        async def counted():
            rows = (await self.do("GET", "/progress"))["members"]
            return sum(row["asked"] for row in rows) >= asked and rows

        return {row["player"]: row for row in await eventually(counted)}


def wrong_pick(turn):
    """All the open tiles, or with one left, none."""
    return [] if list(turn["open"]) in map(list, turn["moves"]) else turn["open"]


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
