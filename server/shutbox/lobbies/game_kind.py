"""What a lobby needs of the kinds of room that are played in it."""

from abc import abstractmethod
from collections.abc import Collection

from shutbox.engine.kind import D, FollowUp, Kind, State
from shutbox.lobbies.rules.keeping_out import Barred
from shutbox.lobbies.rules.results import Result
from shutbox.lobbies.rules.state import GivenName
from shutbox.lobbies.store_names import LOBBY_KIND, MAIN_LOBBY, lobby_code
from shutbox_protocol.codec import encode
from shutbox_protocol.lobbies import LobbySettings
from shutbox_protocol.table import KeptOut


class GameKind(Kind[State, D]):
    @abstractmethod
    def lobby_name(self, state: State) -> str | None: ...

    @abstractmethod
    def made_at(self, state: State) -> int: ...

    @abstractmethod
    def in_charge(self, state: State) -> Collection[str]:
        """Its hosts, or with none, its players."""

    @abstractmethod
    def result(self, state: State) -> Result:
        """Of a game that ran to its end."""

    @abstractmethod
    def stop(self, draft: D) -> None:
        """End it with no winner, unless it is over."""

    @abstractmethod
    def expel(self, draft: D, player: str) -> None:
        """Free their seat, or after the start, mark it away. They host it no longer."""

    @abstractmethod
    def rename(self, draft: D, player: str, given: GivenName) -> None:
        """In any phase, and in its history too."""

    @abstractmethod
    def bar(self, draft: D, player: str, reason: KeptOut) -> None:
        """Unless it is over, they are gone from it, earn nothing, can't react, and are told why."""

    @abstractmethod
    def unbar(self, draft: D, player: str) -> None:
        """Undo `bar`, but not what the game's own host did."""

    @abstractmethod
    def barred(self, state: State) -> Barred: ...

    @abstractmethod
    def named(self, state: State) -> Collection[str]:
        """Everyone whose name it shows, or its history does."""

    @abstractmethod
    def unlist(self, draft: D) -> None:
        """It goes on, in no lobby."""

    def allow(self, draft: D, player: str, name: str | None) -> None:
        """Show this name of theirs unmasked, or with None, no longer."""

    def add_host(self, draft: D, player: str) -> None:
        """Give them the host's rights too, if it can have several hosts."""

    def follow_lobby(self, draft: D, settings: LobbySettings) -> None:
        """The lobby's settings may have changed."""

    def seated(self, state: State) -> Collection[str]:
        return self.members(state)[0]

    def hosts(self, state: State) -> Collection[str]:
        return self.members(state)[1]

    def owed(self, state: State) -> FollowUp | None:
        lobby = self.lobby_name(state)
        if lobby and lobby != MAIN_LOBBY and self.ended_at(state):
            return FollowUp(LOBBY_KIND, lobby_code(lobby), encode(self.result(state)))
        return None
