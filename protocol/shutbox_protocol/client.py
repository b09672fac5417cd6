"""An async client for one table or party, which reconnects and resends by itself."""

import asyncio
import random
import secrets
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import suppress
from itertools import count as counter
from typing import Any, Self

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from shutbox_protocol import lenient
from shutbox_protocol.codec import encode
from shutbox_protocol.errors import CloseCode, Refusal
from shutbox_protocol.links import Link, PartyLink
from shutbox_protocol.party_table import party_options, table_fields
from shutbox_protocol.table import Table, Turn
from shutbox_protocol.web import RATE_LIMIT_PAUSE_SECONDS, fetch_party, new_secret, refusal_from

_FIRST_RETRY_SECONDS = 0.1
_LAST_RETRY_SECONDS = 5.0
_PING_SECONDS = 5.0
# A command that had already counted gets one of these when it is sent again.
_CODES_FOR_A_REPEAT = {
    "roll": "stale",
    "close": "stale",
    "kick": "stale",
    "add_bot": "stale",
    "start": "wrong_phase",
    "leave": "not_allowed",
}


class Client:
    """One player or spectator. Use it with `async with`.

    `table`, `seq` and `you` follow the server. A refused command raises `Refusal`.
    `on_message` is called with each message from the server, as plain data.
    At a party, `table` is this player's own part of it, and `seq` is 0.
    """

    seq: int
    you: str

    def __init__(
        self,
        link: str,
        secret: str | None = None,
        *,
        on_message: Callable[[dict[str, Any]], object] | None = None,
    ) -> None:
        self._link = Link.parse(link)
        self._url, self._is_party = self._link.socket, isinstance(self._link, PartyLink)
        self._winners: dict[int, dict[str, Any] | None] = {}  # a party's, by seat
        self._latest: dict[str, dict[str, Any]] = {}  # a party's last message of each type
        self._secret = secret or new_secret()
        self._on_message = on_message
        self._entropy = ""
        self._fields: dict[str, Any] = {}
        self._table: Table | None = None
        self._socket: ClientConnection | None = None  # None while commands must wait
        self._due_step: int | None = None
        self._times_asked = 0  # grows whenever a decision is put to this player
        self._ids = counter(1)
        self._answers: dict[int, dict[str, Any] | None] = {}
        self._changed = asyncio.Event()

    async def __aenter__(self) -> Self:
        self._task = asyncio.create_task(self._stay_connected())
        self._task.add_done_callback(lambda _: self._wake())
        try:
            await self._wait(lambda: self._fields)
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        self._task.cancel()
        await asyncio.gather(self._task, return_exceptions=True)

    @property
    def table(self) -> Table:
        if self._table is None:
            self._table = lenient.read(self._fields, Table)
        return self._table

    @property
    def seat(self) -> int | None:
        """This player's seat number, if they have one."""
        seats = enumerate(self.table.seats)
        return next((number for number, seat in seats if seat and seat.player == self.you), None)

    async def until(self, condition: Callable[[Table], object]) -> Table:
        """Wait until `condition` holds for the table."""
        await self._wait(lambda: condition(self.table))
        return self.table

    async def turns(self) -> AsyncIterator[Turn]:
        """Yield each decision that is this player's to make, until the match ends.

        Each comes once, unless the server refuses the move and so still waits for one.
        """
        given = None

        def has_news(table: Table) -> bool:
            is_new = self._due_step is not None and self._times_asked != given
            return is_new or table.phase == "finished"

        while True:
            table = await self.until(has_news)
            if table.turn is None:
                return
            given = self._times_asked
            yield table.turn

    async def sit(self, name: str) -> None:
        """Take a seat, or take it back from a stand-in."""
        # Drawn only now, because entropy must come after the table's commitment.
        self._entropy = self._entropy or secrets.token_hex(16)
        await self.send("sit", name=name, entropy=self._entropy)

    async def leave(self) -> None:
        await self.send("leave")

    async def start(self) -> None:
        await self.send("start")

    async def roll(self, turn: Turn, count: int = 2) -> None:
        """Roll for `turn`. Nothing happens if the clock got there first."""
        await self._move("roll", step=turn.step, count=count)

    async def close(self, turn: Turn, tiles: Iterable[int]) -> None:
        """Close tiles for `turn`. Nothing happens if the clock got there first."""
        await self._move("close", step=turn.step, tiles=list(tiles))

    async def send(self, type: str, **fields: Any) -> None:
        """Send any command, again if need be, until the server accepts or refuses it."""
        id = next(self._ids)
        options = party_options(fields) if self._is_party else fields
        frame = encode({"type": type, "id": id, **options})
        may_have_counted = False
        while True:
            answer = await self._exchange(id, frame)
            if answer is None or answer.get("code") == "unavailable":
                may_have_counted = True
            elif answer["type"] != "error":
                return
            elif answer["code"] == "rate_limited" and type != "react":
                await asyncio.sleep(RATE_LIMIT_PAUSE_SECONDS)
            elif may_have_counted and answer["code"] == _CODES_FOR_A_REPEAT.get(type):
                return
            else:
                if type in ("roll", "close") and fields.get("step") == self._due_step:
                    self._times_asked += 1
                    self._wake()
                raise refusal_from(answer)

    async def _move(self, type: str, **fields: Any) -> None:
        try:
            await self.send(type, **fields)
        except Refusal as refusal:
            # A party's host may end it while a choice is on its way.
            if refusal.code != "stale" and not (self._is_party and refusal.code == "wrong_phase"):
                raise

    def _follow(self, fields: dict[str, Any], seq: int) -> None:
        self._fields, self._table, self.seq = fields, None, seq
        turn = fields["turn"]
        seat = turn and fields["seats"][turn["seat"]]
        step = turn["step"] if seat and seat["player"] == self.you and not seat["away"] else None
        if step != self._due_step:
            self._due_step = step
            self._times_asked += 1

    async def _learn_winners(self, view: dict[str, Any]) -> None:
        """A player's socket gives only the numbers of their seats."""
        seats = view["party"].get("winners", [])
        if set(seats) != set(self._winners):
            players = (await fetch_party(self._link))["players"]
            self._winners = {seat: players[seat] for seat in seats}

    async def _exchange(self, id: int, frame: bytes) -> dict[str, Any] | None:
        """Send once. The answer is None if the socket was lost first."""
        await self._wait(lambda: self._socket)
        socket = self._socket
        assert socket
        self._answers[id] = None
        try:
            with suppress(ConnectionClosed):
                await socket.send(frame)
            await self._wait(lambda: self._answers[id] or self._socket is not socket)
            return self._answers[id]
        finally:
            del self._answers[id]

    async def _wait(self, condition: Callable[[], object]) -> None:
        while not condition():
            if self._task.done():
                error = None if self._task.cancelled() else self._task.exception()
                raise error or ConnectionError("This client is closed.")
            await self._changed.wait()

    def _wake(self) -> None:
        self._changed.set()
        self._changed.clear()

    async def _stay_connected(self) -> None:
        delay = _FIRST_RETRY_SECONDS
        while True:
            message: dict[str, Any] = {}
            try:
                async with connect(
                    self._url,
                    compression=None,
                    ping_interval=_PING_SECONDS,
                    ping_timeout=_PING_SECONDS,
                    close_timeout=1,
                ) as socket:
                    await socket.send(encode({"type": "hello", "secret": self._secret}))
                    async for frame in socket:
                        assert isinstance(frame, bytes)
                        message = msgspec.msgpack.decode(frame)
                        if self._is_party and message.get("type") == "view":
                            await self._learn_winners(message)
                        self._receive(socket, message)
                        if self._socket:
                            delay = _FIRST_RETRY_SECONDS
            except (OSError, WebSocketException) as error:
                self._raise_if_hopeless(error, message)
            self._socket = None
            self._wake()
            await asyncio.sleep(delay * random.uniform(0.5, 1.5))
            delay = min(delay * 2, _LAST_RETRY_SECONDS)

    def _raise_if_hopeless(self, error: Exception, last: dict[str, Any]) -> None:
        closed = error.rcvd if isinstance(error, ConnectionClosed) else None
        code, reason = (closed.code, closed.reason) if closed else (None, "")
        if code == CloseCode.FRAME_TOO_BIG:
            raise Refusal("bad_message", "That command is too long to send.") from None
        # A damaged table is explained in an `error`. An unanswered ping has a reason instead.
        if code == CloseCode.SERVER_ERROR and not reason and last.get("type") == "error":
            raise refusal_from(last) from None
        if not self._fields and code != CloseCode.RESTARTING:
            raise ConnectionError(f"Could not reach {self._url}: {error}") from error

    def _receive(self, socket: ClientConnection, message: dict[str, Any]) -> None:
        if self._on_message:
            self._on_message(message)
        if message.get("id") in self._answers:
            self._answers[message["id"]] = message
        match message:
            case {"type": "update"}:
                self._follow(self._fields | message["changes"], message["seq"])
            case {"type": "snapshot"}:
                self.you, self._socket = message["you"], socket
                self._follow(message["table"], message["seq"])
            case {"type": "outline" | "view" | "turn" as type} if self._is_party:
                self._latest[type] = message
                if view := self._latest.get("view"):
                    self.you = view["you"]
                    self._follow(table_fields(self._winners, **self._latest), 0)
                if type == "view":
                    self._socket = socket
            case {"type": "outage"} | {"type": "error", "code": "unavailable"}:
                self._socket = None
            case {"type": "error", "code": code} if code == "not_found" or not self._fields:
                raise refusal_from(message)
        self._wake()
