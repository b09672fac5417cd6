"""Who may give which command, and when."""

from collections.abc import Collection

from shutbox.tables.rules import absence, match, quick, seating, setup, timed
from shutbox.tables.rules.state import MAX_CHANGES, Draft, State, present, seat_of, with_item
from shutbox_protocol import events
from shutbox_protocol.commands import (
    AddBot,
    Close,
    Configure,
    Hurry,
    HurryBots,
    Kick,
    Leave,
    LetBack,
    Pick,
    Roll,
    Sit,
    StandIn,
    Start,
)
from shutbox_protocol.errors import Refusal
from shutbox_protocol.messages import Picks
from shutbox_protocol.table import Table, Turn

Hosting = Start | AddBot | Kick | LetBack | Configure
TableCommand = Roll | Close | Sit | Leave | StandIn | Hurry | HurryBots | Hosting
NeedsPresence = Leave | StandIn | Hurry


def decide(
    draft: Draft,
    player: str | None,
    command: TableCommand,
    online: Collection[str] = (),
    *,
    is_hosted: bool = False,
) -> None:
    """Carry out `command` on the draft, or raise `Refusal`. Only `NeedsPresence` reads `online`."""
    table = draft.table
    if player is None:
        raise Refusal("not_allowed", 'You are only watching. To play, send "hello" with a secret.')
    if draft.is_history_full and not _is_progress(table, player, command):
        raise Refusal(
            "not_allowed",
            f"This table has had {MAX_CHANGES} changes, which is the limit. "
            "It can still start and finish.",
        )
    match command:
        case Roll():
            _take_turn(draft, player, command.step)
            match.roll(draft, command.count, "player")
        case Close():
            _take_turn(draft, player, command.step)
            match.close(draft, command.tiles, "player")
        case Sit():
            seating.sit(draft, player, command.name, command.entropy or "")
        case Leave():
            seating.leave(draft, _require_seat(table, player), online)
        case Start():
            _require_host(table, player, "start the match")
            _require_waiting(table)
            seating.start(draft)
        case StandIn():
            seating.require_welcome(draft.before, player)
            if table.host in online or seat_of(table, player) is None:
                _require_host(table, player, "call a stand-in")
            _require_unfinished(table)
            seating.stand_in(draft, command.seat, online)
        case Hurry():
            _require_may_hurry(table, player, command.step)
            absence.hurry(draft, online)
        case HurryBots():
            _require_seat(table, player)
            seating.require_welcome(draft.before, player)
            timed.hurry_bots(draft)
        case AddBot():
            _add_bot(draft, player, command)
        case Kick():
            _require_host(table, player, "remove a player")
            _require_unfinished(table)
            seating.kick(draft, command.seat, command.player, command.ban)
        case LetBack():
            _require_host(table, player, "let a player back")
            _require_unfinished(table)
            seating.let_back(draft, command.player)
        case Configure():
            _require_host(table, player, "change the table")
            _require_waiting(table)
            setup.configure(draft, command, is_hosted)
    if quick.is_gathering(draft.table):
        quick.start_when_ready(draft)


def require_turn(state: State, player: str | None, step: int) -> Turn:
    """The turn, if `player` may make its decision at `step`."""
    table, turn = state.table, state.table.turn
    number = _require_seat(table, player)
    if turn is None:
        if table.phase == "waiting":
            raise Refusal("wrong_phase", "The match has not started yet.")
        # The move that ended the match may be sent twice like any other.
        is_repeat = step == state.hidden.last_step
        raise Refusal("stale" if is_repeat else "wrong_phase", "The match is over.")
    _require_step(turn, step)
    seat = table.seats[number]
    if seat and seat.away:
        seating.require_welcome(state, player)
        raise Refusal("not_allowed", "A stand-in is playing your seat. Sit to take it back.")
    if number != turn.seat:
        raise Refusal("not_your_turn", "It is not your turn yet.")
    return turn


def require_rematch(state: State, player: str | None) -> str:
    """The player, if they may open a rematch."""
    table = state.table
    seating.require_welcome(state, player)
    if player is None or (
        player not in (table.host, table.absent_host) and seat_of(table, player) is None
    ):
        raise Refusal("not_allowed", "Only the players and the host can open a rematch.")
    if table.phase != "finished":
        raise Refusal("wrong_phase", "A rematch can be opened once this match is over.")
    return player


def require_picks(state: State, player: str | None, command: Pick) -> Picks:
    turn = require_turn(state, player, command.step)
    if not turn.dice or not set(command.tiles) <= set(turn.open):
        raise Refusal("illegal_move", "Roll first, and pick only open tiles.")
    return Picks(turn.seat, turn.step, tuple(dict.fromkeys(command.tiles)))


def point_to_rematch(draft: Draft) -> None:
    if draft.table.next is None:
        draft.show(next=draft.hidden.next_code)
        draft.events.append(events.RematchOpened(draft.hidden.next_code))


def _is_progress(table: Table, player: str, command: TableCommand) -> bool:
    """Whether a command brings the match nearer its end, and so can't be repeated for ever."""
    if isinstance(command, Sit):
        seat = seat_of(table, player)
        return not table.quick if seat is None else seat not in present(table)
    return isinstance(command, Roll | Close | Start | Hurry | HurryBots)


def _add_bot(draft: Draft, player: str, command: AddBot) -> None:
    table = draft.table
    if table.host is not None or seat_of(table, player) is None:
        _require_host(table, player, "add a bot")
    if command.start and command.seat is not None:
        # A resent command finds the match started. Checking the seat first refuses it as "stale".
        seating.require_free(table, command.seat)
    _require_waiting(table)
    seating.add_bot(draft, command.level, command.seat)
    if command.start and table.quick:
        quick.start_soonest(draft)
    elif command.start:
        seating.start(draft)


def _take_turn(draft: Draft, player: str, step: int) -> None:
    seat = require_turn(draft.before, player, step).seat
    if draft.hidden.misses[seat]:
        draft.hide(misses=with_item(draft.hidden.misses, seat, 0))
    if (moved := draft.hidden.moved) is not None and seat not in moved:
        draft.hide(moved=(*moved, seat))


def _require_step(turn: Turn, step: int) -> None:
    if step != turn.step:
        raise Refusal("stale", f"That was for step {step}, and the match is at step {turn.step}.")


def _require_may_hurry(table: Table, player: str, step: int) -> None:
    """Only the host, or a player who is waiting for their turn, may start a countdown."""
    number = seat_of(table, player)
    if number not in present(table) and player != table.host:
        raise Refusal("not_allowed", "Only the players and the host can start a countdown.")
    if table.turn is None:
        raise Refusal("wrong_phase", "It is nobody's turn.")
    _require_step(table.turn, step)
    if number == table.turn.seat:
        raise Refusal("not_allowed", "It is your own turn.")


def _require_seat(table: Table, player: str | None) -> int:
    number = seat_of(table, player)
    if number is None:
        raise Refusal("not_allowed", "You have no seat at this table.")
    return number


def _require_host(table: Table, player: str, action: str) -> None:
    if table.host is None:
        raise Refusal("not_allowed", f"You can't {action} at a quick-play table.")
    if player != table.host:
        raise Refusal("not_allowed", f"Only the host can {action}.")


def _require_waiting(table: Table) -> None:
    if table.phase != "waiting":
        raise Refusal("wrong_phase", "The match has already started.")


def _require_unfinished(table: Table) -> None:
    if table.phase == "finished":
        raise Refusal("wrong_phase", "The match is over.")
