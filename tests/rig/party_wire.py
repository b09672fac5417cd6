"""Talking to a real server's parties."""

import asyncio

from shutbox_protocol import new_secret


class Guest:
    """A bare socket at a party. It has all that a `Wire` has."""

    def __init__(self, wire):
        self.wire = wire

    def __getattr__(self, name):
        return getattr(self.wire, name)

    @property
    def view(self):
        return self.last("view")

    @property
    def party(self):
        return self.last("outline").get("party", {}) | self.view.get("party", {})

    @property
    def turn(self):
        return self.last("turn").get("turn")

    def is_asked(self):
        """A `turn` comes just after its `view`, so for a moment the last one is out of date."""
        turn = self.turn
        is_current = turn and turn["step"] == self.party["step"]
        return bool(is_current and (turn["moves"] or turn["can_roll"]))

    def next_answer(self):
        turn = self.turn
        if turn["moves"]:
            return {"type": "close", "step": turn["step"], "tiles": turn["moves"][0]}
        return {"type": "roll", "step": turn["step"], "count": turn["can_roll"][0]}

    async def choose(self):
        await self.until(self.is_asked)
        await self.do(**self.next_answer())

    async def is_asked_before(self, is_done):
        """Waits for whichever comes first."""
        await self.follows_until(lambda: is_done(self.party) or self.is_asked(), seconds=60)
        return not is_done(self.party)

    async def play_until(self, is_done):
        while await self.is_asked_before(is_done):
            await self.do(**self.next_answer())

    async def play_out(self):
        await self.play_until(lambda party: party["phase"] == "finished")


class Partygoers:
    """Makes parties and their sockets, with a test's `Visitors`."""

    def __init__(self, visitors):
        self.visitors = visitors

    async def create(self, server, **options):
        response = await self.visitors.post(server, "/api/parties", json=options)
        assert response.status_code == 201, response.text
        return response.json()["code"]

    async def watch(self, server, code, secret=None, query=""):
        wire = await self.visitors.connect(server, f"/ws/parties/{code}{query}", secret)
        await wire.do("hello", secret=secret)
        return Guest(wire)

    async def sit(self, server, code, secret=None, name="Player"):
        guest = await self.watch(server, code, secret or new_secret())
        await guest.do("sit", name=name, entropy="e1")
        return guest

    async def gather(self, *servers, **options):
        """A new party's code, its host, who doesn't play, and a player on each of `servers`."""
        code = await self.create(servers[0], **options)
        host = await self.watch(servers[0], code, self.visitors.host_secret, "?screen")
        return code, host, *[await self.sit(server, code) for server in servers]

    async def start(self, *servers, **options):
        code, host, *players = await self.gather(*servers, **options)
        await host.do("start")
        await asyncio.gather(*(player.until(player.is_asked) for player in players))
        return code, host, *players

    async def state(self, server, code):
        return (await self.visitors.get(server, f"/api/parties/{code}")).json()["party"]

    async def history(self, server, code):
        updates = []
        while True:
            path = f"/api/parties/{code}/history"
            page = (await self.visitors.get(server, path, after=len(updates))).json()
            updates += page["updates"]
            if not page["more"]:
                return updates
