"""An async client for one table, party or go, which reconnects and resends by itself."""

import asyncio
import secrets
from collections import deque
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import count as counter
from typing import Any, Self, TypeVar

import msgspec
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed, WebSocketException

from shutbox_protocol import lenient, web
from shutbox_protocol.calls import fetch_history, new_secret, start_challenge
from shutbox_protocol.codec import encode
from shutbox_protocol.errors import CloseCode, Refusal
from shutbox_protocol.events import Event
from shutbox_protocol.lenient import Unknown
from shutbox_protocol.links import ChallengeLink, Link, PartyLink
from shutbox_protocol.messages import Message
from shutbox_protocol.parties.events import PartyEvent
from shutbox_protocol.parties.messages import PartyMessage
from shutbox_protocol.party_table import party_options, table_fields
from shutbox_protocol.table import Table, Turn

T = TypeVar("T")
AnyEvent = Event | PartyEvent | Unknown
AnyMessage = Message | PartyMessage | Unknown

MAX_UNREAD_MESSAGES = 1000
_RECENT_UPDATES = 64
# How the server refuses a resent command whose first copy it had accepted.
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
    At a party, `table` is this player's own part of it, and `seq` is 0.
    With a challenge's link, it begins or resumes this player's go, which is a party of one.

    `turns`, `events` and `messages` are read with `async for`, and give typed values.
    `on_message` is called with each message as it arrives, as plain data with nothing left out.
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
        self._challenge = link if isinstance(self._link, ChallengeLink) else None
        self._is_party = isinstance(self._link, PartyLink | ChallengeLink)
        self._winners: dict[int, dict[str, Any] | None] = {}  # a party's, by seat
        self._latest: dict[str, dict[str, Any]] = {}  # a party's last message of each type
        self._secret = secret or new_secret()
        self._on_message = on_message
        self._entropy = ""
        self._fields: dict[str, Any] = {}  # the table as plain data
        self._table: Table | None = None  # made from `_fields` when it is asked for
        self._socket: ClientConnection | None = None  # None while commands must wait
        self._due_step: int | None = None  # the step that waits for this player
        self._times_asked = 0  # grows whenever a decision is put to this player
        self._times_changed = 0  # grows whenever the table or party changes
        self._recent_updates: deque[bytes] = deque(maxlen=_RECENT_UPDATES)  # ends at `seq`
        self._unread: deque[bytes] = deque(maxlen=MAX_UNREAD_MESSAGES)
        self._ids = counter(1)
        self._answers: dict[int, dict[str, Any] | None] = {}
        self._changed = asyncio.Event()

    async def __aenter__(self) -> Self:
        if self._challenge:
            self._link = Link.parse(await start_challenge(self._challenge, self._secret))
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
    def link(self) -> str:
        """The game's link. At a challenge, it is that of this player's go."""
        return self._link.page

    @property
    def table(self) -> Table:
        """The table as it stands."""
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

    async def turns(self) -> AsyncGenerator[Turn, None]:
        """Yield each decision that is this player's to make, until the match ends.

        Each comes once, and again only if the server refuses the move.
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

    async def events(self) -> AsyncGenerator[AnyEvent, None]:
        """Yield every event of the game once, in order, from its first until it is finished.

        Any that the socket did not bring, which at a party is all, are read from the history.
        """
        kind = PartyEvent if self._is_party else Event
        seq, seen = 0, None

        def has_changed(_: Table) -> bool:
            return self._times_changed != seen

        while True:
            is_finished = (await self.until(has_changed)).phase == "finished"
            seen = self._times_changed
            for update in await self._updates_after(seq):
                seq = update["seq"]
                for event in update["events"]:
                    yield lenient.read(event, kind)
            if is_finished:
                return

    async def messages(self) -> AsyncGenerator[AnyMessage, None]:
        """Yield each message that has not been read yet, until the client is closed.

        If more than `MAX_UNREAD_MESSAGES` wait, the oldest are dropped.
        """
        while True:
            await self._wait(lambda: self._unread or self._task.cancelled())
            if not self._unread:
                return
            message = msgspec.msgpack.decode(self._unread.popleft())
            yield lenient.read(message, PartyMessage if self._is_party else Message)

    async def sit(self, name: str) -> None:
        """Take a seat, or take it back from a stand-in. At a challenge, go by this name."""
        if self._challenge:
            await self._persistently(partial(start_challenge, self._challenge, self._secret, name))
        # Entropy makes the dice fair only if it is drawn after the server has committed to them.
        self._entropy = self._entropy or secrets.token_hex(16)
        await self.send("sit", name=name, entropy=self._entropy)

    async def leave(self) -> None:
        """Free the seat, or in mid-match hand it to a stand-in."""
        await self.send("leave")

    async def start(self) -> None:
        """Start the match, as its host."""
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
                await asyncio.sleep(web.RATE_LIMIT_PAUSE_SECONDS)
            elif may_have_counted and answer["code"] == _CODES_FOR_A_REPEAT.get(type):
                return
            else:
                if type in ("roll", "close") and fields.get("step") == self._due_step:
                    self._times_asked += 1
                    self._wake()
                raise web.refusal_from(answer)

    async def _move(self, type: str, **fields: Any) -> None:
        try:
            await self.send(type, **fields)
        except Refusal as refusal:
            # A party's host may end it while a choice is on its way.
            if refusal.code != "stale" and not (self._is_party and refusal.code == "wrong_phase"):
                raise

    async def _updates_after(self, seq: int) -> list[dict[str, Any]]:
        if self._is_party:
            return await self._history_after(seq)
        missing = max(self.seq - seq, 0)
        if missing > len(self._recent_updates):
            # The history may be ahead of the socket, and an event must not come before its table.
            return (await self._history_after(seq))[:missing]
        return [msgspec.msgpack.decode(self._recent_updates[n]) for n in range(-missing, 0)]

    async def _history_after(self, seq: int) -> list[dict[str, Any]]:
        return await self._persistently(partial(fetch_history, self.link, seq))

    async def _persistently(self, ask: Callable[[], Awaitable[T]]) -> T:
        """Like the socket, it tries again while the server or its store is down."""
        delays = web.retry_delays()
        while True:
            try:
                return await ask()
            except (ConnectionError, Refusal) as error:
                is_passing = not isinstance(error, Refusal) or error.code == "unavailable"
                if not is_passing or self._task.done():
                    raise
            await asyncio.sleep(next(delays))

    def _set_table(self, fields: dict[str, Any], seq: int) -> None:
        self._fields, self._table, self.seq = fields, None, seq
        self._times_changed += 1
        turn = fields["turn"]
        seat = turn and fields["seats"][turn["seat"]]
        step = turn["step"] if seat and seat["player"] == self.you and not seat["away"] else None
        if step != self._due_step:
            self._due_step = step
            self._times_asked += 1

    async def _fetch_winners(self, view: dict[str, Any]) -> None:
        """A party's socket tells a player the winners' seats, but not their names or scores."""
        seats = view["party"].get("winners", [])
        if set(seats) == set(self._winners):
            return
        try:
            players = (await web.get(self._link.api))["party"]["players"]
        except Refusal as refusal:
            if refusal.code == "unavailable":  # Reconnecting brings the view again.
                raise ConnectionError(refusal.message) from None
            raise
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
        delays, timeouts = web.retry_delays(), 0
        while True:
            message: dict[str, Any] = {}
            try:
                async with web.open_socket(self._link.socket, timeouts) as socket:
                    await socket.send(encode({"type": "hello", "secret": self._secret}))
                    async for frame in socket:
                        assert isinstance(frame, bytes)
                        message = msgspec.msgpack.decode(frame)
                        if self._is_party and message.get("type") == "view":
                            await self._fetch_winners(message)
                        self._receive(socket, frame, message)
                        if self._socket:
                            delays = web.retry_delays()
            except (OSError, WebSocketException) as error:
                self._raise_if_permanent(error, message)
                timeouts += isinstance(error, TimeoutError)
            self._socket = None
            self._wake()
            await asyncio.sleep(next(delays))

    def _raise_if_permanent(self, error: Exception, last: dict[str, Any]) -> None:
        """Raise if reconnecting would not help. `last` is the socket's last message."""
        closed = error.rcvd if isinstance(error, ConnectionClosed) else None
        code, reason = (closed.code, closed.reason) if closed else (None, "")
        if code == CloseCode.FRAME_TOO_BIG:
            raise Refusal("bad_message", "That command is too long to send.") from None
        if code == CloseCode.SIGNED_OUT:
            message = "This secret has been signed out, or its person erased. Use a new one."
            raise Refusal("not_allowed", message, "signed_out") from None
        # Two things close with this code: a damaged table, after an `error` that explains it,
        # and an unanswered ping, with a reason.
        if code == CloseCode.SERVER_ERROR and not reason and last.get("type") == "error":
            raise web.refusal_from(last) from None
        if not self._fields and code != CloseCode.RESTARTING:
            raise ConnectionError(f"Could not reach {self._link.socket}: {error}") from error

    def _receive(self, socket: ClientConnection, frame: bytes, message: dict[str, Any]) -> None:
        self._unread.append(frame)
        if self._on_message:
            self._on_message(message)
        if message.get("id") in self._answers:
            self._answers[message["id"]] = message
        match message:
            case {"type": "update"}:
                self._recent_updates.append(frame)
                self._set_table(self._fields | message["changes"], message["seq"])
            case {"type": "snapshot"}:
                self._recent_updates.clear()
                self.you, self._socket = message["you"], socket
                self._set_table(message["table"], message["seq"])
            case {"type": "outline" | "view" | "turn" as type} if self._is_party:
                self._latest[type] = message
                if view := self._latest.get("view"):
                    self.you = view["you"]
                    self._set_table(table_fields(self._winners, **self._latest), 0)
                if type == "view":
                    self._socket = socket
            case {"type": "outage"} | {"type": "error", "code": "unavailable"}:
                self._socket = None
            case {"type": "error", "code": code} if code == "not_found" or not self._fields:
                raise web.refusal_from(message)
        self._wake()
