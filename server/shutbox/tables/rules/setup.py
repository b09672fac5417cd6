"""New tables and their options."""

from msgspec import UNSET
from msgspec.structs import replace

from shutbox.game.options import DEFAULT_TITLE, Basics, Origin, with_basics
from shutbox.tables.rules.state import Draft, Hidden, State
from shutbox_protocol import events
from shutbox_protocol.dice import commitment
from shutbox_protocol.lobbies import LobbySettings
from shutbox_protocol.options import NewTable, Options
from shutbox_protocol.rules import Rules
from shutbox_protocol.table import Table


def new_table(
    origin: Origin, host: str | None, options: NewTable, settings: LobbySettings | None = None
) -> Draft:
    """In a hosted lobby, it starts from the lobby's rules and clock."""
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
    )
    hidden = Hidden(
        seed=origin.seed,
        next_code=origin.next_code,
        maker=origin.maker,
        made_at=origin.now,
        entropy=("",) * options.seats,
        misses=(0,) * options.seats,
    )
    draft = Draft(State(_with_options(table, options, settings is not None), hidden), origin.now)
    draft.events.append(events.Created())
    return draft


def configure(draft: Draft, options: Options, is_hosted: bool) -> None:
    new = _with_options(draft.table, options, is_hosted)
    if new != draft.table:
        draft.show(title=new.title, rules=new.rules, lobby=new.lobby)
        draft.show(turn_seconds=new.turn_seconds, coach=new.coach)
        draft.events.append(events.Configured())


def rematch_of(old: Table, origin: Origin, host: str) -> Draft:
    """A table like `old`, with each person's seat held for them."""
    draft = new_table(origin, host, NewTable(seats=len(old.seats)))
    draft.hide(previous=old.code)
    draft.show(
        title=old.title,
        lobby=old.lobby,
        rules=old.rules,
        turn_seconds=old.turn_seconds,
        coach=old.coach,
        removed=old.removed,
        seats=tuple(
            replace(seat, away=not seat.bot) if seat and seat.player not in old.removed else None
            for seat in old.seats
        ),
    )
    return draft


def _with_options(table: Table, options: Options, is_hosted: bool) -> Table:
    old = Basics(table.title, table.lobby, table.turn_seconds)
    basics = with_basics(old, options, "table", is_hosted)
    table = replace(table, **basics._asdict())
    if options.rules is not UNSET:
        table = replace(table, rules=options.rules.applied_to(table.rules))
    return table if options.coach is UNSET else replace(table, coach=options.coach)
