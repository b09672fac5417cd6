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
from shutbox.lobbies.game_kind import GameKind
from shutbox.lobbies.rules import door
from shutbox.lobbies.rules.state import State as HostedLobby
from shutbox.lobbies.rules.state import given_name
from shutbox.lobbies.store_names import MAIN_LOBBY
from shutbox.web.limits import Limits
from shutbox_protocol.errors import Refusal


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
    ) -> HostedLobby | None:
        """Refuse a player who may not come in, and return the lobby if it is a hosted one.

        Those of `sitters` who are welcome become its members.
        """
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
        self,
        hosted: HostedLobby | None,
        player: str,
        kind: GameKind[State, Any],
        code: str,
        state: State,
    ) -> None:
        """An owner's game stays listed while they are anywhere in the lobby."""
        if hosted and player in hosted.owners and (listed := kind.list_name(state)):
            with suppress(Unclaimed):
                await self._claims.change(
                    hosted.name, lambda d: door.note_own_game(d, listed, code)
                )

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
            """Raise what `edit` would, on a draft that is thrown away."""
            edit(kind.draft(draft.state, room.seq, room.now()), "?")

        def sit(draft: D) -> None:
            if kind.lobby_name(draft.state) != lobby:
                raise _Moved
            given = given_name(hosted, player) if hosted else None
            edit(draft, given.name if given else None)
            enforce(kind, draft, hosted, [player])

        while True:
            lobby = kind.lobby_name(await room.load())
            hosted = await self.admit(lobby, player, address)
            if hosted and player not in hosted.members:
                await room.submit(rehearse)  # Only someone who gets a seat becomes a member.
                hosted = await self.admit(lobby, player, address, [player])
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
        await room.submit(lambda draft: None)  # This brings the cached seats up to date.
        lobby = kind.lobby_name(room.state) if chosen is UNSET else chosen
        is_in_charge = player in kind.in_charge(room.state)
        seated = kind.seated(room.state) if is_in_charge and chosen else ()
        hosted = await self.admit(lobby, player, address, seated)

        def configure(draft: D) -> None:
            edit(draft, hosted is not None)
            enforce(kind, draft, hosted)

        stored = await room.submit(configure)
        await self.keep_listed(hosted, player, kind, room.code, room.state)
        return stored

    async def check_return(
        self, kind: GameKind[State, D], room: Room[State, D], player: str
    ) -> None:
        """Apply a ban or a new name as its player reconnects. Only listed games got it at once."""
        lobby = kind.lobby_name(room.state)
        seated, hosts = kind.members(room.state)
        if lobby and kind.ended_at(room.state) is None and (player in seated or player in hosts):
            claim = await self._claims.of(lobby)
            if claim and (player in claim.state.bans or given_name(claim.state, player)):
                await room.submit(lambda draft: enforce(kind, draft, claim.state, [player]))


def enforce(
    kind: GameKind[Any, D],
    draft: D,
    hosted: HostedLobby | None,
    players: Collection[str] | None = None,
) -> None:
    """Hold these players of a game, or all of them, to the lobby's bans, lock and names."""
    if hosted is None or kind.lobby_name(draft.state) != hosted.name:
        return
    for player in kind.seated(draft.state) if players is None else players:
        if not door.is_welcome(hosted, player):
            kind.expel(draft, player)
        elif given := given_name(hosted, player):
            kind.rename(draft, player, given)
