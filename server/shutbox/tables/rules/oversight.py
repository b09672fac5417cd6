"""A table as its lobby deals with it: its result, and what an owner can do to it."""

from msgspec.structs import replace

from shutbox.game.results import Earner, Result, finishers
from shutbox.tables.rules import hosting, quick, rounds, seating
from shutbox.tables.rules.state import Draft, State, present, seat_of
from shutbox_protocol import events


def result_of(state: State) -> Result:
    table, earners = state.table, []
    for number in present(table):
        seat, standing = table.seats[number], table.standings[number]
        assert seat
        assert standing
        merit, won = rounds.merit(table.rules, standing), number in table.winners
        earners.append(Earner(seat.player, seat.name, merit, won, standing.total))
    return Result(table.code, "table", table.title, state.hidden.ended_at, finishers(earners))


def stop(draft: Draft) -> None:
    if draft.table.phase != "finished":
        draft.show(phase="finished", stopped=True, turn=None, starts_at=None)
        draft.show(seed=draft.hidden.seed.hex())
        draft.events.append(events.MatchEnded(()))


def expel(draft: Draft, player: str) -> None:
    if draft.table.phase == "finished":
        return
    if (number := seat_of(draft.table, player)) is not None:
        is_waiting = draft.table.phase == "waiting"
        (seating.vacate if is_waiting else seating.go_away)(draft, number, "removed")
    if draft.table.absent_host == player:
        draft.show(absent_host=None)
    if draft.table.host == player:
        hosting.pass_on(draft, ())
        if draft.table.host == player:
            stop(draft)
    if quick.is_gathering(draft.table):
        quick.start_when_ready(draft)


def rename(draft: Draft, player: str, name: str) -> None:
    number = seat_of(draft.table, player)
    if number is not None and (seat := draft.table.seats[number]) and seat.name != name:
        draft.set_seat(number, replace(seat, name=name))
        draft.events.append(events.Sat(number))
