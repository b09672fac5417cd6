"""The lobby socket: it sends the list to those who may read it, and shows owners who is here."""

import asyncio
from contextlib import ExitStack
from functools import partial
from time import monotonic
from typing import NamedTuple

from shutbox.engine.kind import Socket
from shutbox.engine.refusals import RoomLost
from shutbox.lobbies.audience import Visitor
from shutbox.lobbies.claims import Claim, Claims
from shutbox.lobbies.feeds import Feeds, Reading
from shutbox.lobbies.listed_games import ListedGames
from shutbox.lobbies.rules import door
from shutbox.lobbies.rules.state import State, is_owner
from shutbox.lobbies.store_names import MAIN_LOBBY
from shutbox.lobbies.ties import Ties
from shutbox.names.masking import Masker
from shutbox.names.text import clean_lobby, clean_name
from shutbox.people.sockets import DeviceSockets
from shutbox.room_codes import lobby_code
from shutbox.web.conversation import Conversation, SocketEndpoint
from shutbox.web.limits import HELLO_SECONDS
from shutbox.web.services import Services
from shutbox_protocol.codec import CommandReader, encode
from shutbox_protocol.errors import CloseCode
from shutbox_protocol.links import tidy_code
from shutbox_protocol.lobbies import Attend, Here, LobbyCommand

_TYPE_HERE = encode("type") + encode("here")


class LobbyParts(NamedTuple):
    feeds: Feeds
    claims: Claims
    ties: Ties
    games: ListedGames
    masker: Masker
    sockets: DeviceSockets


def _is_here_frame(frame: bytes) -> bool:
    """A frame's first byte is the size of its map, and its `type` comes next."""
    return frame.startswith(_TYPE_HERE, 1)


class _Place:
    """Stands in for a socket in the lobby's room, and passes on only `here`.

    The room's errors and its closing are held back: the list goes on when a claim is given up.
    """

    query_flags: frozenset[str] = frozenset()

    def __init__(self, socket: Socket) -> None:
        self._socket = socket
        self.stay = ExitStack()
        self.is_left = False

    def send(self, frame: bytes) -> None:
        if _is_here_frame(frame) and not self.is_left:
            self._socket.send(frame)

    def close(self, code: CloseCode) -> None:
        asyncio.get_running_loop().call_soon(self.leave)

    def leave(self) -> None:
        self.is_left = True
        self.stay.close()


def lobby_socket(services: Services, parts: LobbyParts) -> SocketEndpoint:
    return SocketEndpoint(services, CommandReader(LobbyCommand), partial(LobbySocket, parts))


class LobbySocket:
    """Each reading of the lobby is checked against what the socket said in `attend`."""

    def __init__(self, parts: LobbyParts, conversation: Conversation) -> None:
        self._conversation = conversation
        self._engine = conversation.engine
        self._limits = conversation.limits
        self._guesser = conversation.guesser
        self._outbox = conversation.outbox
        self._feeds, self._claims, self._ties, self._games, self._masker, self._sockets = parts
        self._watched = ExitStack()  # for a change in who its secret is
        self._is_wall = self.wants_masked = "wall" in self._outbox.query_flags
        self._lobby: str | None = None
        self._visitor: Visitor | None = None
        self._code: str | None = None
        self._knows_a_game = False
        self._has_attended = False
        self._asked_at = monotonic()  # by connecting, or by `attend`
        self._belonged_to: int | None = None  # the `claimed_at` that they last belonged to
        self._kept_out_for: str | None = None
        self._sent: bytes | None = None
        self._place: _Place | None = None
        self._waiting: asyncio.TimerHandle | None = None  # for a private lobby's `attend`

    def begin(self) -> None:
        name = clean_lobby(self._conversation.params["name"])
        if name != MAIN_LOBBY:
            self._limits.may_name_lobby(self._guesser, name)
        self._lobby = name
        self._feeds.enter(name, self)

    async def do(self, command: Attend) -> int:
        if not (lobby := self._lobby):
            return 0
        name, secret = command.name.strip() and clean_name(command.name), command.secret
        code, game = tidy_code(command.code or ""), tidy_code(command.game or "")
        with ExitStack() as watched:
            caller = secret and await self._sockets.admit(watched, secret, self._conversation)
            player = caller.player if caller else None
            asked_at, claim = monotonic(), await self._ties.meet(lobby, player)
            knows_a_game = await self._check_codes(claim, player, code, game)
            if claim and is_owner(claim.state, player):
                await self._claims.with_working_code(claim.state)
            # Only now, since a refusal above leaves the socket with its last secret's rights.
            self._watched.close()
            self._watched = watched.pop_all()
        self._leave_place()
        self._stop_waiting()
        is_masked = self._masker.mask(name) != name
        self._visitor = Visitor(player, command.knock, is_masked, name) if player else None
        self._code, self._knows_a_game = code, knows_a_game
        self._has_attended, self._asked_at, self._belonged_to = True, asked_at, None
        reason = self._kept_out_for = self._why_kept_out(claim)
        await self._keep_place(claim)
        if reason:
            self._stop_sending()
            raise door.refusal(reason)
        if player and not self._place:
            self._outbox.send(encode(Here(player)))
        if self._lobby:
            self._feeds.greet(lobby, self, claim)
        return 0

    async def _check_codes(
        self, claim: Claim | None, player: str | None, code: str, game: str
    ) -> bool:
        """Count a stranger's wrong codes. Returns whether `game` is one of the lobby's."""
        if not claim or door.belongs(claim.state, player) or not (code or game):
            return False
        with self._limits.looking_up(self._guesser):
            is_its_game = bool(game and await self._games.find(claim.state.name, game))
            if game and not is_its_game:
                self._limits.wrong_code(self._guesser)
            if code and not door.is_its_code(claim.state, code):
                self._limits.wrong_code(self._guesser)
        return is_its_game

    def told_unavailable(self) -> None:
        """Nothing more is needed: the next reading of the lobby is sent when the store is back."""

    def take_busy_seconds(self) -> float:
        return 0

    def end(self) -> None:
        self._watched.close()
        self._leave_place()
        self._stop_waiting()
        if self._lobby:
            self._feeds.exit(self._lobby, self)
            self._lobby = None

    def show(self, reading: Reading) -> None:
        """Send the list if it has changed, or else why it no longer comes."""
        if not (reason := self._why_kept_out(reading.claim)):
            self._stop_waiting()
            self._kept_out_for = None
            self._send(reading)
        elif not (self._has_attended or self._sent or self._kept_out_for):
            if not self._waiting:
                self._wait_for_attend(reason)
        elif reason != self._kept_out_for:
            self._kept_out_for = reason
            self._stop_sending()
            self._conversation.refuse(door.refusal(reason))

    def _send(self, reading: Reading) -> None:
        if self._sent is not (frame := reading.frames[self.wants_masked]):
            self._sent = frame
            self._outbox.send(frame)

    def _stop_sending(self) -> None:
        self._sent = None

    async def follow(self, reading: Reading) -> None:
        """Skip a reading from before `attend`, which may not show who is a member now."""
        if self._lobby and reading.began_at >= self._asked_at:
            self.show(reading)
            await self._keep_place(reading.claim)

    def _why_kept_out(self, claim: Claim | None) -> str | None:
        if not claim:
            return None
        state, player = claim.state, self._visitor and self._visitor.player
        reason = door.why_not_read(state, player, self._code, is_wall=self._is_wall)
        if door.belongs(state, player):
            self._belonged_to = state.claimed_at
        elif reason == "banned":
            self._belonged_to = None
        elif self._belonged_to == state.claimed_at and not state.settings.public:
            return "removed"  # The code that they came with doesn't undo that.
        elif reason == "private" and self._knows_a_game and state.settings.locked:
            return "locked"
        return reason

    def _has_place(self, state: State, visitor: Visitor) -> bool:
        if self._kept_out_for:
            return self._kept_out_for == "locked" and visitor.knocks
        return not self._is_wall or door.belongs(state, visitor.player)

    async def _keep_place(self, claim: Claim | None) -> None:
        visitor = self._visitor
        if not (self._lobby and claim and visitor and self._has_place(claim.state, visitor)):
            self._leave_place()
        elif not self._place or self._place.is_left:
            self._place = place = _Place(self._outbox)
            room = (self._claims.kind, lobby_code(self._lobby))
            try:
                await self._engine.enter(place.stay, *room, place, visitor.packed())
            except RoomLost:
                place.is_left = True
            if place.is_left:  # perhaps while it was entering
                place.leave()

    def _leave_place(self) -> None:
        if self._place:
            self._place.leave()
            self._place = None

    def _wait_for_attend(self, reason: str) -> None:
        def miss() -> None:
            if self._conversation.may_have_spoken():
                return self._wait_for_attend(reason)
            self._conversation.refuse(door.refusal(reason), None, CloseCode.OVER_LIMIT)

        self._waiting = asyncio.get_running_loop().call_later(HELLO_SECONDS, miss)

    def _stop_waiting(self) -> None:
        if self._waiting:
            self._waiting.cancel()
            self._waiting = None
