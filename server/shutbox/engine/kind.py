"""What a kind of room supplies. It never sees a store, a token or a callback."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct, msgpack

from shutbox.store.contracts import CATCH_UP_UPDATES
from shutbox.store.records import Listing
from shutbox_protocol.codec import encode
from shutbox_protocol.errors import CloseCode

FIRST_FORMAT = 3  # of every kind but tables, which had formats 1 and 2 before there were others
FOR_GOOD_MS = 100 * 365 * 86_400_000  # A room can't be stored without an expiry.

State = TypeVar("State")
State_co = TypeVar("State_co", covariant=True)


class Draft(Protocol[State_co]):
    """One change in the making. The state that it began from is never touched."""

    events: list[Any]

    @property
    def state(self) -> State_co: ...


@dataclass
class PlainDraft(Generic[State]):
    """For a kind whose edits simply replace its state."""

    state: State
    events: list[Any] = field(default_factory=list)
    now: int = 0


D = TypeVar("D", bound=Draft[Any])

Edit = Callable[[D], None]
"""A command: it changes the draft or raises `Refusal`. It runs again if the room had moved on."""


class Change(Struct):
    """What a kind makes of a decision, for the store."""

    update: bytes  # the history's entry
    needs_value: bool  # whether `Kind.replay` could not work out the new state from it
    relists: bool  # whether the room's listing may differ


class Labelled(Struct, Generic[State]):
    """A stored value: a state, with the label by which the engine knows how to read it."""

    format: int
    kind: str
    state: State


class FollowUp(NamedTuple):
    """A message that a room owes to the room with this kind and code. See `follow_ups.py`."""

    kind: str
    code: str
    message: bytes
    # Whether it is an ended game's last word to a room that may well not exist.
    is_final: bool = False


class Socket(Protocol):
    """Neither method waits, so no socket can hold up another."""

    query_flags: frozenset[str]
    """The flags in its URL, such as `screen` for `?screen`."""

    def send(self, frame: bytes) -> None: ...

    def close(self, code: CloseCode) -> None: ...


Broadcast = Callable[[Collection[Socket], bytes], Iterator[bool] | None]
"""Sends one frame to each of these sockets, ahead of any frame that they are sent later.

For a crowd it may return an iterator. Each step writes to some, and says whether more are left.
"""


def send_to_each(sockets: Iterable[Socket], frame: bytes) -> None:
    for socket in sockets:
        socket.send(frame)


class RoomView(Protocol[State_co]):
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
        """Pass a frame to `Audience.hear` on every other instance that has this room."""

    def remind_soon(self) -> None:
        """Have `Audience.refresh` called in a moment."""

    def refresh_soon(self) -> None:
        """Read who is connected again, and then have `Audience.refresh` called."""


class Audience(ABC, Generic[State]):
    """What one room's sockets on one instance are sent. It remembers only what it has told them."""

    def __init__(self, room: RoomView[State]) -> None:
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
        """Another instance relayed this frame. One that isn't understood must be ignored."""

    def catch_up(self) -> None:
        """What other instances relayed may have been missed."""

    def rewind(self) -> None:
        """The store has gone back in time."""


class _NoAudience(Audience[State]):
    """For a kind of room that no socket enters."""

    def greet(self, socket: Socket) -> None:
        pass

    def show(self, before: State, updates: list[bytes]) -> None:
        pass


class Kind(ABC, Generic[State, D]):
    """Its stored value is a MessagePack map with `format`, and with `kind` unless it is a table."""

    name: str
    format: int = FIRST_FORMAT  # the one that is written, and the newest that is read
    state_type: type[State]
    shares_commits = False  # whether commands that wait together become one update
    keeps_history = True  # or only two to three times `updates_kept`
    updates_kept = CATCH_UP_UPDATES
    lists_debts = False  # whether its state lists its follow-ups, for `settle` to cross off
    is_big = False  # whether it is slow to decode, and is often changed with no socket in it
    counts_everyone = False  # whether every socket's player is a member

    # Deciding and storing

    @abstractmethod
    def draft(self, state: State, seq: int, now: int) -> D: ...

    @abstractmethod
    def change(self, before: State | None, after: State, events: list[Any], seq: int) -> Change: ...

    def value(self, state: State) -> bytes:
        return encode(Labelled(self.format, self.name, state))

    def read(self, value: bytes) -> State:
        """Raises `ValueError` if it can't."""
        stored = self._decoder.decode(value)
        return stored.state if stored.format == self.format else self.upgraded(stored)

    def upgraded(self, stored: Labelled[State]) -> State:
        """The state in a value of an earlier format. Fields that it lacks have their defaults."""
        return stored.state

    @cached_property
    def _decoder(self) -> "msgpack.Decoder[Labelled[State]]":
        return msgpack.Decoder(Labelled[self.state_type])  # type: ignore[name-defined]

    def replay(self, state: State, update: bytes) -> State:
        """The state after an update that needed no value. Raises `ValueError` if it can't."""
        raise ValueError("every change to this kind has a value")

    def value_stored(self, before: State, after: State) -> None:
        """A change that needed a value is in the store. Only the instance that made it is told."""

    def keep_ms(self, state: State) -> int | None:
        """How long the room lasts after this state is stored, if not for the usual time."""
        return None

    def kept_until(self, state: State) -> int:
        """For a room that has a `keep_ms`, a time that it lasts until in any case."""
        return 0

    def audience(self, room: RoomView[State]) -> Audience[State]:
        """A kind that has no sockets needs none of its own."""
        return _NoAudience(room)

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

    def has_updates_to_forget(self, state: State) -> bool:
        """Whether to delete the updates from before its stored value, ahead of `when_due`."""
        return False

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

    def follow_ups(self, state: State) -> Sequence[FollowUp]:
        """What the room owes to other rooms. They are delivered after each of its changes."""
        return ()

    def settle(self, draft: D, delivered: Collection[FollowUp]) -> None:
        """These have been delivered, and are no longer owed. See `lists_debts`."""

    def first_draft(self) -> D | None:
        """A new room for a follow-up that finds none. It is stored if the follow-up changes it."""
        return None

    def receive(self, draft: D, sender: str, message: bytes) -> None:
        """Take in a follow-up. It may come again, and must then change nothing."""
        raise NotImplementedError


class SmallKind(Kind[State, D]):
    """A kind whose state has its own `format` and `kind`, and is stored whole with each change."""

    def change(self, before: State | None, after: State, events: list[Any], seq: int) -> Change:
        # The history holds none of the state, so what is erased from the state leaves no copy.
        return Change(encode({"seq": seq}), needs_value=True, relists=False)

    def value(self, state: State) -> bytes:
        return encode(state)

    def read(self, value: bytes) -> State:
        return msgpack.decode(value, type=self.state_type)
