"""What tables and parties have in common as kinds of room, and what each must add."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from typing import Any, Protocol, TypeVar

from shutbox.engine.kind import D, FollowUp
from shutbox.games.rules import Origin
from shutbox.lobbies.listed_kind import ListedKind
from shutbox.lobbies.rules.keeping_out import Barred
from shutbox.lobbies.rules.results import Result
from shutbox.lobbies.store_names import LOBBY_KIND, MAIN_LOBBY, lobby_code
from shutbox_protocol.codec import encode
from shutbox_protocol.lobbies import LobbySettings
from shutbox_protocol.parties.party import Party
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

    @abstractmethod
    def public(self, state: State) -> Table | Party: ...

    @abstractmethod
    def new(self, origin: Origin, host: str, options: Any, lobby: LobbySettings | None) -> D:
        """A game with the host's options. In a hosted lobby, it starts from that lobby's."""

    @abstractmethod
    def require_rematch(self, state: State, player: str | None) -> Collection[str]:
        """Refuse a player who may not open one. Returns the hosts whose rights they can use."""

    @abstractmethod
    def rematch(self, state: State, origin: Origin, host: str, *, is_hosted: bool) -> D:
        """A new game like this one, with its people's seats held."""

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

    def follow_ups(self, state: State) -> Sequence[FollowUp]:
        """A game that ran to its end owes its lobby's league the result."""
        if not state.hidden.ended_at:
            return ()
        lobby = self.lobby_name(state)
        if lobby and lobby != MAIN_LOBBY and self.ended_at(state):
            return [FollowUp(LOBBY_KIND, lobby_code(lobby), encode(self.result(state)))]
        return ()
