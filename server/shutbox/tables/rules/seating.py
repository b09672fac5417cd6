"""Who sits where, who is away, and who hosts."""

from collections.abc import Collection

from msgspec.structs import replace

from shutbox.lobbies.rules import keeping_out
from shutbox.names.text import clean_name, numbered
from shutbox.tables.rules import hosting, match
from shutbox.tables.rules.state import Draft, State, present, seat_of, with_item
from shutbox_protocol import events
from shutbox_protocol.errors import Refusal
from shutbox_protocol.events import Reason
from shutbox_protocol.table import Level, Seat, Table

MAX_REMOVED = 100
MAX_REMOVED_NAMES = 20
MAX_FORMER = 100

_BOT_NAMES: dict[Level, str] = {"easy": "Easy bot", "medium": "Medium bot", "expert": "Expert bot"}


def sit(draft: Draft, player: str, name: str, entropy: str) -> None:
    table = draft.table
    # A player may keep the name that their seat has, even if today's limits would refuse it.
    if not any(seat and (seat.player, seat.name) == (player, name) for seat in table.seats):
        others = [seat.name for seat in table.seats if seat and seat.player != player]
        name = numbered(clean_name(name), others)
    require_welcome(draft.state, player)
    number = seat_of(table, player)
    if table.phase == "waiting":
        number = free_seat(table) if number is None else number
        seat = Seat(player, name, None, False)
        if (seat, entropy) != (table.seats[number], draft.hidden.entropy[number]):
            draft.set_seat(number, seat)
            draft.hide(entropy=with_item(draft.hidden.entropy, number, entropy))
            draft.events.append(events.Sat(number))
    elif number is None:
        raise Refusal("wrong_phase", "This match has already started. You can watch it.")
    elif table.phase == "playing":
        _come_back(draft, number)


def require_welcome(state: State, player: str | None) -> None:
    keeping_out.require_not_kept_out(player, state.hidden.barred, state.table.removed, "table")


def leave(draft: Draft, number: int, online: Collection[str]) -> None:
    if draft.table.phase == "finished":
        return
    is_host = seat_of(draft.table, draft.table.host) == number
    if draft.table.phase == "waiting":
        vacate(draft, number, "left")
    else:
        go_away(draft, number, "left")
    if is_host:
        hosting.pass_on(draft, online)


def stand_in(draft: Draft, number: int, online: Collection[str]) -> None:
    seat = _taken_seat(draft.table, number)
    if seat.bot:
        raise Refusal("not_allowed", "A bot needs no stand-in.")
    if seat.player in online and not seat.away:
        raise Refusal("not_allowed", "That player is online. A stand-in is for someone who is not.")
    go_away(draft, number, "offline")


def add_bot(draft: Draft, level: Level, number: int | None) -> None:
    table = draft.table
    if number is None:
        number = free_seat(table)
    require_free(table, number)
    # No person's `player` has a hyphen, so nobody can pass for a bot.
    draft.set_seat(number, Seat(f"bot-{number}", _BOT_NAMES[level], level, False))
    draft.events.append(events.Sat(number))


def kick(draft: Draft, number: int, player: str | None, ban: bool) -> None:
    table = draft.table
    seat = _seat(table, number)
    if player is not None and (seat is None or seat.player != player):
        raise Refusal("stale", "That player is no longer in that seat.")
    if seat is None or seat.player in table.removed:
        return
    if seat.player == table.host:
        raise Refusal("not_allowed", "You can't remove yourself. Leave instead.")
    if ban and seat.player == table.absent_host:
        message = "You are only hosting until that player is back, so you can't ban them."
        raise Refusal("not_allowed", message, "founder")
    if table.phase == "waiting":
        vacate(draft, number, "removed")
    elif not ban:
        raise Refusal("wrong_phase", "A seat can be freed only before the start.")
    elif table.lobby:
        raise Refusal("not_allowed", "At a listed table, nobody can be removed after the start.")
    elif seat.bot:
        raise Refusal("not_allowed", "A bot can be removed only before the start.")
    else:
        remove_from_match(draft, number)
    if ban and not seat.bot:
        draft.show(removed=(*table.removed, seat.player)[-MAX_REMOVED:])
        _keep_name(draft, seat)


def remove_from_match(draft: Draft, number: int) -> None:
    """A stand-in plays the seat from here on. The seat loses its name, and can win nothing."""
    if not _taken_seat(draft.table, number).removed:
        take_name_away(draft, number)
        draft.set_seat(number, replace(_taken_seat(draft.table, number), removed=True))
        _mark_away(draft, number, "removed")


def take_name_away(draft: Draft, number: int) -> None:
    seat = _taken_seat(draft.table, number)
    _keep_name(draft, seat)
    draft.set_seat(number, replace(seat, name=keeping_out.NO_NAME))


def let_back(draft: Draft, player: str) -> None:
    keeping_out.require_not_barred(player, draft.hidden.barred)
    if player in draft.table.removed:
        if draft.table.absent_host:
            message = "You are only hosting until the host is back, so you can't undo a removal."
            raise Refusal("not_allowed", message, "founder")
        draft.show(removed=tuple(other for other in draft.table.removed if other != player))
        restore(draft, player)


def restore(draft: Draft, player: str) -> None:
    """Give a readmitted player their seat and name back, unless the match ended without them."""
    names, number = draft.hidden.removed_names, seat_of(draft.table, player)
    if number is not None:
        seat = _taken_seat(draft.table, number)
        if not (seat.removed and draft.table.phase == "finished"):
            draft.set_seat(number, replace(seat, name=names.get(player, seat.name), removed=False))
    draft.hide(removed_names=keeping_out.without_entry(names, player))
    draft.events.append(events.WasLetBack(player))


def start(draft: Draft) -> None:
    if not present(draft.table):
        raise Refusal("not_allowed", "Someone must sit down before the match can start.")
    for number, seat in enumerate(draft.table.seats):
        if seat and seat.away:
            vacate(draft, number, "offline")
    match.begin(draft)


def require_free(table: Table, number: int) -> None:
    if _seat(table, number):
        raise Refusal("stale", "That seat is no longer free.")


def free_seat(table: Table) -> int:
    if None not in table.seats:
        raise Refusal("table_full", "Every seat is taken. You can watch.")
    return table.seats.index(None)


def vacate(draft: Draft, number: int, reason: Reason) -> None:
    seat, former = _taken_seat(draft.table, number), draft.hidden.former
    if not seat.bot and seat.player not in former:
        draft.hide(former=(*former, seat.player)[-MAX_FORMER:])
    draft.set_seat(number, None)
    draft.hide(entropy=with_item(draft.hidden.entropy, number, ""))
    draft.events.append(events.Left(number, reason))


def go_away(draft: Draft, number: int, reason: Reason) -> None:
    if not _taken_seat(draft.table, number).away:
        _mark_away(draft, number, reason)


def _keep_name(draft: Draft, seat: Seat) -> None:
    names = draft.hidden.removed_names
    if not seat.removed:
        kept = keeping_out.with_entry(names, seat.player, seat.name, most=MAX_REMOVED_NAMES)
        draft.hide(removed_names=kept)


def _mark_away(draft: Draft, number: int, reason: Reason) -> None:
    draft.set_seat(number, replace(_taken_seat(draft.table, number), away=True))
    if draft.table.turn and draft.table.turn.seat == number:
        draft.hide(waiting_since=draft.now)
    draft.events.append(events.WentAway(number, reason))


def _come_back(draft: Draft, number: int) -> None:
    seat = _taken_seat(draft.table, number)
    if not seat.away:
        return
    draft.set_seat(number, replace(seat, away=False))
    draft.hide(misses=with_item(draft.hidden.misses, number, 0))
    if draft.turn.deadline is None:
        draft.show(turn=replace(draft.turn, deadline=match.new_deadline(draft.table, draft.now)))
    draft.events.append(events.CameBack(number))


def _seat(table: Table, number: int) -> Seat | None:
    if number >= len(table.seats):
        raise Refusal("bad_message", f"This table's seats are 0 to {len(table.seats) - 1}.")
    return table.seats[number]


def _taken_seat(table: Table, number: int) -> Seat:
    seat = _seat(table, number)
    if seat is None:
        raise Refusal("stale", "Nobody is in that seat.")
    return seat
