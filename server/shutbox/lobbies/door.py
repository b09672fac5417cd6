"""The way into a lobby, which every command that hosts or sits in one goes through."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any
from weakref import WeakKeyDictionary

from msgspec import UNSET, UnsetType

from shutbox.engine.engine import Engine
from shutbox.engine.kind import D, State
from shutbox.engine.room import Room
from shutbox.game.text import clean_lobby
from shutbox.lobbies.claims import Claims, Unclaimed
from shutbox.lobbies.game_kind import GameKind
from shutbox.lobbies.rules import door
from shutbox.lobbies.rules.state import State as HostedLobby
from shutbox.lobbies.rules.state import given_name, made_up_name
from shutbox.lobbies.store_names import MAIN_LOBBY
from shutbox.web.limits import Limits
from shutbox_protocol.errors import Refusal

# One edit deals with this many people, so that a party of 200 doesn't hold up other games.
PEOPLE_AT_ONCE = 25
_NEWCOMERS_AT_ONCE = 5


class _Moved(Refusal):
    def __init__(self) -> None:
        super().__init__("unavailable", "The game has moved to another lobby. Try again.")


class Door:
    def __init__(self, engine: Engine, claims: Claims, limits: Limits) -> None:
        self._limits = limits
        self._engine = engine
        self._claims = claims
        self._luck = Random()
        # For each game that is cached, which of its lobby's rulings it was last held to.
        self._held_to: WeakKeyDictionary[Room[Any, Any], object] = WeakKeyDictionary()

    async def admit(
        self, lobby: str | UnsetType | None, player: str, address: str
    ) -> HostedLobby | None:
        """Refuse a player who may not list a game there, and return the lobby if it is hosted."""
        if not isinstance(lobby, str):
            return None
        if (name := clean_lobby(lobby)) != MAIN_LOBBY:
            self._limits.may_name_lobby(address, name)
        if hosted := await self._hosted(name, player, address):
            door.require_may_list(hosted, player)
        return await self._enrol(hosted, (), address)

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
                if hosted and not door.why_not_sit(hosted, player):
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
        """`edit` is told whether the lobby is hosted. Those already seated come in by its rules."""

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
            door.require_welcome(hosted, player)
        stored = await room.submit(configure)
        await self.keep_listed(hosted, player, kind, room.code, room.state)
        return stored

    async def check_return(
        self, kind: GameKind[State, D], room: Room[State, D], player: str | None
    ) -> None:
        """Hold a game to its lobby's rulings as someone connects, in case they missed it."""
        lobby = kind.lobby_name(room.state)
        claim = None
        with suppress(Refusal):  # A game goes on though its lobby can't be read.
            claim = await self._claims.of(lobby) if lobby else None
        if not claim or 0 < (kind.ended_at(room.state) or 0) < claim.state.claimed_at:
            return
        hosted, rulings = claim.state, (lobby, claim.state.claimed_at, claim.state.rulings)
        if hosted.rulings and self._held_to.get(room) != rulings:
            self._held_to[room] = rulings
            try:
                await enforce_in_steps(kind, room, hosted)
            except BaseException:
                self._held_to.pop(room, None)
                raise
        if player in hosted.bans:
            await room.submit(lambda draft: enforce(kind, draft, hosted, [player]))

    async def _hosted(self, name: str | None, player: str, address: str) -> HostedLobby | None:
        if name == MAIN_LOBBY:
            if await self._claims.is_blocked([player], self._engine.maker_of(address)):
                message = "This server's operator keeps you out of this lobby."
                raise Refusal("not_allowed", message, "blocked")
            return None
        claim = await self._claims.of(name) if name else None
        return claim.state if claim else None

    async def _enrol(
        self, hosted: HostedLobby | None, sitters: Collection[str], address: str
    ) -> HostedLobby | None:
        """Make members of those of `sitters` who are welcome, and count this as a use."""
        if not hosted or not door.has_news(hosted, sitters, self._engine.store.now()):
            return hosted
        name, newcomers = hosted.name, door.newcomers(hosted, sitters)
        for _ in newcomers:
            self._limits.new_members.take((name, address))
        try:
            for first in range(0, len(newcomers) or 1, _NEWCOMERS_AT_ONCE):
                some = newcomers[first : first + _NEWCOMERS_AT_ONCE]
                hosted = await self._claims.change(
                    name, partial(door.enrol, sitters=some, luck=self._luck)
                )
        except Unclaimed:
            return None
        self._engine.store.messages.announce(name)
        return hosted


async def enforce_in_steps(kind: GameKind[Any, D], room: Room[Any, D], hosted: HostedLobby) -> None:
    await room.submit(lambda draft: enforce(kind, draft, hosted, ()))
    everyone = _everyone(kind, room.state)
    for first in range(0, len(everyone), PEOPLE_AT_ONCE):
        some = everyone[first : first + PEOPLE_AT_ONCE]
        await room.submit(partial(enforce, kind, hosted=hosted, players=some))


# What a lobby does to a game. These are pure.


def seat(
    kind: GameKind[Any, D],
    draft: D,
    hosted: HostedLobby | None,
    player: str,
    sit: Callable[[D, str | None], None],
) -> None:
    given = None
    if hosted:
        door.require_welcome(hosted, player)
        given = given_name(hosted, player)
    kind.unbar(draft, player)
    sit(draft, given.name if given else None)
    enforce(kind, draft, hosted, [player])


def enforce(
    kind: GameKind[Any, D],
    draft: D,
    hosted: HostedLobby | None,
    players: Collection[str] | None = None,
) -> None:
    """Hold these players of a game, or all of them, to the lobby's bans, lock and names."""
    if hosted is None or kind.lobby_name(draft.state) != hosted.name:
        return
    kind.follow_lobby(draft, hosted.settings)
    seated = set(kind.seated(draft.state))
    for player in _everyone(kind, draft.state) if players is None else players:
        if given := given_name(hosted, player):
            kind.rename(draft, player, given)
        kind.allow(draft, player, hosted.allowed.get(player))
        match door.why_not_sit(hosted, player):
            case "banned":
                kind.bar(draft, player, "banned")
            case "locked" if player in seated:
                kind.expel(draft, player)
            case None if door.belongs(hosted, player):
                kind.unbar(draft, player)


def enforce_on(kind: GameKind[Any, D], draft: D, hosted: HostedLobby, player: str) -> None:
    """For one player, who may be watching. A finished game that isn't theirs is left as it is."""
    if kind.ended_at(draft.state) is None or player in _everyone(kind, draft.state):
        enforce(kind, draft, hosted, [player])


def pardon(kind: GameKind[Any, D], draft: D, hosted: HostedLobby, player: str) -> None:
    """For someone who is banned no longer."""
    if kind.lobby_name(draft.state) == hosted.name and player not in hosted.bans:
        kind.unbar(draft, player)


def erase(kind: GameKind[Any, D], draft: D, hosted: HostedLobby, player: str) -> None:
    """For someone whom the lobby has forgotten."""
    if kind.lobby_name(draft.state) == hosted.name and player in _everyone(kind, draft.state):
        kind.rename(draft, player, made_up_name(hosted, player))
        kind.allow(draft, player, None)
        kind.bar(draft, player, "banned" if player in hosted.bans else "removed")


def _everyone(kind: GameKind[State, Any], state: State) -> list[str]:
    return list(dict.fromkeys([*kind.named(state), *kind.hosts(state)]))
