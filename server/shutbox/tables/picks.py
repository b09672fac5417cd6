"""The tiles that a player has picked, which instances pass to each other and never store."""

from msgspec import Struct

from shutbox.engine.kind import RoomView, Socket
from shutbox.tables.rules.state import State
from shutbox_protocol.codec import encode
from shutbox_protocol.messages import Picks


class DatedPicks(Struct, frozen=True, tag_field="type", tag="dated_picks"):
    """Picks with their time. Any instance may relay old picks, and the later ones must win."""

    picks: Picks
    at: int


class PicksWanted(Struct, frozen=True, tag_field="type", tag="picks_wanted"):
    """From an instance that has just begun to listen, and may have missed some."""


class SharedPicks:
    """One table's latest picks, and what this instance has yet to ask or tell the others."""

    def __init__(self, room: RoomView[State]) -> None:
        self._room = room
        self._latest: DatedPicks | None = None
        self._must_ask = False
        self._must_answer = False

    def pick(self, picks: Picks) -> None:
        """Take the picks of a player who is connected to this instance."""
        if (current := self._current()) and current.picks == picks:
            return
        at = max(self._room.now(), self._latest.at + 1 if self._latest else 0)
        self._take(dated := DatedPicks(picks, at))
        self._room.relay(encode(dated))

    def greet(self, socket: Socket) -> None:
        if current := self._current():
            socket.send(encode(current.picks))

    def hear(self, message: DatedPicks | PicksWanted) -> None:
        if isinstance(message, DatedPicks):
            self._take(message)
        elif self._current():
            self._must_answer = True
            self._room.refresh_soon()

    def want(self) -> None:
        self._must_ask = True

    def forget(self) -> None:
        self._latest = None

    def exchange(self) -> None:
        if self._must_ask and self._room.is_attended_elsewhere:
            self._must_ask = False
            self._room.relay(encode(PicksWanted()))
        if self._must_answer and (current := self._current()):
            self._must_answer = False
            self._room.relay(encode(current))

    def _current(self) -> DatedPicks | None:
        latest, turn = self._latest, self._room.state.table.turn
        return latest if turn and latest and latest.picks.step == turn.step else None

    def _take(self, dated: DatedPicks) -> None:
        if not self._latest or dated.at > self._latest.at:
            self._latest = dated
            self._room.broadcast(encode(dated.picks))
