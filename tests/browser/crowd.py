"""A room full of protocol clients, who play a party at a test's own pace."""

import asyncio
import random

from tests.rig.party_wire import Partygoers


class Crowd:
    def __init__(self, visitors, server, code):
        self._partygoers, self._server, self.code = Partygoers(visitors), server, code
        self.guests, self.screen, self._step = [], None, 0

    async def join(self, *names):
        for name in names:
            self.guests.append(await self._partygoers.sit(self._server, self.code, name=name))

    async def state(self):
        return await self._partygoers.state(self._server, self.code)

    async def next_step(self):
        """Wait for a later step that asks something, and return the guests that it asks."""
        self.screen = self.screen or await self._partygoers.watch(self._server, self.code)

        def asking():
            choosing = self.screen.last("choosing")
            is_shown = choosing.get("step") == self.screen.party["step"]
            return is_shown and choosing["step"] > self._step and choosing.get("seats")

        asked = [self.guests[seat] for seat in await self.screen.until(asking)]
        self._step = self.screen.party["step"]
        await asyncio.gather(*(guest.until(guest.is_asked) for guest in asked))
        return asked

    async def answer(self, guests=None):
        """Those who are asked each pick any move, so that the room splits."""
        await asyncio.gather(*(_answer(guest) for guest in guests or self.guests))

    async def play_until(self, is_done):
        async def play(guest):
            while await guest.is_asked_before(is_done):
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


async def host_with_crowd(server, visitors, parties, host, page, *names, **options):
    code = await parties.create(server, **options)
    crowd = Crowd(visitors, server, code)
    await crowd.join(*names)
    await host.remember(secret=visitors.host_secret)
    await host.page.goto(f"{server.url}/p/{code}/{page}")
    return crowd
