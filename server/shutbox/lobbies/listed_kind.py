"""What a lobby needs of the kinds of room that are played in it."""

from abc import abstractmethod
from collections.abc import Collection, Mapping

from shutbox.engine.kind import D, Kind, State
from shutbox.lobbies.rules.keeping_out import Barred
from shutbox.lobbies.rules.state import GivenName
from shutbox.lobbies.rules.state import State as HostedLobby
from shutbox_protocol.table import KeptOut


class ListedKind(Kind[State, D]):
    """`games/kind.py` supplies this for tables and parties."""

    @abstractmethod
    def lobby_name(self, state: State) -> str | None: ...

    @abstractmethod
    def made_at(self, state: State) -> int: ...

    @abstractmethod
    def in_charge(self, state: State) -> Collection[str]:
        """Its hosts, or with none, its players."""

    @abstractmethod
    def stop(self, draft: D) -> None:
        """End the game with no winner, unless it is over."""

    @abstractmethod
    def expel(self, draft: D, player: str) -> None:
        """Free their seat, or mark it away once the game has started. They stop hosting."""

    @abstractmethod
    def rename(self, draft: D, player: str, given: GivenName) -> None:
        """Replace their name, in any phase and in the game's history too."""

    @abstractmethod
    def restore_name(self, draft: D, player: str, given: str, typed: str) -> None:
        """Undo `rename`, if they still have the name that it gave them."""

    @abstractmethod
    def bar(self, draft: D, player: str, reason: KeptOut) -> None:
        """Keep them out, and tell them why. In an unfinished game they lose seat and result."""

    @abstractmethod
    def unbar(self, draft: D, player: str) -> None:
        """Undo `bar`. A removal by the game's own host still holds."""

    @abstractmethod
    def barred(self, state: State) -> Barred: ...

    @abstractmethod
    def named(self, state: State) -> Collection[str]:
        """Everyone whose name it shows, or its history does."""

    @abstractmethod
    def unlist(self, draft: D) -> None:
        """Take the game out of its lobby. It goes on."""

    def allow(self, draft: D, player: str, name: str | None) -> None:
        """Show this name of theirs unmasked. None masks their name again."""

    def add_host(self, draft: D, player: str) -> None:
        """Give them the host's rights too, if it can have several hosts."""

    def follow_lobby(self, draft: D, hosted: HostedLobby) -> None:
        """The lobby, or its settings, may have changed."""

    def seat_names(self, state: State) -> Mapping[str, str]:
        """The names of its players who are not away, if its row in the list doesn't have them."""
        return {}

    def seated(self, state: State) -> Collection[str]:
        return self.members(state)[0]

    def hosts(self, state: State) -> Collection[str]:
        return self.members(state)[1]
