"""A table's names and title as they are sent, which may not be as they were stored."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from shutbox.lobbies.masks import masked_seats
from shutbox.lobbies.rules.keeping_out import NO_NAME
from shutbox.lobbies.store_names import MAIN_LOBBY
from shutbox.tables.rules.state import State
from shutbox_protocol.table import Table


def is_masked(table: Table) -> bool:
    return table.lobby == MAIN_LOBBY


class Display:
    """Masks the words at a publicly listed table, and hides replaced names in earlier updates."""

    def __init__(self, state: State, mask: Callable[[str], str]) -> None:
        table, hidden = state.table, state.hidden
        self._table = table
        self._mask = mask if is_masked(table) else str
        self._given_names = hidden.given_names
        self._hides_former = bool(hidden.given_names or hidden.barred or hidden.removed_names)
        self._names = {seat.player: seat.name for seat in table.seats if seat}
        self.alters_anything = is_masked(table) or self._hides_former

    def table(self) -> Table:
        table = self._table
        if not is_masked(table):
            return table
        seats = masked_seats(table.seats, self._mask)
        return replace(table, title=self._mask(table.title), seats=seats)

    def alter(self, update: dict[str, Any]) -> dict[str, Any]:
        """Change a decoded update in place, and return it."""
        changes = update["changes"]
        if "title" in changes:
            changes["title"] = self._mask(changes["title"])
        for seat in changes.get("seats", ()):
            if seat and not seat["bot"]:
                seat["name"] = self._mask(self._name_of(seat["player"], seat["name"]))
        return update

    def _name_of(self, player: str, stored: str) -> str:
        current = self._names.get(player)
        if current is None:
            return NO_NAME if self._hides_former else stored
        return current if current == NO_NAME or player in self._given_names else stored
