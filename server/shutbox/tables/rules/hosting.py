"""Who hosts a table, when its host leaves, goes offline or comes back."""

from collections.abc import Collection

from shutbox.tables.rules.state import Draft, present, seat_of
from shutbox_protocol import events
from shutbox_protocol.table import Table


def possible_hosts(table: Table, online: Collection[str]) -> list[int]:
    """The seats of those who could host right now."""
    return [n for n in present(table) if (seat := table.seats[n]) and seat.player in online]


def pass_on(draft: Draft, online: Collection[str]) -> None:
    """Replace a host who has left, with an online player if there is one."""
    if seats := possible_hosts(draft.table, online) or present(draft.table):
        _make_host(draft, seats[0])


def lend(draft: Draft, online: Collection[str]) -> None:
    """Have an online player act as host until the offline host is back."""
    table = draft.table
    if seats := possible_hosts(table, online):
        draft.show(absent_host=table.absent_host or table.host)
        _make_host(draft, seats[0])


def give_back(draft: Draft) -> None:
    host = draft.table.absent_host
    draft.show(host=host, absent_host=None)
    draft.events.append(events.HostReturned())
    if (seat := seat_of(draft.table, host)) is not None:
        draft.events.append(events.HostChanged(seat))


def _make_host(draft: Draft, number: int) -> None:
    seat = draft.table.seats[number]
    assert seat
    draft.show(host=seat.player)
    if draft.table.absent_host == seat.player:
        draft.show(absent_host=None)
    draft.events.append(events.HostChanged(number))
