"""What a table does about people who are gone or idle, so that none of them holds it up."""

from collections.abc import Collection

from msgspec.structs import replace

from shutbox.tables.rules import hosting, seating
from shutbox.tables.rules.state import Draft, present
from shutbox_protocol import events
from shutbox_protocol.errors import Refusal
from shutbox_protocol.table import Table

GRACE_SECONDS = 20
HURRY_ONLINE_MS = 30_000
HURRY_OFFLINE_MS = 10_000


def missed(table: Table, online: Collection[str]) -> set[str]:
    """The offline players who lose something if they stay offline.

    A host loses the table to someone who is online. At a listed table that is waiting, a guest
    loses their seat.
    """
    gone = set()
    if table.host and table.phase != "finished" and hosting.possible_hosts(table, online):
        gone.add(table.host)
    if table.lobby and table.phase == "waiting" and not table.quick:
        hosts = (table.host, table.absent_host)
        people = (table.seats[number] for number in present(table))
        gone |= {seat.player for seat in people if seat and seat.player not in hosts}
    return gone.difference(online)


def has_host_returned(table: Table, online: Collection[str]) -> bool:
    return table.absent_host in online and table.phase != "finished"


def go_on_without(draft: Draft, overdue: Collection[str], online: Collection[str]) -> None:
    """Replace or unseat those of `overdue` who are still offline, and restore a returned host."""
    gone = missed(draft.table, online).intersection(overdue)
    if draft.is_history_full:
        # A full history has room for only one change of host, so that the match can start.
        if draft.table.host in gone and not draft.table.absent_host:
            hosting.lend(draft, online)
        return
    if has_host_returned(draft.table, online):
        hosting.give_back(draft)
        gone &= missed(draft.table, online)
    for number, seat in enumerate(draft.table.seats):
        if seat and seat.player in gone and seat.player != draft.table.host:
            seating.vacate(draft, number, "offline")
    if draft.table.host in gone:
        hosting.lend(draft, online)


def hurry(draft: Draft, online: Collection[str]) -> None:
    """Start a countdown for the player in turn. An earlier deadline stays as it is."""
    turn = draft.turn
    seat = draft.table.seats[turn.seat]
    assert seat
    if seat.bot or seat.away or turn.hurried:
        return
    is_online = seat.player in online
    if is_online and draft.table.turn_seconds:
        raise Refusal("not_allowed", "That player is online, and the clock is already running.")
    deadline = draft.now + (HURRY_ONLINE_MS if is_online else HURRY_OFFLINE_MS)
    draft.show(turn=replace(turn, deadline=min(deadline, turn.deadline or deadline), hurried=True))
    draft.events.append(events.Hurried(turn.seat))
