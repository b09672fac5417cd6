"""Finds a lobby's games, and carries out its owners' decisions in them."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from shutbox.engine.engine import Engine
from shutbox.engine.jobs import together
from shutbox.engine.refusals import NoSuchRoom, RoomLost
from shutbox.engine.room import Room
from shutbox.lobbies.reader import AnyGame, Reader
from shutbox.lobbies.rules.state import State
from shutbox.lobbies.rulings import enforce, everyone, players_at
from shutbox_protocol.errors import Refusal

_GAMES_AT_ONCE = 3
# One edit deals with this many people, so that a party of 200 doesn't hold up other games.
PEOPLE_AT_ONCE = 25

Ruling = Callable[[AnyGame, Any, State, str], None]
"""What a lobby does about one player, to the draft of a game of that kind."""


class ListedGames:
    def __init__(self, engine: Engine, reader: Reader, kinds: Mapping[str, AnyGame]) -> None:
        self._engine = engine
        self._reader = reader
        self._kinds = kinds

    async def seat_names(self, lobby: str) -> dict[str, str]:
        """The name of each person who has a seat at one of its games, and is not away."""
        tables, parties = await self._reader.rows(lobby)
        names: dict[str, str] = {}
        kind = self._kinds["party"]
        for row in parties:
            with suppress(RoomLost):
                names.update(kind.seat_names((await self._engine.read(kind, row.code))[1]))
        seats = (seat for row in tables for seat in row.seats if seat)
        return names | {seat.player: seat.name for seat in seats if not (seat.bot or seat.away)}

    async def guests_of(self, lobby: str, players: Collection[str]) -> set[str]:
        """Everyone seated here, or a refusal if any game is not one of these players'."""
        guests: set[str] = set()
        for code, name in (await self._listed(lobby)).items():
            with suppress(RoomLost):
                state = (await self._engine.read(kind := self._kinds[name], code))[1]
                if (people := kind.in_charge(state)) and set(players).isdisjoint(people):
                    message = "Others are playing in this lobby. Choose another name."
                    raise Refusal("not_allowed", message)
                guests.update(kind.seated(state))
        return guests

    async def enforce(self, hosted: State, *, finished_too: bool) -> None:
        """Hold everyone in the lobby's games to its settings and rulings."""
        games = await (self._linked(hosted) if finished_too else self._listed(hosted.name))
        await self._at_each(games, partial(enforce_in_steps, hosted=hosted))

    async def apply(
        self, ruling: Ruling, hosted: State, player: str, *, only_at: str | None = None
    ) -> None:
        """Apply a ruling at every game that the lobby links to, or only at one."""

        def edit(kind: AnyGame, draft: Any) -> None:
            for each in players_at(kind, draft.state, hosted, player):
                ruling(kind, draft, hosted, each)

        async def apply_at(kind: AnyGame, room: Room[Any, Any]) -> None:
            await room.submit(partial(edit, kind))

        await self._at_each({only_at: ""} if only_at else await self._linked(hosted), apply_at)

    async def apply_to_all(self, ruling: Ruling, hosted: State, spared: Collection[str]) -> None:
        """Apply a ruling to everyone else at every game that the lobby links to."""

        def edit(kind: AnyGame, people: list[str], draft: Any) -> None:
            for player in people:
                ruling(kind, draft, hosted, player)

        async def apply_at(kind: AnyGame, room: Room[Any, Any]) -> None:
            await room.submit(lambda draft: None)  # This brings the cached seats up to date.
            people = [each for each in everyone(kind, room.state) if each not in spared]
            for first in range(0, len(people), PEOPLE_AT_ONCE):
                await room.submit(partial(edit, kind, people[first : first + PEOPLE_AT_ONCE]))

        await self._at_each(await self._linked(hosted), apply_at)

    async def find(self, lobby: str, code: str) -> tuple[AnyGame, Any] | None:
        """The kind and state of this game, if it is that lobby's."""
        with suppress(NoSuchRoom):
            if kind := self._kinds.get(await self._engine.kind_of(code) or ""):
                state = (await self._engine.read(kind, code))[1]
                return (kind, state) if kind.lobby_name(state) == lobby else None
        return None

    async def stop(self, lobby: str, code: str, *, only_if_empty: bool = False) -> int | None:
        """Stop a game. Returns its `Kind.ended_at`, or None if it isn't that lobby's."""
        if not (found := await self.find(lobby, code)):
            return None
        kind = found[0]

        def stop(draft: Any) -> None:
            is_spared = only_if_empty and kind.seated(draft.state)
            if kind.lobby_name(draft.state) == lobby and not is_spared:
                kind.stop(draft)

        with self._engine.borrow(kind, code) as room:
            await room.submit(stop)
            return kind.ended_at(room.state)

    async def _at_each(
        self, games: Mapping[str, str], work: Callable[[AnyGame, Room[Any, Any]], Awaitable[None]]
    ) -> None:
        async def work_at(code: str) -> None:
            with suppress(RoomLost):
                if kind := self._kinds.get(games[code] or await self._engine.kind_of(code) or ""):
                    with self._engine.borrow(kind, code) as room:
                        await work(kind, room)

        codes = list(games)
        for first in range(0, len(codes), _GAMES_AT_ONCE):
            await together(*map(work_at, codes[first : first + _GAMES_AT_ONCE]))

    async def _listed(self, lobby: str) -> dict[str, str]:
        """The code of each listed game, with the name of its kind."""
        tables, parties = await self._reader.rows(lobby)
        return {row.code: "table" for row in tables} | {row.code: "party" for row in parties}

    async def _linked(self, hosted: State) -> dict[str, str]:
        """Every game that a page may link to, those in play first. An unknown kind is empty.

        A wall also links to games that didn't count, and only the league's receipts have those.
        """
        games = await self._listed(hosted.name)
        games |= {result.code: result.kind for _, result in reversed(hosted.league.results)}
        games |= {hosted.call.code: "party"} if hosted.call else {}
        others = (*(code for _, code in hosted.own_games), *hosted.league.receipts.seen)
        return games | {code: "" for code in others if code not in games}


async def enforce_in_steps(kind: AnyGame, room: Room[Any, Any], hosted: State) -> None:
    """Hold a game and everyone in it to the lobby's rulings."""
    await room.submit(lambda draft: enforce(kind, draft, hosted, ()))
    people = everyone(kind, room.state)
    for first in range(0, len(people), PEOPLE_AT_ONCE):
        some = people[first : first + PEOPLE_AT_ONCE]
        await room.submit(partial(enforce, kind, hosted=hosted, players=some))
