"""A lobby's list and standings with rude words masked, for walls and public games."""

import asyncio
from collections.abc import Callable, Container, Iterable
from time import monotonic

from msgspec.structs import replace

from shutbox.names.masking import Masker
from shutbox_protocol.answers import LobbyList
from shutbox_protocol.lobbies import Standings
from shutbox_protocol.table import Seat

_SLICE_SECONDS = 0.003


def masked_seats(
    seats: Iterable[Seat | None], mask: Callable[[str], str]
) -> tuple[Seat | None, ...]:
    return tuple(seat and replace(seat, name=mask(seat.name)) for seat in seats)


async def masked_list(masker: Masker, lobby: LobbyList, allowed: Container[str]) -> LobbyList:
    settings = lobby.settings
    texts = [row.title for row in lobby.tables] + [row.title for row in lobby.parties]
    texts += [seat.name for row in lobby.tables for seat in row.seats if seat]
    texts += [settings.title, settings.about] if settings else []
    shown = await masks_of(masker, texts, allowed)
    tables = [
        replace(row, title=shown[row.title], seats=masked_seats(row.seats, shown.__getitem__))
        for row in lobby.tables
    ]
    parties = [replace(row, title=shown[row.title]) for row in lobby.parties]
    if settings:
        settings = replace(settings, title=shown[settings.title], about=shown[settings.about])
    return replace(lobby, tables=tables, parties=parties, settings=settings)


async def masked_standings(masker: Masker, typed: Standings, allowed: Container[str]) -> Standings:
    texts = [row.name for row in typed.players] + [result.title for result in typed.results]
    texts += [each.name for result in typed.results for each in result.players]
    texts += [pad.title for pad in typed.pads]
    texts += [line.name for pad in typed.pads for line in pad.players]
    shown = await masks_of(masker, texts, allowed)
    results = [
        replace(
            result,
            title=shown[result.title],
            players=[replace(each, name=shown[each.name]) for each in result.players],
        )
        for result in typed.results
    ]
    rows = [replace(row, name=shown[row.name]) for row in typed.players]
    pads = [
        replace(
            pad,
            title=shown[pad.title],
            players=tuple(replace(line, name=shown[line.name]) for line in pad.players),
        )
        for pad in typed.pads
    ]
    return replace(typed, players=rows, results=results, pads=pads)


async def masks_of(masker: Masker, texts: Iterable[str], allowed: Container[str]) -> dict[str, str]:
    """A thousand new names take long enough to hold up every game, so this pauses."""
    shown, pause_at = {}, monotonic() + _SLICE_SECONDS
    for text in set(texts):
        shown[text] = text if text in allowed else masker.mask(text)
        if monotonic() > pause_at:
            await asyncio.sleep(0)
            pause_at = monotonic() + _SLICE_SECONDS
    return shown
