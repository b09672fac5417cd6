"""The lobby socket: the lobby's list for anyone, and a place among those whom its owners see."""

import asyncio
from contextlib import ExitStack, suppress

from starlette.types import Scope, Send

from shutbox.engine.kind import Socket
from shutbox.engine.refusals import RoomLost
from shutbox.game.identity import player_of
from shutbox.game.text import clean_lobby, clean_name
from shutbox.lobbies.audience import visitor
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.feeds import Feeds
from shutbox.lobbies.store_names import lobby_code
from shutbox.web.conversation import Conversation
from shutbox.web.services import Services
from shutbox_protocol.codec import CommandReader, encode
from shutbox_protocol.errors import CloseCode
from shutbox_protocol.lobbies import Attend, Here, LobbyCommand

# Every `here` frame has this after its first byte, which is the size of its map.
_HERE = encode("type") + encode("here")


class _Attendee:
    """Stands in for a socket in the lobby's room, and passes on only `here`.

    The room's errors and its closing are held back: the list goes on when a claim is given up.
    """

    wishes: frozenset[str] = frozenset()

    def __init__(self, socket: Socket, stay: ExitStack) -> None:
        self._socket = socket
        self._stay = stay

    def send(self, frame: bytes) -> None:
        if frame.startswith(_HERE, 1):
            self._socket.send(frame)

    def close(self, code: CloseCode) -> None:
        asyncio.get_running_loop().call_soon(self._stay.close)


class LobbyConversation(Conversation):
    reader = CommandReader(LobbyCommand)

    def __init__(
        self, feeds: Feeds, claims: Claims, services: Services, scope: Scope, send: Send
    ) -> None:
        super().__init__(services, scope, send)
        self._feeds = feeds
        self._claims = claims
        self._lobby: str | None = None
        self._stay = ExitStack()

    def _begin(self) -> None:
        self._lobby = clean_lobby(self._params["name"])
        self._feeds.enter(self._lobby, self._outbox)

    async def _do(self, command: Attend) -> int:
        self._limits.may_arrive(self._address)
        player, name = player_of(command.secret or ""), command.name.strip() and clean_name(command.name)
        self._stay.close()
        if self._lobby and await self._claims.of(self._lobby):
            with suppress(RoomLost):
                place = (self._stay, self._claims.kind, lobby_code(self._lobby))
                attendee = _Attendee(self._outbox, self._stay)
                await self._engine.enter(*place, attendee, visitor(player, name))
                return 0
        self._outbox.send(encode(Here(player)))
        return 0

    def _end(self) -> None:
        self._stay.close()
        if self._lobby:
            self._feeds.exit(self._lobby, self._outbox)
            self._lobby = None
