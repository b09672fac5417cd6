"""New tables and their options."""

from collections.abc import Collection

from msgspec import UNSET
from msgspec.structs import replace

from shutbox.games.rules import DEFAULT_TITLE, Basics, Origin, with_basics
from shutbox.tables.rules.state import Draft, Hidden, State, is_removed
from shutbox_protocol import events
from shutbox_protocol.dice import commitment
from shutbox_protocol.errors import Refusal
from shutbox_protocol.lobbies import LobbySettings
from shutbox_protocol.options import NewTable, Options
from shutbox_protocol.rules import Rules
from shutbox_protocol.table import Table


def new_table(
    origin: Origin, host: str | None, options: NewTable, settings: LobbySettings | None = None
) -> Draft:
    """In a hosted lobby, it starts from the lobby's rules and clock."""
    if options.shareable and options.seats != 1:
        raise Refusal("bad_message", 'A "shareable" table is for one player, so "seats" must be 1.')
    table = Table(
        code=origin.code,
        title=DEFAULT_TITLE,
        host=host,
        lobby=None,
        rules=settings.rules if settings else Rules(),
        turn_seconds=settings.turn_seconds if settings else 0,
        coach=False,
        quick=False,
        phase="waiting",
        starts_at=None,
        seats=(None,) * options.seats,
        removed=(),
        turn=None,
        last_turn=None,
        round=0,
        scores=(),
        standings=(None,) * options.seats,
        winners=(),
        commitment=commitment(origin.seed),
        salt=None,
        seed=None,
        next=None,
        shareable=options.shareable,
    )
    hidden = Hidden(
        seed=origin.seed,
        next_code=origin.next_code,
        maker=origin.maker,
        made_at=origin.now,
        entropy=("",) * options.seats,
        misses=(0,) * options.seats,
        opener=host,
    )
    draft = Draft(State(_with_options(table, options, settings is not None), hidden), origin.now)
    draft.events.append(events.Created())
    return draft


def configure(draft: Draft, options: Options, is_hosted: bool) -> None:
    new = _with_options(draft.table, options, is_hosted)
    if new.lobby != draft.table.lobby and new.absent_host:
        # In a lobby of their own, the guest could ban the host after all.
        message = "You are only hosting until the host is back, so you can't move the table."
        raise Refusal("not_allowed", message, "founder")
    if new != draft.table:
        draft.show(title=new.title, rules=new.rules, lobby=new.lobby)
        draft.show(turn_seconds=new.turn_seconds, coach=new.coach)
        draft.events.append(events.Configured())


def named_players(state: State) -> set[str]:
    seated = (seat.player for seat in state.table.seats if seat and not seat.bot)
    return {*seated, *state.hidden.removed_names}


def rematch_of(
    state: State,
    origin: Origin,
    host: str,
    *,
    is_hosted: bool = False,
    erased: Collection[str] = (),
) -> Draft:
    """A table like that of `state`, with each person's seat held for them."""
    old, hidden = state.table, state.hidden
    draft = new_table(origin, host, NewTable(seats=len(old.seats), shareable=old.shareable))
    names = {player: name for player, name in hidden.removed_names.items() if player not in erased}
    draft.hide(previous=old.code, barred=hidden.barred, removed_names=names)
    openers = (hidden.opener, *hidden.earlier_openers)
    draft.hide(earlier_openers=tuple(it.player for it in old.seats if it and it.player in openers))
    basics = with_basics(_basics_of(old), Options(), "table", is_hosted)
    draft.show(
        title=basics.title,
        lobby=basics.lobby,
        turn_seconds=basics.turn_seconds,
        rules=old.rules,
        coach=old.coach,
        removed=old.removed,
        absent_host=None if old.absent_host == host else old.absent_host,
        seats=tuple(
            replace(seat, away=not seat.bot)
            if seat and not is_removed(old, number) and seat.player not in (*hidden.barred, *erased)
            else None
            for number, seat in enumerate(old.seats)
        ),
    )
    return draft


def _basics_of(table: Table) -> Basics:
    return Basics(table.title, table.lobby, table.turn_seconds)


def _with_options(table: Table, options: Options, is_hosted: bool) -> Table:
    basics = with_basics(_basics_of(table), options, "table", is_hosted)
    table = replace(table, **basics._asdict())
    if options.rules is not UNSET:
        table = replace(table, rules=options.rules.applied_to(table.rules))
    return table if options.coach is UNSET else replace(table, coach=options.coach)
