"""What a player may do, found by asking the referee, so that no page need know its rules."""

from collections.abc import Callable, Collection

from msgspec.structs import replace

from shutbox.lobbies.rules.keeping_out import kept_out
from shutbox.tables.rules import referee
from shutbox.tables.rules.state import Draft, State
from shutbox_protocol.commands import (
    AddBot,
    Configure,
    Hurry,
    Kick,
    Leave,
    LetBack,
    Sit,
    StandIn,
    Start,
)
from shutbox_protocol.errors import Refusal
from shutbox_protocol.messages import Offers
from shutbox_protocol.table import RemovedPlayer

# A name to try `sit` with. Sitting again under the same name would change nothing.
_UNUSED_NAME = "\u2026?"


def offers_to(
    state: State, player: str | None, online: Collection[str] | None, updates: int = 0
) -> Offers:
    """With `online` unknown, nothing that depends on it is offered."""
    table, hidden = state.table, state.hidden
    reason = kept_out(player, hidden.barred, table.removed)

    def works(command: referee.TableCommand, at: State = state) -> bool:
        draft = Draft(at, 0, updates)
        try:
            referee.decide(draft, player, command, online or (), is_hosted=True)
        except Refusal:
            return False
        return bool(draft.events)

    def allows(require: Callable[[State, str | None], object]) -> bool:
        try:
            require(state, player)
        except Refusal:
            return False
        return True

    def hurries(seat: int) -> bool:
        turn = table.turn and replace(table.turn, seat=seat, hurried=False)
        return bool(
            turn and works(Hurry(turn.step), State(replace(table, turn=turn), state.hidden))
        )

    commands = {
        "sit": works(Sit(_UNUSED_NAME)),
        "leave": works(Leave()),
        "start": works(Start()),
        "add_bot": works(AddBot("easy")),
        "configure": works(Configure(coach=not table.coach)),
        "rematch": allows(referee.require_rematch),
        "react": reason is None,
    }
    seats = [number for number, seat in enumerate(table.seats) if seat]
    others = [] if online is None else seats
    return Offers(
        tuple(name for name, is_offered in commands.items() if is_offered),
        stand_in=tuple(seat for seat in others if works(StandIn(seat))),
        hurry=tuple(filter(hurries, others)),
        kick=tuple(seat for seat in seats if works(Kick(seat))),
        free=tuple(seat for seat in seats if works(Kick(seat, ban=False))),
        kept_out=reason,
        let_back=tuple(
            RemovedPlayer(*each) for each in hidden.removed_names.items() if works(LetBack(each[0]))
        ),
    )
