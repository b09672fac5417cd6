"""A room full of protocol clients, who play a party at a test's own pace."""

import asyncio
import random

from tests.rig.party_wire import Partygoers


class Crowd:
    def __init__(self, visitors, server, code):
        self._partygoers, self._server, self.code = Partygoers(visitors), server, code
        self.guests = []

    async def join(self, *names):
        for name in names:
            self.guests.append(await self._partygoers.sit(self._server, self.code, name=name))

    async def state(self):
        return await self._partygoers.state(self._server, self.code)

    async def answer(self, guests=None):
        """Those who are asked each pick any move, so that the room splits."""
        await asyncio.gather(*(_answer(guest) for guest in guests or self.guests))

    async def play_until(self, is_done):
        async def play(guest):
            while True:
                await guest.until(lambda: is_done(guest.party) or guest.is_asked(), seconds=90)
                if is_done(guest.party):
                    return
                await _answer(guest)

        await asyncio.gather(*(play(guest) for guest in self.guests))

    async def play_out(self):
        await self.play_until(lambda party: party["phase"] == "finished")


async def _answer(guest):
    if guest.is_asked():
        answer = guest.next_answer()
        if "tiles" in answer:
            answer["tiles"] = random.choice(guest.turn["moves"])
        await guest.do(**answer)
