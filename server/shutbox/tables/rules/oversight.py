"""A table as its lobby deals with it: its result, and what an owner can do to it."""

from msgspec.structs import replace

from shutbox.lobbies.rules.keeping_out import MAX_BARRED, NO_NAME, with_entry, without_entry
from shutbox.lobbies.rules.results import Earner, Result, finishers
from shutbox.tables.rules import hosting, quick, rounds, seating
from shutbox.tables.rules.state import Draft, State, is_removed, seat_of
from shutbox_protocol import events
from shutbox_protocol.table import KeptOut


def result_of(state: State) -> Result:
    table, hidden, movers, earners = state.table, state.hidden, _movers(state), []
    for number in movers:
        seat, standing = table.seats[number], table.standings[number]
        assert seat
        assert standing
        if not is_removed(table, number):
            merit, won = rounds.merit(table.rules, standing), number in table.winners
            name = hidden.removed_names.get(seat.player, seat.name)
            earners.append(Earner(seat.player, name, merit, won, standing.total))
    players = finishers(earners, len(movers))
    made_up = tuple(e.player for e in earners if hidden.given_names.get(e.player) == e.name)
    bots = tuple(seat.bot for n in table.winners if (seat := table.seats[n]) and seat.bot)
    idle = len(set(table.winners).difference(movers)) - len(bots)
    result = Result(table.code, "table", table.title, hidden.ended_at, players, made_up, bots, idle)
    return replace(result, made_at=hidden.made_at, begun_by=_begun_by(state, earners))


def _begun_by(state: State, earners: list[Earner]) -> tuple[str, ...]:
    """Its opener, its host unless they only stand in, and earlier openers who play in a rematch.

    Whoever asks first opens a rematch, and it shouldn't matter which of the players that was.
    """
    table, hidden = state.table, state.hidden
    playing = (each.player for each in earners if each.player in hidden.earlier_openers)
    return tuple(filter(None, (hidden.opener, table.absent_host or table.host, *playing)))


def named(state: State) -> set[str]:
    """Everyone whom the table or its history names, or whom its lobby keeps out."""
    hidden = state.hidden
    seated = (seat.player for seat in state.table.seats if seat and not seat.bot)
    return {*seated, *hidden.former, *hidden.removed_names, *hidden.barred}


def stop(draft: Draft) -> None:
    if draft.table.phase != "finished":
        draft.show(phase="finished", stopped=True, turn=None, starts_at=None)
        draft.show(seed=draft.hidden.seed.hex())
        draft.events.append(events.MatchEnded(()))


def unlist(draft: Draft) -> None:
    draft.show(lobby=None)
    draft.events.append(events.Configured())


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


def bar(draft: Draft, player: str, reason: KeptOut) -> None:
    """A finished match loses only the player's name, since the league has counted its result."""
    draft.hide(barred=with_entry(draft.hidden.barred, player, reason, most=MAX_BARRED))
    if (number := seat_of(draft.table, player)) is not None:
        seat = draft.table.seats[number]
        if draft.table.phase == "playing":
            seating.remove_from_match(draft, number)
        elif draft.table.phase == "finished" and seat and seat.name != NO_NAME:
            seating.take_name_away(draft, number)
            draft.events.append(events.Sat(number))
    expel(draft, player)


def unbar(draft: Draft, player: str) -> None:
    if player in draft.hidden.barred:
        draft.hide(barred=without_entry(draft.hidden.barred, player))
        if player not in draft.table.removed:
            seating.restore(draft, player)


def rename(draft: Draft, player: str, name: str) -> None:
    hidden, people = draft.hidden, named(draft.state)
    if player not in people:
        return
    given = {other: kept for other, kept in hidden.given_names.items() if other in people}
    draft.hide(given_names=given | {player: name})
    if player in hidden.removed_names:
        draft.hide(removed_names=hidden.removed_names | {player: name})
    elif (number := seat_of(draft.table, player)) is not None:
        seat = draft.table.seats[number]
        if seat and not seat.removed and seat.name != name:
            draft.set_seat(number, replace(seat, name=name))
            draft.events.append(events.Sat(number))


def restore_name(draft: Draft, player: str, given: str, typed: str) -> None:
    if draft.hidden.given_names.get(player) == given:
        rename(draft, player, typed)
        draft.hide(given_names=without_entry(draft.hidden.given_names, player))


def _movers(state: State) -> list[int]:
    """The seats of people who made a move.

    A table from before format 4 has no such list. There it is everyone whom the clock didn't send
    away.
    """
    if state.hidden.moved is not None:
        return sorted(state.hidden.moved)
    people = ((n, seat) for n, seat in enumerate(state.table.seats) if seat and not seat.bot)
    return [n for n, seat in people if not (seat.away and state.hidden.misses[n])]
