"""Talking to a real server's hosted lobbies."""

import asyncio
import secrets

from shutbox_protocol import new_secret
from tests.rig.processes import eventually


class Club:
    """One lobby, whose owner is the visitors' host."""

    def __init__(self, visitors, server, name=None):
        self.visitors, self.server = visitors, server
        self.name = name or f"club-{secrets.token_hex(4)}".translate(
            str.maketrans("0123456789", "ghjkmnpqrt")
        )
        self.owner = visitors.host_secret

    async def ask(self, method, path="", body=None, *, by=None, at=None, **params):
        url = f"{(at or self.server).url}/api/lobbies/{self.name}{path}"
        headers = {"Authorization": f"Bearer {by or self.owner}"}
        return await self.visitors.http.request(
            method, url, json=body, headers=headers, params=params
        )

    async def do(self, method, path="", body=None, **options):
        response = await self.ask(method, path, body, **options)
        assert response.is_success, response.text
        return response.json()

    async def set(self, **settings):
        await self.do("PUT", body=settings)
        return self

    async def code(self):
        return (await self.do("GET"))["code"]

    async def join(self, secret=None):
        """Make a member by the lobby's code, and return their secret."""
        secret = secret or new_secret()
        await self.do("POST", "/members", {"code": await self.code()}, by=secret)
        return secret

    async def standings(self, **params):
        return await self.do("GET", "/standings", **params)

    async def counted(self, code):
        """The standings, once that game is in them."""

        async def with_it():
            standings = await self.standings()
            return any(result["code"] == code for result in standings["results"]) and standings

        return await eventually(with_it)

    async def table(self, *players, servers=None, **options):
        """A table hosted by the first of these secrets, with all of them seated.

        Its host joins the lobby first, if it is a private one.
        """
        servers = servers or [self.server] * len(players)
        body = {"lobby": self.name, "rules": {"rounds": 1}} | options
        made = await self.visitors.post(servers[0], "/api/tables", players[0], json=body)
        if made.json().get("reason") == "private":
            await self.join(players[0])
            made = await self.visitors.post(servers[0], "/api/tables", players[0], json=body)
        assert made.is_success, made.text
        code = made.json()["code"]
        pairs = zip(servers, players, strict=True)
        return code, [await self.visitors.sit(server, code, secret) for server, secret in pairs]

    async def play(self, *players, **options):
        code, wires = await self.table(*players, **options)
        await wires[0].do("start")
        await asyncio.gather(*(wire.play_out() for wire in wires))
        return code, wires

    async def attend(self, secret=None, name="", at=None):
        """The socket of this owner or member, or of a new member."""
        wire = await self.socket(at)
        await wire.do("attend", secret=secret or await self.join(), name=name)
        return wire

    async def socket(self, at=None, query=""):
        return await self.visitors.connect(at or self.server, f"/ws/lobbies/{self.name}{query}")


def points_in(table):
    """What each player earns from a finished table under the default goal."""
    merits = {
        seat["player"]: (-standing["total"], standing["rounds_won"])
        for seat, standing in zip(table["seats"], table["standings"], strict=True)
        if seat and not seat["bot"] and not seat["away"]
    }
    points = {p: 1 + sum(other < own for other in merits.values()) for p, own in merits.items()}
    return points if len(points) > 1 else {}


def reason_of(response):
    assert (response.status_code, response.json()["code"]) == (403, "not_allowed"), response.text
    return response.json().get("reason")
