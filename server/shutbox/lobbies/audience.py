"""Who is in a hosted lobby, for its owners to see."""

from time import monotonic
from urllib.parse import quote, unquote

from shutbox.engine.kind import Audience, Scene, Socket
from shutbox.lobbies.rules.state import State, given_name
from shutbox_protocol.codec import encode
from shutbox_protocol.lobbies import Here, Person

GAP_SECONDS = 0.5


def visitor(player: str, name: str) -> str:
    """A visitor has no seat to hold their name, so their attendance carries it."""
    return f"{player}/{quote(name)}"


def player_in(visitor: str | None) -> str:
    return (visitor or "").partition("/")[0]


class LobbyAudience(Audience[State]):
    def __init__(self, room: Scene[State]) -> None:
        super().__init__(room)
        self._told: dict[Socket, bytes] = {}
        self._next_at = 0.0

    def greet(self, socket: Socket) -> None:
        self._told[socket] = b""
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

    def _tell(self, sockets: list[Socket]) -> None:
        people = None
        for socket in sockets:
            player = player_in(self.room.sockets[socket])
            is_owner = player in self.room.state.owners
            if is_owner and people is None:
                people = self._people()
            if (frame := encode(Here(player, people if is_owner else None))) != self._told[socket]:
                self._told[socket] = frame
                socket.send(frame)

    def _people(self) -> list[Person]:
        names = dict(each.split("/", 1) for each in sorted(self.room.online))
        return [
            Person(
                player,
                given.name if (given := given_name(self.room.state, player)) else unquote(name),
            )
            for player, name in names.items()
        ]
