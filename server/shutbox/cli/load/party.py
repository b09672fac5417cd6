"""One party under load: its players, their answers, and the bytes that each is sent."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from random import Random
from time import perf_counter
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect

from shutbox.cli.load.table import ANSWER_SECONDS, ROUNDS
from shutbox_protocol import Refusal, new_secret
from shutbox_protocol.calls import request_party
from shutbox_protocol.codec import encode
from shutbox_protocol.links import Link, PartyLink

# Longer than the server leaves after a round, unless its `--bot-pause` is over 3.
SILENCE_SECONDS = 30
_FRAME_HEADER_BYTES = 4


class Tally:
    def __init__(self) -> None:
        self.latencies: list[float] = []
        self.bytes: Counter[tuple[object, int]] = Counter()  # for each player and roll


class _Guest:
    """Its socket never reconnects, since that would hide what is being measured."""

    def __init__(self, socket: ClientConnection, tally: Tally) -> None:
        self.socket, self._tally = socket, tally
        self.party: dict[str, Any] = {}
        self.turn: dict[str, Any] | None = None

    async def hear(self) -> str:
        frame = await self.socket.recv(decode=False)
        message = msgspec.msgpack.decode(frame)
        if message["type"] == "error":
            raise Refusal(message["code"], message["message"])
        if message["type"] == "view":
            self.party = message["party"]
        elif message["type"] == "turn":
            self.turn = message["turn"]
        if self.party.get("step") and "players" not in self.party:
            # Each roll is a roll step and then a close step.
            roll = (self.party["step"] + 1) // 2
            self._tally.bytes[self, roll] += len(frame) + _FRAME_HEADER_BYTES
        return str(message["type"])

    async def ask(self, **command: Any) -> None:
        async with asyncio.timeout(ANSWER_SECONDS):
            await self.socket.send(encode(command | {"id": 1}))
            while await self.hear() != "ok":
                pass


class LoadedParty:
    """Its players are dealt over the servers in turn, and its host is the big screen."""

    def __init__(self, tally: Tally, spread: float) -> None:
        self._tally, self._spread = tally, spread
        self._guests: list[_Guest] = []
        self._luck = Random()
        self.seated = 0

    async def open(self, servers: Sequence[str], players: int) -> None:
        host = new_secret()
        link = await request_party(servers[0], host, title="Load test", rules={"rounds": ROUNDS})
        code = Link.parse(link).code
        await self._arrive(f"{PartyLink(servers[0], code).socket}?screen", host)
        for server, _ in zip(cycle(servers), range(players)):
            guest = await self._arrive(PartyLink(server, code).socket, new_secret())
            await guest.ask(type="sit", name="Load test")
            self.seated += 1

    async def play(self, ends_at: float) -> None:
        """Until the party is over. After `ends_at`, its host ends it."""
        await self._guests[0].ask(type="start")
        try:
            async with asyncio.TaskGroup() as group:
                for guest in self._guests[1:]:
                    group.create_task(self._keep_answering(guest))
                await self._host(self._guests[0], ends_at)
        except ExceptionGroup as errors:
            raise errors.exceptions[0] from None

    async def close(self) -> None:
        await asyncio.gather(*(guest.socket.close() for guest in self._guests))

    async def _arrive(self, url: str, secret: str) -> _Guest:
        socket = await connect(
            url, compression=None, ping_interval=None, close_timeout=1, max_queue=None
        )
        self._guests.append(guest := _Guest(socket, self._tally))
        await guest.ask(type="hello", secret=secret)
        return guest

    async def _host(self, host: _Guest, ends_at: float) -> None:
        while host.party["phase"] != "finished":
            await self._listen(host)
            if perf_counter() >= ends_at:
                await host.ask(type="end")
                return

    async def _keep_answering(self, guest: _Guest) -> None:
        while guest.party["phase"] != "finished":
            turn = guest.turn
            if not (turn and (turn["moves"] or turn["can_roll"])):
                await self._listen(guest)
                continue
            if turn["moves"]:
                answer = {"type": "close", "tiles": self._luck.choice(turn["moves"])}
            else:
                answer = {"type": "roll", "count": self._luck.choice(turn["can_roll"])}
            await asyncio.sleep(self._luck.uniform(0, self._spread))
            guest.turn, sent_at = None, perf_counter()
            try:
                await guest.ask(step=turn["step"], **answer)
            except Refusal as refusal:
                if refusal.code == "wrong_phase":  # The run's time is up.
                    return
                raise
            self._tally.latencies.append(perf_counter() - sent_at)

    async def _listen(self, guest: _Guest) -> None:
        async with asyncio.timeout(SILENCE_SECONDS + self._spread):
            await guest.hear()
