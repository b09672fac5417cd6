"""Quick-play tables, which have no host and look after themselves."""

from collections.abc import Collection

from msgspec.structs import replace

from shutbox.games.rules import Origin
from shutbox.lobbies.rules.keeping_out import NO_NAME
from shutbox.tables.rules import seating
from shutbox.tables.rules.setup import new_table
from shutbox.tables.rules.state import Draft, present, seat_of
from shutbox_protocol import events
from shutbox_protocol.lobbies import LobbySettings
from shutbox_protocol.options import NewTable
from shutbox_protocol.table import Seat, Table

HOLD_MS = 15_000
COUNTDOWN_MS = 10_000
TIME_TO_SIT_MS = 3_000
CHECK_HOLDS_MS = 1_000
# It is stored in English, whoever plays, and translated where it is shown.
QUICK_TITLE = "Quick play"


def new_quick_table(
    origin: Origin, lobby: str, player: str, settings: LobbySettings | None = None
) -> Draft:
    draft = new_table(origin, None, NewTable(title=QUICK_TITLE, lobby=lobby), settings)
    draft.show(quick=True)
    hold(draft, player)
    return draft


def is_gathering(table: Table) -> bool:
    return table.quick and table.phase == "waiting"


def hold(draft: Draft, player: str) -> None:
    """Keep a seat for `player` until they `sit`."""
    if seat_of(draft.table, player) is None:
        number = seating.free_seat(draft.table)
        draft.set_seat(number, Seat(player, NO_NAME, None, True, draft.now + HOLD_MS))
        draft.events.append(events.Held(number))
        if starts_at := draft.table.starts_at:
            draft.show(starts_at=max(starts_at, draft.now + TIME_TO_SIT_MS))


def follow_lobby(draft: Draft, settings: LobbySettings) -> None:
    """Take the lobby's rules and clock, which its owner may have changed while the table waits."""
    table, chosen = draft.table, (settings.rules, settings.turn_seconds)
    if is_gathering(table) and (table.rules, table.turn_seconds) != chosen:
        draft.show(rules=settings.rules, turn_seconds=settings.turn_seconds)
        draft.events.append(events.Configured())


def check_holds(draft: Draft, online: Collection[str]) -> None:
    """Start the hold on each seat whose player is gone, and free it when the hold runs out."""
    for number, seat in enumerate(draft.table.seats):
        if seat is None or seat.bot:
            continue
        is_gone = seat.away or seat.player not in online
        if seat.held_until is None:
            if is_gone:
                draft.set_seat(number, replace(seat, held_until=draft.now + HOLD_MS))
                draft.events.append(events.Held(number))
        elif not is_gone and not draft.is_history_full:
            draft.set_seat(number, replace(seat, held_until=None))
            draft.events.append(events.CameBack(number))
        elif seat.held_until <= draft.now:
            seating.vacate(draft, number, "offline")
    start_when_ready(draft)


def start_soonest(draft: Draft) -> None:
    """Cut the countdown short, leaving time to sit for anyone whose seat is held."""
    is_held = any(seat and seat.held_until for seat in draft.table.seats)
    soonest = draft.now + (TIME_TO_SIT_MS if is_held else 0)
    draft.show(starts_at=min(soonest, draft.table.starts_at or soonest))


def start_when_ready(draft: Draft) -> None:
    """Start the match, or start or stop its countdown, as the seats now require."""
    table = draft.table
    ready = [n for n, seat in enumerate(table.seats) if seat and not (seat.away or seat.held_until)]
    if len(ready) < 2 or set(ready).isdisjoint(present(table)):
        draft.show(starts_at=None)
    elif len(ready) == len(table.seats) or (table.starts_at and table.starts_at <= draft.now):
        for number, seat in enumerate(table.seats):
            if seat and number not in ready:
                seating.vacate(draft, number, "offline")
        seating.start(draft)
    else:
        draft.show(starts_at=table.starts_at or draft.now + COUNTDOWN_MS)
