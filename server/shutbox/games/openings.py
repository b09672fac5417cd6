"""How a new game comes to be: from a host's options, or as a rematch."""

import secrets
from contextlib import suppress
from typing import Any, Generic

from shutbox.engine.engine import Engine
from shutbox.engine.kind import D
from shutbox.engine.refusals import RoomLost
from shutbox.engine.room import Room
from shutbox.games.door import Door
from shutbox.games.kind import GameKind, State
from shutbox.games.rules import Origin
from shutbox.lobbies.rulings import enforce
from shutbox.web.services import Services
from shutbox_protocol.codec import encode
from shutbox_protocol.dice import SEED_BYTES
from shutbox_protocol.errors import Refusal
from shutbox_protocol.links import new_code
from shutbox_protocol.options import NewTable
from shutbox_protocol.parties.commands import NewParty

_DRAWS = 50


class Openings(Generic[State, D]):
    def __init__(self, services: Services, kind: GameKind[State, D], door: Door) -> None:
        self.kind = kind
        self.door = door
        self._engine = services.engine
        self._limits = services.limits

    async def host(self, player: str, address: str, options: NewTable | NewParty) -> str:
        """Store a new game, and return its code."""
        if self.kind.is_for_hosts:
            await self.door.hosts.require(player)
        hosted = await self.door.admit(options.lobby, player, address)
        while True:
            origin = new_origin(self._engine, address)
            draft = self.kind.new(origin, player, options, hosted.settings if hosted else None)
            if await self._engine.create(self.kind, origin.code, draft):
                await self.door.keep_listed(hosted, player, self.kind, origin.code, draft.state)
                return origin.code

    async def rematch(self, room: Room[State, D], player: str | None, address: str) -> int:
        """Open a game's rematch, and return how many bytes that stored.

        The new game is stored before the old one's `next` names it, so a crash between the two
        does no harm. Its code was drawn with the old game, so two requests make one rematch.
        """
        kind, hosts = self.kind, list[str]()

        def check(draft: Any) -> None:
            hosts[:] = kind.require_rematch(draft.state, player)

        await room.submit(check)
        state = await room.load()
        assert player
        lobby = kind.lobby_name(state)
        hosted = await self.door.admit_host(lobby, player, address, hosts)
        if kind.public(state).next:
            return 0
        if kind.is_for_hosts:
            await self.door.hosts.require(*hosts)
        self._limits.may_make_room(address)
        origin = new_origin(self._engine, address, state.hidden.next_code)
        erased = await self.door.erased_among(kind.named_players(state))
        draft = kind.rematch(state, origin, player, is_hosted=hosted is not None, erased=erased)
        if lobby and not hosted and not await self.door.hosts.includes(*hosts or [player]):
            kind.unlist(draft)  # Guests may play again, but not in public.
        enforce(kind, draft, hosted)
        stored = 0
        if await self._engine.create(kind, origin.code, draft):
            if kind.is_crowded:  # With 200 held seats, it is far bigger than a usual new room.
                stored = len(kind.value(draft.state)) + len(encode(draft.events))
            await self.door.keep_listed(hosted, player, kind, origin.code, draft.state)
        elif await self._previous_of(origin.code) != room.code:
            raise Refusal("not_allowed", f"This {kind.name} can't have a rematch. Make a new one.")
        return stored + await room.submit(kind.point_to_rematch)

    async def _previous_of(self, code: str) -> str | None:
        with suppress(RoomLost):
            return (await self._engine.read(self.kind, code))[1].hidden.previous
        return None


def new_origin(
    engine: Engine, address: str, code: str | None = None, seed: bytes | None = None
) -> Origin:
    """Draw the codes and the seed that a new game begins with."""
    seed, maker = seed or secrets.token_bytes(SEED_BYTES), engine.maker_of(address)
    return Origin(code or _reachable_code(engine), new_code(), seed, maker, engine.now())


def _reachable_code(engine: Engine) -> str:
    """While part of the store is down, new rooms go to the rest."""
    codes = (new_code() for _ in range(_DRAWS))
    return next((code for code in codes if not engine.health.is_down(code)), None) or new_code()
