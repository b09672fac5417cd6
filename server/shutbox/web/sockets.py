"""The table socket and the lobby socket."""

import asyncio

from starlette.types import Receive, Scope, Send

from shutbox.game.identity import player_of
from shutbox.game.text import clean_lobby
from shutbox.live.instance import Instance
from shutbox.live.visit import Visit, Work
from shutbox.web.conversation import Conversation
from shutbox.web.limits import HELLO_SECONDS, Limits
from shutbox.web.requests import table_code
from shutbox_protocol.commands import (
    Close,
    Command,
    Hello,
    Hurry,
    Pick,
    Ping,
    React,
    Rematch,
    Roll,
    Sit,
    Start,
)
from shutbox_protocol.errors import CloseCode, Refusal


class TableConversation(Conversation):
    _visit: Visit | None = None

    def _begin(self) -> None:
        self._visit = Visit(self._instance, self._outbox, self._address)
        late = Refusal("bad_message", f'Send "hello" within {HELLO_SECONDS} seconds of connecting.')
        self._hello_timer: asyncio.TimerHandle | None = asyncio.get_running_loop().call_later(
            HELLO_SECONDS, self._refuse, late, None, CloseCode.OVER_LIMIT
        )

    def _do(self, command: Command) -> Work | None:
        assert self._visit
        assert not isinstance(command, Ping)
        limits, address, visit = self._limits, self._address, self._visit
        if isinstance(command, Hello):
            return self._greet(visit, command)
        if visit.player and visit.room:
            limits.players_commands.take(visit.player)
            match command:
                case Roll() | Close() | Start() | Hurry():
                    limits.may_move(address)
                case Pick():
                    limits.picks.take(visit.player)
                case Rematch():
                    limits.may_make_table(address)
                case React():
                    limits.reactions.take(visit.player)
                case _:
                    # Someone who comes back must be able to finish.
                    if isinstance(command, Sit):
                        limits.may_move(address)
                    else:
                        limits.stored_bytes.check(address)
                    limits.changes.take((visit.room.code, address))
        return visit.do(command, self._changed)

    def _changed(self, outcome: object) -> None:
        if isinstance(outcome, int):
            self._limits.stored_bytes.count(self._address, outcome)
        self._answer(outcome)

    async def _greet(self, visit: Visit, hello: Hello) -> None:
        try:
            with self._limits.looking_up(self._address):
                self._limits.may_arrive(self._address)
                self._stop_hello_timer()
                player = player_of(hello.secret) if hello.secret else None
                await visit.arrive(table_code(self._params), player)
        except Refusal as refusal:
            if refusal.code != "rate_limited":
                raise
            self._refuse(refusal, hello.id, CloseCode.OVER_LIMIT)

    def _end(self) -> None:
        if self._visit:
            self._stop_hello_timer()
            self._visit.depart()

    def _stop_hello_timer(self) -> None:
        if self._hello_timer:
            self._hello_timer.cancel()
            self._hello_timer = None


class LobbyConversation(Conversation):
    _lobby: str | None = None

    def _begin(self) -> None:
        self._lobby = clean_lobby(self._params["name"])
        self._instance.lobbies.enter(self._lobby, self._outbox)

    def _do(self, command: Command) -> Work | None:
        raise Refusal("bad_message", 'A lobby\'s socket takes only "ping".')

    def _end(self) -> None:
        if self._lobby:
            self._instance.lobbies.exit(self._lobby, self._outbox)
            self._lobby = None


class SocketEndpoint:
    """Plain ASGI, because Starlette's `WebSocket` would only add a layer to every frame."""

    def __init__(self, kind: type[Conversation], instance: Instance, limits: Limits) -> None:
        self._kind = kind
        self._instance = instance
        self._limits = limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        try:
            await send({"type": "websocket.accept"})
        except OSError:
            return
        await self._kind(self._instance, self._limits, scope, send).run(receive)
