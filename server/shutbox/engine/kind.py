"""What a kind of room supplies. It never sees a store, a token or a callback."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from shutbox.store.records import Listing
from shutbox_protocol.errors import CloseCode

State = TypeVar("State")
State_co = TypeVar("State_co", covariant=True)


class Draft(Protocol[State_co]):
    """One change in the making. The state that it began from is never touched."""

    events: list[Any]

    @property
    def state(self) -> State_co: ...


D = TypeVar("D", bound=Draft[Any])

Edit = Callable[[D], None]
"""A command: it changes the draft or raises `Refusal`. It runs again if the room had moved on."""


class Change(Struct):
    """What a kind makes of a decision, for the store."""

    update: bytes  # the history's entry
    needs_value: bool  # whether `Kind.replay` could not work out the new state from it
    relists: bool  # whether the room's listing may differ


class FollowUp(NamedTuple):
    """What a room owes another."""

    kind: str
    code: str
    message: bytes


class Socket(Protocol):
    """Neither method waits, so no socket can hold up another."""

    wishes: frozenset[str]
    """What its address asked for, such as `?screen`."""

    def send(self, frame: bytes) -> None: ...

    def close(self, code: CloseCode) -> None: ...


Broadcast = Callable[[Collection[Socket], bytes], Iterator[bool] | None]
"""Has each of these sockets `send` one frame, ahead of any that it is sent later.

For a crowd it may return the writing, in slices. Each says whether there is more.
"""


def send_to_each(sockets: Iterable[Socket], frame: bytes) -> None:
    for socket in sockets:
        socket.send(frame)


class Scene(Protocol[State_co]):
    """A loaded room, as its audience sees it."""

    @property
    def state(self) -> State_co: ...

    @property
    def seq(self) -> int: ...

    @property
    def sockets(self) -> Mapping[Socket, str | None]:
        """Those on this instance, each with its player."""

    @property
    def online(self) -> frozenset[str]:
        """The members who are connected to any instance."""

    @property
    def watching(self) -> int:
        """The sockets on all instances that belong to no one seated."""

    @property
    def is_attended_elsewhere(self) -> bool: ...

    def now(self) -> int: ...

    def broadcast(self, frame: bytes) -> None: ...

    def relay(self, frame: bytes) -> None:
        """Have the room's audience on every other instance `hear` this."""

    def remind_soon(self) -> None:
        """Have the audience's `refresh` called."""

    def refresh_soon(self) -> None:
        """The same, once attendance has been read again."""


class Audience(ABC, Generic[State]):
    """What one room's sockets on one instance are sent. It remembers only what it has told them."""

    def __init__(self, room: Scene[State]) -> None:
        self.room = room

    @abstractmethod
    def greet(self, socket: Socket) -> None:
        """Send the whole picture, to a socket that is new or can't be given what it missed."""

    @abstractmethod
    def show(self, before: State, updates: list[bytes]) -> None:
        """The room's state has gone from `before` through these updates, which are stored."""

    def refresh(self) -> bool:
        """Send what was put off, and who is connected. False to be called again in a moment."""
        return True

    def part(self, socket: Socket, player: str | None) -> None:
        """A socket has gone."""

    def hear(self, frame: bytes) -> None:
        """Another instance relayed this. It may be of a kind that only a newer one knows."""

    def catch_up(self) -> None:
        """What other instances relayed may have been missed."""

    def rewind(self) -> None:
        """The store has gone back in time."""


class _Silence(Audience[State]):
    def greet(self, socket: Socket) -> None:
        """No socket enters such a room."""

    def show(self, before: State, updates: list[bytes]) -> None:
        """Nor is there one to tell."""


class Kind(ABC, Generic[State, D]):
    """Its stored value is a MessagePack map with `format`, and with `kind` unless it is a table."""

    name: str
    format: int  # the newest that this program reads
    shares_commits = False  # whether commands that wait together become one update
    keeps_history = True  # or only the updates that a reader needs to catch up
    counts_everyone = False  # whether every socket's player is a member

    # Deciding and storing

    @abstractmethod
    def draft(self, state: State, seq: int, now: int) -> D: ...

    @abstractmethod
    def change(self, before: State | None, after: State, events: list[Any], seq: int) -> Change: ...

    @abstractmethod
    def value(self, state: State) -> bytes: ...

    @abstractmethod
    def read(self, value: bytes) -> State:
        """Raises `ValueError` if it can't."""

    def replay(self, state: State, update: bytes) -> State:
        """The state after an update that needed no value. Raises `ValueError` if it can't."""
        raise ValueError("every change to this kind has a value")

    def keep_ms(self, state: State) -> int | None:
        """How long the room lasts after this state is stored, if not for the usual time."""
        return None

    def audience(self, room: Scene[State]) -> Audience[State]:
        """A kind that has no sockets needs none of its own."""
        return _Silence(room)

    # Time

    def due(self, state: State, now: int) -> int | None:
        """When `when_due` must next be asked, if ever."""
        return None

    def resume(self, draft: D, at: int) -> None:
        """Nobody could reach the room until `at`, or the time jumped to that.

        A wait that began before `at` begins again then, and one that seems to begin in the future
        begins now. It may be called again, and must then change nothing.
        """

    def is_timed_by_presence(self, state: State) -> bool:
        """Whether `when_due` needs `online` to be fresh from the store."""
        return False

    async def when_due(self, state: State, online: Collection[str]) -> Edit[D]:
        """Gather what the timed decision needs. The edit must check that it is still due."""
        return lambda draft: None

    def ended_at(self, state: State) -> int | None:
        """None until it is over and can be packed, and 0 if it didn't run to its end."""
        return None

    # Presence and lobbies

    def members(self, state: State) -> tuple[Collection[str], Collection[str]]:
        """Those who have seats, and any others whose presence matters."""
        return (), ()

    def when_absent(
        self, state: State, online: Collection[str], offline_seconds: Mapping[str, float]
    ) -> Edit[D] | None:
        """What to do about members who are offline or have come back. Asked every second."""
        return None

    def list_name(self, state: State) -> str | None:
        """The list that `listing` would put it on."""
        return None

    def listing(self, state: State, seq: int) -> Listing | None:
        return None

    # Follow-ups

    def owed(self, state: State) -> FollowUp | None:
        """After each change the room is due, until its receiver has stored this or is gone."""
        return None

    def receive(self, draft: D, sender: str, message: bytes) -> None:
        """Take in a follow-up. It may come again, and must then change nothing."""
        raise NotImplementedError
