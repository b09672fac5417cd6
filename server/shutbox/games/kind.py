"""What tables and parties have in common as kinds of room, and what each must add."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from functools import partial
from typing import Any, Protocol, TypeVar

from shutbox.engine.kind import D, FollowUp
from shutbox.games.rules import Origin
from shutbox.lobbies.listed_kind import ListedKind
from shutbox.lobbies.rules.keeping_out import Barred
from shutbox.lobbies.rules.results import Result
from shutbox.lobbies.store_names import MAIN_LOBBY
from shutbox.people.rules.history import MOST_WHO_MEET
from shutbox.people.rules.news import FinalSeat, Outcome
from shutbox.people.rules.records import key_of
from shutbox.room_codes import LOBBY_KIND, PERSON_KIND, lobby_code, person_code
from shutbox_protocol.codec import encode
from shutbox_protocol.lobbies import LobbySettings
from shutbox_protocol.parties.party import Party
from shutbox_protocol.people import KindOfPlay
from shutbox_protocol.rules import Rules
from shutbox_protocol.table import Table


class Hidden(Protocol):
    """What every game keeps beside the part that it shows."""

    @property
    def made_at(self) -> int: ...

    @property
    def ended_at(self) -> int: ...

    @property
    def barred(self) -> Barred: ...

    @property
    def previous(self) -> str | None: ...

    @property
    def next_code(self) -> str: ...


class GameState(Protocol):
    @property
    def hidden(self) -> Hidden: ...


State = TypeVar("State", bound=GameState)


class GameKind(ListedKind[State, D]):
    is_crowded: bool
    """Whether hundreds of people on one address may be in one game."""
    is_for_hosts: bool
    """Whether only those who may host on this server can open one, even unlisted."""
    games_begun = 0
    """How many this instance has seen begin. No other instance counts those."""
    largest_begun = 0
    """The most people in any of them, since whoever reads this last set it to 0."""

    @abstractmethod
    def has_begun(self, state: State) -> bool:
        """Whether people have begun to play it."""

    def value_stored(self, before: State, after: State) -> None:
        if self.has_begun(after) and not self.has_begun(before):
            self.games_begun += 1
            self.largest_begun = max(self.largest_begun, len(self.seated(after)))

    @abstractmethod
    def public(self, state: State) -> Table | Party: ...

    @abstractmethod
    def new(self, origin: Origin, host: str, options: Any, lobby: LobbySettings | None) -> D:
        """A game with the host's options. In a hosted lobby, it starts from that lobby's."""

    @abstractmethod
    def require_rematch(self, state: State, player: str | None) -> Collection[str]:
        """Refuse a player who may not open one. Returns the hosts whose rights they can use."""

    @abstractmethod
    def named_players(self, state: State) -> Collection[str]:
        """Those whose names a rematch would copy."""

    @abstractmethod
    def rematch(
        self, state: State, origin: Origin, host: str, *, is_hosted: bool, erased: Collection[str]
    ) -> D:
        """A new game like this one, with seats held for its people, but for the `erased`."""

    @abstractmethod
    def point_to_rematch(self, draft: D) -> None: ...

    @abstractmethod
    def result(self, state: State) -> Result:
        """The result of a game that ran to its end."""

    def lobby_name(self, state: State) -> str | None:
        return self.public(state).lobby

    def made_at(self, state: State) -> int:
        return state.hidden.made_at

    def ended_at(self, state: State) -> int | None:
        return state.hidden.ended_at if self.public(state).phase == "finished" else None

    def barred(self, state: State) -> Barred:
        return state.hidden.barred

    # For its people

    @abstractmethod
    def rules(self, state: State) -> Rules: ...

    @abstractmethod
    def final_seats(self, state: State) -> tuple[list[FinalSeat], int]:
        """The people who were not removed from a game that ran to its end, and its size."""

    def date(self, state: State) -> str | None:
        """The day, if it is a go at the daily box."""
        return None

    def kind_of_play(self, state: State) -> KindOfPlay:
        return "table"

    def is_worth_returning_to(self, state: State, *, is_host: bool) -> bool:
        return self.ended_at(state) is None

    def outcomes(self, state: State) -> list[Outcome]:
        """What a game that ran to its end gives each of its people."""
        (seats, size), lobby = self.final_seats(state), self.lobby_name(state)
        outcome = partial(
            Outcome,
            code=self.public(state).code,
            kind=self.kind_of_play(state),
            ended_at=state.hidden.ended_at,
            rules=key_of(self.rules(state)),
            lobby=None if lobby == MAIN_LOBBY else lobby,
            date=self.date(state),
            size=size,
            places={it.player: it.place for it in seats} if len(seats) <= MOST_WHO_MEET else {},
        )
        return [outcome(seat=seat) for seat in seats]

    def follow_ups(self, state: State) -> Sequence[FollowUp]:
        """A game that ran to its end owes the result to its lobby's league, and to its people."""
        if not (state.hidden.ended_at and self.ended_at(state)):
            return ()
        owed = [
            FollowUp(PERSON_KIND, person_code(each.seat.player), encode(each), is_final=True)
            for each in self.outcomes(state)
        ]
        if (lobby := self.lobby_name(state)) and lobby != MAIN_LOBBY:
            return [FollowUp(LOBBY_KIND, lobby_code(lobby), encode(self.result(state))), *owed]
        return owed
