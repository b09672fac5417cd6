"""Tables and parties ask their lobby here who may host or sit, and under what name."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any
from weakref import WeakKeyDictionary

from msgspec import UNSET, UnsetType

from shutbox.engine.engine import Engine
from shutbox.engine.kind import D
from shutbox.engine.room import Room
from shutbox.games.kind import GameKind, State
from shutbox.lobbies.claims import Claims, Unclaimed
from shutbox.lobbies.hosts import Hosts
from shutbox.lobbies.listed_games import enforce_in_steps
from shutbox.lobbies.rules import door
from shutbox.lobbies.rules.state import State as HostedLobby
from shutbox.lobbies.rules.state import is_banned, is_owner
from shutbox.lobbies.rulings import enforce, is_stray, makes_member, meet, predates, seat
from shutbox.lobbies.store_names import MAIN_LOBBY
from shutbox.lobbies.ties import Ties
from shutbox.names.text import clean_lobby
from shutbox.room_codes import lobby_code
from shutbox.web.limits import Limits
from shutbox_protocol.errors import Refusal

_NEWCOMERS_AT_ONCE = 5


class _Moved(Refusal):
    def __init__(self) -> None:
        super().__init__("unavailable", "The game has moved to another lobby. Try again.")


class Door:
    def __init__(
        self, engine: Engine, claims: Claims, ties: Ties, hosts: Hosts, limits: Limits
    ) -> None:
        self.hosts = hosts
        self._limits = limits
        self._engine = engine
        self._claims = claims
        self._ties = ties
        self._luck = Random()
        # For each cached game, the version of its lobby's rulings that was last enforced on it.
        self._held_to: WeakKeyDictionary[Room[Any, Any], object] = WeakKeyDictionary()

    async def admit(
        self, lobby: str | UnsetType | None, player: str, address: str
    ) -> HostedLobby | None:
        """Refuse a player who may not list a game there, and return the lobby if it is hosted."""
        hosted = await self.admit_host(lobby, player, address)
        if isinstance(lobby, str) and not hosted:  # Anyone can read that list, as they can `main`.
            await self.hosts.require(player)
        return hosted

    async def admit_host(
        self, lobby: str | UnsetType | None, player: str, address: str, hosts: Collection[str] = ()
    ) -> HostedLobby | None:
        """The same, for a caller who asks for themselves whether the server lets `player` host.

        For a rematch, `hosts` are the old game's hosts, whose rights `player` may use.
        """
        if not isinstance(lobby, str):
            return None
        if (name := clean_lobby(lobby)) != MAIN_LOBBY:
            self._limits.may_name_lobby(address, name)
        if hosted := await self._hosted(name, player, address):
            door.require_may_list(hosted, door.sponsor_of(hosted, player, hosts))
        return await self._enrol(hosted, (), address)

    async def enter(self, hosted: HostedLobby, player: str, address: str) -> HostedLobby:
        """Make a member of someone who begins one of the lobby's challenges, or refuse them."""
        door.require_may_list(hosted, player)
        return await self._enrol(hosted, [player], address) or hosted

    async def erased_among(self, players: Collection[str]) -> set[str]:
        """Whom a new game must not take over from the last, or a name could be kept for ever."""
        return await self._ties.erased_among(players)

    async def keep_listed(
        self,
        hosted: HostedLobby | None,
        player: str,
        kind: GameKind[State, Any],
        code: str,
        state: State,
    ) -> None:
        """Note an owner's game, so that it stays listed while they are anywhere in the lobby."""
        if hosted and is_owner(hosted, player) and (listed := kind.list_name(state)):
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
        """Seat a player. `edit` is given the name that the lobby has for them, if it has one."""

        def rehearse(draft: D) -> None:
            """Raise what `sit` would, on a draft that is thrown away."""
            sit(kind.draft(draft.state, room.seq, room.now()))

        def sit(draft: D) -> None:
            if kind.lobby_name(draft.state) != lobby:
                raise _Moved
            seat(kind, draft, hosted, player, edit)

        while True:
            lobby = kind.lobby_name(await room.load())
            hosted = await self._hosted(lobby, player, address)
            with suppress(_Moved):
                if hosted and door.newcomers(hosted, [player]):
                    await room.submit(rehearse)  # Only someone who gets a seat becomes a member.
                if hosted and makes_member(kind, room.state, hosted, player):
                    hosted = await self._enrol(hosted, [player], address)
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
        """Change a game's options, which may move it and its players to the `chosen` lobby.

        `edit` is told whether the game's lobby is a hosted one.
        """

        def rehearse(draft: D) -> None:
            """Raise what `edit` would, before anyone is made a member."""
            edit(kind.draft(draft.state, room.seq, room.now()), True)

        def configure(draft: D) -> None:
            if hosted and is_moving and not set(seated).issuperset(kind.seated(draft.state)):
                raise Refusal("stale", "Someone has just sat down. Try again.")
            edit(draft, hosted is not None)
            enforce(kind, draft, hosted)

        await room.submit(lambda draft: None)  # This brings the cached seats up to date.
        lobby, seated = kind.lobby_name(room.state), kind.seated(room.state)
        if is_moving := chosen is not UNSET and (chosen and clean_lobby(chosen)) != lobby:
            if hosted := await self.admit(chosen, player, address):
                await room.submit(rehearse)
                door.require_may_bring(hosted, player, seated)
                hosted = await self._enrol(hosted, seated, address)
        elif hosted := await self._hosted(lobby, player, address):
            door.require_welcome(hosted, door.sponsor_of(hosted, player, kind.hosts(room.state)))
        elif lobby:  # A guest who has come to host a listed table could otherwise retitle it.
            await self.hosts.require(player, *(kind.hosts(room.state) if kind.is_for_hosts else ()))
        stored = await room.submit(configure)
        await self.keep_listed(hosted, player, kind, room.code, room.state)
        return stored

    async def check_return(
        self, kind: GameKind[State, D], room: Room[State, D], player: str | None
    ) -> HostedLobby | None:
        """As someone connects, enforce any rulings that the game has missed. Returns its lobby."""
        lobby = kind.lobby_name(room.state)
        if lobby and self._engine.health.is_down(lobby_code(lobby)):
            return None  # A game goes on while its lobby's part of the store is down.
        try:
            claim = await self._ties.meet(lobby, player) if lobby else None
        except Refusal:
            return None  # A game goes on though its lobby can't be read.
        hosted = claim.state if claim and not predates(kind, room.state, claim.state) else None
        if hosted:
            await self.catch_up(kind, room, hosted)
        if player and (player in kind.barred(room.state) or (hosted and is_banned(hosted, player))):
            await room.submit(lambda draft: meet(kind, draft, hosted, player))
        return hosted

    async def catch_up(
        self, kind: GameKind[State, D], room: Room[State, D], hosted: HostedLobby
    ) -> None:
        """Enforce new rulings. An owner's request reaches only games that the lobby links to."""
        if predates(kind, room.state, hosted):
            return
        rulings = (hosted.name, hosted.claimed_at, hosted.rulings)
        is_behind = hosted.rulings and self._held_to.get(room) != rulings
        if is_behind or is_stray(kind, room.state, hosted):
            self._held_to[room] = rulings
            try:
                await enforce_in_steps(kind, room, hosted)
            except BaseException:
                self._held_to.pop(room, None)
                raise

    async def _hosted(self, name: str | None, player: str, address: str) -> HostedLobby | None:
        if name == MAIN_LOBBY:
            if await self._ties.is_blocked(player, self._engine.maker_of(address)):
                message = "This server's operator keeps you out of this lobby."
                raise Refusal("not_allowed", message, "blocked")
            return None
        claim = await self._ties.meet(name, player) if name else None
        return claim.state if claim else None

    async def _enrol(
        self, hosted: HostedLobby | None, sitters: Collection[str], address: str
    ) -> HostedLobby | None:
        """Make each welcome sitter a member, and note that the lobby is in use."""
        if not hosted or not door.has_news(hosted, sitters, self._engine.now()):
            return hosted
        name, newcomers = hosted.name, door.newcomers(hosted, sitters)
        for _ in newcomers:
            self._limits.new_members.take((name, address))
        try:
            for first in range(0, len(newcomers) or 1, _NEWCOMERS_AT_ONCE):
                some = newcomers[first : first + _NEWCOMERS_AT_ONCE]
                enrol = partial(door.enrol, sitters=some, luck=self._luck)
                hosted = await self._ties.change(hosted, some, enrol)
        except Unclaimed:
            return None
        self._engine.announce(name)
        return hosted
