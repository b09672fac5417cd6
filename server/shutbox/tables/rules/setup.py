"""New tables and their options."""

from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from shutbox.game.text import clean_lobby, clean_title
from shutbox.tables.rules.state import Draft, Hidden, State
from shutbox_protocol import events
from shutbox_protocol.dice import commitment
from shutbox_protocol.errors import Refusal
from shutbox_protocol.options import MAX_TURN_SECONDS, MIN_TURN_SECONDS, NewTable, Options
from shutbox_protocol.rules import Rules
from shutbox_protocol.table import Table

DEFAULT_TITLE = "Shut the Box"
LISTED_TURN_SECONDS = 30


class Origin(NamedTuple):
    """What a new table needs from the world outside the game."""

    code: str
    next_code: str
    seed: bytes
    maker: str
    now: int


def new_table(origin: Origin, host: str | None, options: NewTable) -> Draft:
    table = Table(
        code=origin.code,
        title=DEFAULT_TITLE,
        host=host,
        lobby=None,
        rules=Rules(),
        turn_seconds=0,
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
    draft = Draft(State(table=_with_options(table, options), hidden=hidden), origin.now)
    draft.events.append(events.Created())
    return draft


def configure(draft: Draft, options: Options) -> None:
    new = _with_options(draft.table, options)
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


def _with_options(table: Table, options: Options) -> Table:
    if options.title is not UNSET and options.title != table.title:
        table = replace(table, title=clean_title(options.title))
    if options.rules is not UNSET:
        table = replace(table, rules=options.rules.applied_to(table.rules))
    if options.coach is not UNSET:
        table = replace(table, coach=options.coach)
    if options.lobby is None:
        table = replace(table, lobby=None)
    elif options.lobby is not UNSET:
        seconds = table.turn_seconds or LISTED_TURN_SECONDS
        table = replace(table, lobby=clean_lobby(options.lobby), turn_seconds=seconds)
    if options.turn_seconds is not UNSET:
        table = replace(table, turn_seconds=options.turn_seconds)
    allowed = f"{MIN_TURN_SECONDS} to {MAX_TURN_SECONDS}"
    if 0 < table.turn_seconds < MIN_TURN_SECONDS:
        raise Refusal("bad_message", f'"turn_seconds" must be {allowed}, or 0 for no clock.')
    if table.lobby and not table.turn_seconds:
        raise Refusal("bad_message", f'A listed table needs a clock: "turn_seconds" of {allowed}.')
    return table
