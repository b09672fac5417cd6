"""The way into a lobby, which every command that hosts or sits in one goes through."""

from collections.abc import Callable, Collection
from contextlib import suppress
from random import Random
from typing import Any

from msgspec import UNSET, UnsetType

from shutbox.engine.engine import Engine
from shutbox.engine.kind import D, State
from shutbox.engine.room import Room
from shutbox.game.text import clean_lobby
from shutbox.lobbies.claims import Claims, Unclaimed
from shutbox.lobbies.games import GameKind
from shutbox.lobbies.lists import MAIN_LOBBY
from shutbox.lobbies.rules import door
from shutbox.lobbies.rules import state as hosted
from shutbox.web.limits import Limits
from shutbox_protocol.errors import Refusal

House = hosted.State | None
"""The lobby that a game is in, if it is a hosted one."""


class _Moved(Refusal):
    def __init__(self) -> None:
        super().__init__("unavailable", "The game has moved to another lobby. Try again.")


class Door:
    def __init__(self, engine: Engine, claims: Claims, limits: Limits) -> None:
        self._limits = limits
        self._engine = engine
        self._claims = claims
        self._luck = Random()

    async def admit(
        self,
        lobby: str | UnsetType | None,
        player: str,
        address: str,
        sitters: Collection[str] = (),
    ) -> House:
        """Refuse a player who may not come in. `sitters` become members, if they are welcome."""
        if not isinstance(lobby, str):
            return None
        name = clean_lobby(lobby)
        if name == MAIN_LOBBY:
            if await self._claims.is_blocked([player], self._engine.maker_of(address)):
                raise Refusal("not_allowed", "This server's operator keeps you out of this lobby.")
            return None
        if not (claim := await self._claims.of(name)):
            return None
        door.require_welcome(claim.state, player)
        if not door.has_news(claim.state, sitters, self._engine.store.now()):
            return claim.state
        if not claim.state.members.keys() >= set(sitters):
            self._limits.new_members.take((name, address))
        try:
            return await self._claims.change(name, lambda d: door.enrol(d, sitters, self._luck))
        except Unclaimed:
            return None

    async def keep_listed(
        self, house: House, player: str, kind: GameKind[State, Any], code: str, state: State
    ) -> None:
        """An owner's game stays listed while they are anywhere in the lobby."""
        if house and player in house.owners and (listed := kind.lobby(state)):
            with suppress(Unclaimed):
                await self._claims.change(house.name, lambda d: door.note_own_game(d, listed, code))

    async def sit(
        self,
        kind: GameKind[State, D],
        room: Room[State, D],
        player: str,
        address: str,
        edit: Callable[[D, str | None], None],
    ) -> int:
        """`edit` is given the name that the player must go by, if the lobby has one for them."""

        def rehearse(draft: D) -> None:
            edit(kind.draft(draft.state, room.seq, room.now()), "?")

        def sit(draft: D) -> None:
            if kind.lobby_name(draft.state) != lobby:
                raise _Moved
            given = hosted.given_name(house, player) if house else None
            edit(draft, given.name if given else None)
            enforce(kind, draft, house, [player])

        while True:
            lobby = kind.lobby_name(await room.load())
            house = await self.admit(lobby, player, address)
            if house and player not in house.members:
                await room.submit(rehearse)  # Only someone who gets a seat becomes a member.
                house = await self.admit(lobby, player, address, [player])
            with suppress(_Moved):
                return await room.submit(sit)

    async def configure(
        self,
        kind: GameKind[State, D],
        room: Room[State, D],
        player: str,
        address: str,
        chosen: str | UnsetType | None,
        edit: Callable[[D, bool], None],
    ) -> int:
        """`edit` is told whether the lobby is hosted. Those already seated come in by its rules."""
        await room.submit(lambda draft: None)  # The seats must be today's.
        lobby = kind.lobby_name(room.state) if chosen is UNSET else chosen
        is_in_charge = player in kind.in_charge(room.state)
        seated = kind.members(room.state)[0] if is_in_charge and chosen else ()
        house = await self.admit(lobby, player, address, seated)

        def configure(draft: D) -> None:
            edit(draft, house is not None)
            enforce(kind, draft, house)

        stored = await room.submit(configure)
        await self.keep_listed(house, player, kind, room.code, room.state)
        return stored

    async def check_return(
        self, kind: GameKind[State, D], room: Room[State, D], player: str
    ) -> None:
        """A ban or a new name reaches only listed games, so it meets the rest as people return."""
        lobby, (seated, hosts) = kind.lobby_name(room.state), kind.members(room.state)
        if lobby and kind.ended_at(room.state) is None and (player in seated or player in hosts):
            claim = await self._claims.of(lobby)
            if claim and (player in claim.state.bans or hosted.given_name(claim.state, player)):
                await room.submit(lambda draft: enforce(kind, draft, claim.state, [player]))


def enforce(
    kind: GameKind[Any, D], draft: D, house: House, players: Collection[str] | None = None
) -> None:
    """Hold these players of a game, or all of them, to the lobby's bans, lock and names."""
    if house is None or kind.lobby_name(draft.state) != house.name:
        return
    for player in kind.members(draft.state)[0] if players is None else players:
        if not door.is_welcome(house, player):
            kind.expel(draft, player)
        elif given := hosted.given_name(house, player):
            kind.rename(draft, player, given)
