"""The soak test's kept people, who sign in, sign out and are joined while they play."""

import asyncio
from dataclasses import dataclass, field
from itertools import cycle

import httpx
import pytest

from shutbox.people.rules.endings import MAX_FORMER
from shutbox.people.rules.history import MAX_GAMES
from shutbox.web.callers import player_of
from shutbox_protocol import Refusal, new_secret
from tests.faults.soak.games import persistently
from tests.rig.people import Device
from tests.rig.processes import eventually


@dataclass
class Regular:
    """Someone who has the same seat in game after game."""

    player: str
    secrets: list  # of the devices that are signed in
    former: list = field(default_factory=list)
    games: list = field(default_factory=list)


class People:
    def __init__(self, visitors, servers, tally):
        self.visitors, self.servers, self.tally = visitors, servers, tally
        self.regulars, self.signed_out = [], []
        self._changes = cycle((self._sign_in, self._join, self._sign_out))
        self._next_server = cycle(servers)

    async def keep(self, secret):
        await self._ask(secret, "PUT")
        self.regulars.append(regular := Regular(player_of(secret), [secret]))
        return regular

    async def play(self, luck, regulars, play):
        """Each is on any of their devices. Meanwhile, or just after, one of them changes.

        `play` returns the game's code, or a list with the code of each seat's own.
        """
        secrets, change = [luck.choice(it.secrets) for it in regulars], next(self._changes)
        seat = luck.randrange(len(regulars))
        if change == self._join and len(regulars[-1].former) < MAX_FORMER:
            seat, secrets[-1] = -1, new_secret()
            await self._ask(secrets[-1], "PUT")
        game = asyncio.create_task(play(secrets))
        try:
            await asyncio.wait([game], timeout=luck.choice([None, luck.random()]))
            await change(regulars[seat], secrets[seat])
            played = await game
        finally:
            game.cancel()
        for seat, regular in enumerate(regulars):
            regular.games.append(played[seat] if isinstance(played, list) else played)

    async def _sign_in(self, regular, in_use):
        if len(regular.secrets) < 3:
            key = (await self._ask(in_use, "POST", "/keys", {}))["key"]
            me = await self._ask(secret := new_secret(), "POST", "/devices", {"key": key})
            assert me["player"] == regular.player
            regular.secrets.append(secret)
            self.tally["sign-ins"] += 1

    async def _join(self, regular, in_use):
        if in_use not in regular.secrets:
            me = await self._ask(in_use, "POST", "/joins", {"secret": regular.secrets[0]})
            assert me["player"] == regular.player
            regular.secrets.append(in_use)
            regular.former.append(player_of(in_use))
            self.tally["joins"] += 1

    async def _sign_out(self, regular, in_use):
        await self._sign_in(regular, in_use)
        secret = next(each for each in regular.secrets if each != in_use)
        try:
            await self._ask(in_use, "DELETE", f"/devices/{player_of(secret)}")
        except Refusal as refusal:
            if refusal.code != "not_found":  # as it is when an earlier try's answer was lost
                raise
        regular.secrets.remove(secret)
        self.signed_out.append(secret)
        await self._require_refusal(secret)
        self.tally["sign-outs"] += 1

    async def check(self):
        """Every finished game is in each one's record once, and no signed-out secret works."""
        for regular in self.regulars:
            secret, count = regular.secrets[-1], len(regular.games)

            async def with_them_all(secret=secret, count=count):
                me = await self._ask(secret, "GET")
                return me["played"] >= count and me

            me = await eventually(with_them_all)
            assert (me["played"], list(me["former"])) == (count, regular.former)
            assert {it["device"] for it in me["devices"]} == set(map(player_of, regular.secrets))
            listed = [it["code"] for it in (await self._ask(secret, "GET", "/games"))["games"]]
            assert listed[::-1] == regular.games[-MAX_GAMES:]
            self.tally["results in records"] += count
        for secret in self.signed_out:
            await self._require_refusal(secret)

    def now_known_as(self, player):
        return next((it.player for it in self.regulars if player in it.former), player)

    async def _require_refusal(self, secret):
        with pytest.raises(Refusal) as refused:
            await self._ask(secret, "PUT")
        assert refused.value.reason == "signed_out"

    async def _ask(self, secret, method, path="", body=None):
        async def once():
            device = Device(self.visitors, next(self._next_server), secret)
            try:
                answer = await device.ask(method, path, body)
            except httpx.TransportError as error:
                raise ConnectionError from error
            if answer.is_error:
                raise Refusal(**answer.json())
            return answer.json()

        return await persistently(once)
