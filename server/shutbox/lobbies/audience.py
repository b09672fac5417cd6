"""Who is in a hosted lobby, for its owners to see."""

from collections.abc import Iterable
from time import monotonic
from typing import NamedTuple

from shutbox.engine.kind import Audience, RoomView, Socket
from shutbox.lobbies.rules import door
from shutbox.lobbies.rules.state import State, given_name
from shutbox_protocol.codec import encode
from shutbox_protocol.lobbies import Here, Person

GAP_SECONDS = 0.5


class Visitor(NamedTuple):
    """A visitor has no seat to hold their name, so it is packed into their presence."""

    player: str
    knocks: bool = False
    is_masked: bool = False
    name: str = ""

    def packed(self) -> str:
        return f"{self.player}/{self.knocks:d}/{self.is_masked:d}/{self.name.encode().hex()}"

    @staticmethod
    def unpacked(packed: str | None) -> "Visitor":
        player, knocks, is_masked, name = (packed or "///").split("/", 3)
        return Visitor(player, knocks == "1", is_masked == "1", bytes.fromhex(name).decode())


def person_of(state: State, visitor: Visitor) -> Person | None:
    """A visitor as owners see them. One who has neither joined nor knocked is nameless."""
    player, name = visitor.player, visitor.name
    standing, given = door.standing(state, player, knocks=visitor.knocks), given_name(state, player)
    if standing == "banned":
        return None
    if standing == "visitor":
        return Person(player, "", standing)
    shown = standing if standing == "waiting" else None
    # An owner sees the typed name of someone who knocks, even where names are made up.
    if given and not (shown and name and player not in state.known):
        return Person(player, given.name, shown)
    return Person(player, name, shown, visitor.is_masked and state.allowed.get(player) != name)


def attending(state: State, online: Iterable[str]) -> list[Person]:
    """`online` has each socket's packed `Visitor`."""
    # Of one person's sockets, the last in this order counts: one that knocks, or has a name.
    visitors = {each.player: each for each in map(Visitor.unpacked, sorted(online))}
    return [person for each in visitors.values() if (person := person_of(state, each))]


class LobbyAudience(Audience[State]):
    def __init__(self, room: RoomView[State]) -> None:
        super().__init__(room)
        self._told: dict[Socket, bytes] = {}
        self._visitors: dict[Socket, Visitor] = {}
        self._next_at = 0.0

    def greet(self, socket: Socket) -> None:
        self._told[socket] = b""
        self._visitors[socket] = Visitor.unpacked(self.room.sockets[socket])
        self._tell([socket])

    def show(self, before: State, updates: list[bytes]) -> None:
        self.room.remind_soon()

    def refresh(self) -> bool:
        if monotonic() < self._next_at:
            return False
        self._next_at = monotonic() + GAP_SECONDS
        self._tell(list(self._told))
        return True

    def part(self, socket: Socket, player: str | None) -> None:
        self._told.pop(socket, None)
        self._visitors.pop(socket, None)

    def _tell(self, sockets: list[Socket]) -> None:
        state, people = self.room.state, None
        for socket in sockets:
            player, knocks, _, _ = self._visitors[socket]
            standing = door.standing(state, player, knocks=knocks)
            if standing == "owner":
                people = attending(state, self.room.online) if people is None else people
                frame = encode(Here(player, people, standing, state.code))
            else:
                frame = encode(Here(player, None, standing))
            if frame != self._told[socket]:
                self._told[socket] = frame
                socket.send(frame)
