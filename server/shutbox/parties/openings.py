"""How a party and its rematch come to be."""

from contextlib import suppress

from shutbox.engine.refusals import RoomLost
from shutbox.engine.room import Room
from shutbox.games.origins import new_origin
from shutbox.lobbies.door import Door
from shutbox.lobbies.rulings import enforce
from shutbox.parties.kind import Parties
from shutbox.parties.rules import referee, setup
from shutbox.parties.rules.state import Draft, State
from shutbox.web.services import Services
from shutbox_protocol.codec import encode
from shutbox_protocol.errors import Refusal
from shutbox_protocol.parties.commands import NewParty


class Openings:
    def __init__(self, services: Services, kind: Parties, door: Door) -> None:
        self.door = door
        self._engine = services.engine
        self._limits = services.limits
        self.kind = kind

    async def host(self, player: str, address: str, options: NewParty) -> str:
        hosted = await self.door.admit(options.lobby, player, address)
        settings = hosted.settings if hosted else None
        while True:
            origin = new_origin(self._engine, address)
            draft = setup.new_party(origin, player, options, self.kind.given, settings)
            if await self._engine.create(self.kind, origin.code, draft):
                await self.door.keep_listed(hosted, player, self.kind, origin.code, draft.state)
                return origin.code

    async def rematch(self, room: Room[State, Draft], player: str | None, address: str) -> int:
        """The new party is stored before `next` names it, so a crash between does no harm."""
        await room.submit(lambda draft: referee.require_rematch(draft.state, player))
        state = await room.load()
        assert player
        hosted = await self.door.admit(state.party.lobby, player, address, self.kind.hosts(state))
        if state.party.next:
            return 0
        self._limits.may_make_room(address)
        origin = new_origin(self._engine, address, state.hidden.next_code)
        draft = setup.rematch_of(state, origin, self.kind.given, is_hosted=hosted is not None)
        enforce(self.kind, draft, hosted)
        stored = 0
        if await self._engine.create(self.kind, origin.code, draft):
            # With 200 held seats, it is far bigger than a new room is taken to be.
            stored = len(self.kind.value(draft.state)) + len(encode(draft.events))
            await self.door.keep_listed(hosted, player, self.kind, origin.code, draft.state)
        else:
            previous = None
            with suppress(RoomLost):
                previous = (await self._engine.read(self.kind, origin.code))[1].hidden.previous
            if previous != room.code:
                raise Refusal("not_allowed", "This party can't be repeated. Make a new one.")
        return stored + await room.submit(referee.point_to_rematch)
