"""Messages for one process, which has only its own lobbies to tell."""

from collections.abc import Callable

from shutbox.store.contracts import Watcher


class SqliteMessages:
    def __init__(self) -> None:
        self._lobbies: dict[str, Callable[[], None]] = {}

    def watch_room(self, code: str, watcher: Watcher | None) -> None:
        pass

    def watch_lobby(self, name: str, changed: Callable[[], None] | None) -> None:
        if changed:
            self._lobbies[name] = changed
        else:
            del self._lobbies[name]

    def relay(self, code: str, frame: bytes) -> None:
        pass

    async def deafness(self, patience: float) -> str | None:
        return None

    def announce(self, lobby: str) -> None:
        if changed := self._lobbies.get(lobby):
            changed()
