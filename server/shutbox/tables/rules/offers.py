"""What a player may do, found by asking the referee, so that no page has to know the rules."""

from collections.abc import Collection

from msgspec.structs import replace

from shutbox.lobbies.rules.keeping_out import kept_out
from shutbox.tables.rules import referee, rounds
from shutbox.tables.rules.state import Draft, State
from shutbox_protocol.commands import (
    AddBot,
    Configure,
    Hurry,
    HurryBots,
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

# `sit` is tried with a name that no seat has, since a player's own name would change nothing.
_UNUSED_NAME = "\u2026?"


def offers_to(
    state: State, player: str | None, online: Collection[str] | None, updates: int = 0
) -> Offers:
    """While `online` is None, nothing is offered that depends on who is online."""
    table, hidden = state.table, state.hidden
    reason = kept_out(player, hidden.barred, table.removed)

    def attempt(command: referee.TableCommand, at: State = state) -> Draft | None:
        draft = Draft(at, 0, updates)
        try:
            referee.decide(draft, player, command, online or (), is_hosted=True)
        except Refusal:
            return None
        return draft

    def works(command: referee.TableCommand, at: State = state) -> bool:
        draft = attempt(command, at)
        return bool(draft and draft.events)

    def would_hurry(seat: int) -> bool:
        """Asked as if it were that seat's turn, so that offers need not follow every move."""
        turn = table.turn and replace(table.turn, seat=seat, hurried=False)
        return bool(
            turn and works(Hurry(turn.step), State(replace(table, turn=turn), state.hidden))
        )

    has_bots = any(seat and seat.bot for seat in table.seats)
    commands = {
        "sit": works(Sit(_UNUSED_NAME)),
        "leave": works(Leave()),
        "start": works(Start()),
        "add_bot": works(AddBot("easy")),
        "configure": works(Configure(coach=not table.coach)),
        "rematch": _may_rematch(state, player),
        "react": reason is None,
        "hurry_bots": has_bots and attempt(HurryBots()) is not None,
    }
    seats = [number for number, seat in enumerate(table.seats) if seat]
    others = [] if online is None else seats
    return Offers(
        tuple(name for name, is_offered in commands.items() if is_offered),
        stand_in=tuple(seat for seat in others if works(StandIn(seat))),
        hurry=tuple(filter(would_hurry, others)),
        kick=tuple(seat for seat in seats if works(Kick(seat))),
        free=tuple(seat for seat in seats if works(Kick(seat, ban=False))),
        kept_out=reason,
        let_back=tuple(
            RemovedPlayer(*each) for each in hidden.removed_names.items() if works(LetBack(each[0]))
        ),
        ranking=rounds.ranking_of(table) if table.phase == "finished" else None,
    )


def _may_rematch(state: State, player: str | None) -> bool:
    try:
        referee.require_rematch(state, player)
    except Refusal:
        return False
    return True
