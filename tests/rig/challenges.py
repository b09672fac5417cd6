"""Talking to a real server's challenges."""

from tests.rig.party_wire import Partygoers
from tests.rig.processes import eventually
from tests.rig.wire import Asker


class Challenge(Asker):
    """One challenge. A request is by the visitors' host unless it says `by` whom."""

    def __init__(self, visitors, server, code):
        self.visitors, self.server, self.code = visitors, server, code

    async def ask(self, method, path="", body=None, *, by=None, at=None):
        url = f"{(at or self.server).url}/api/challenges/{self.code}{path}"
        headers = {"Authorization": f"Bearer {by or self.visitors.host_secret}"}
        return await self.visitors.http.request(method, url, json=body, headers=headers)

    async def read(self, **options):
        return await self.do("GET", **options)

    async def own(self, secret, at=None):
        return await self.do("GET", "/own", by=secret, at=at)

    async def go(self, secret, at=None, **body):
        """The code of this player's go, which is begun if need be."""
        return (await self.do("POST", "/goes", body, by=secret, at=at))["code"]

    async def begin(self, secret, at=None, **body):
        """This player's socket at their go."""
        code = await self.go(secret, at, **body)
        return await Partygoers(self.visitors).watch(at or self.server, code, secret)

    async def counted(self, secret):
        """Waits until the challenge has heard that this player's go has ended."""

        async def is_finished():
            return (await self.own(secret))["state"] == "finished"

        await eventually(is_finished)

    async def play(self, secret, at=None, **body):
        """Plays a go to its end, quickly if the server has `--bot-pause 0`. Gives its socket."""
        guest = await self.begin(secret, at, **body)
        await guest.play_out()
        await self.counted(secret)
        return guest

    async def again(self, **options):
        code = (await self.do("POST", "/next", **options))["code"]
        return Challenge(self.visitors, self.server, code)

    async def close(self, **options):
        await self.do("POST", "/closing", **options)


async def new_challenge(visitors, server, by=None, **options):
    response = await visitors.post(server, "/api/challenges", by, json=options)
    assert response.status_code == 201, response.text
    return Challenge(visitors, server, response.json()["code"])


async def match_alone(visitors, server, secret, **options):
    """A finished table that can become a challenge, unless `options` say otherwise.

    Its player always rolls two dice, so a go is played alike only if one die is never offered.
    """
    rules = {"rounds": 1, "one_die": "never"} | options.pop("rules", {})
    options = {"seats": 1, "shareable": True, "rules": rules} | options
    made = await visitors.post(server, "/api/tables", secret, json=options)
    wire = await visitors.sit(server, made.json()["code"], secret)
    await wire.do("start")
    await wire.play_out()
    return wire.table
