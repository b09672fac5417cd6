"""Stores the people whom a roster makes, and their keys.

No commit spans a lobby and a person. The lobby names them first, so a fault in between leaves only
someone with no card, whom a new card mends.
"""

from collections.abc import Collection
from contextlib import suppress
from functools import partial

from shutbox.engine.engine import Engine
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.rules.roster import require_on_roster
from shutbox.lobbies.rules.state import State, name_on_roster
from shutbox.people.register import Register
from shutbox.people.rules import devices, endings
from shutbox.people.rules.state import Draft, Person, Tie
from shutbox.room_codes import person_code
from shutbox_protocol.errors import Refusal


class Cards:
    def __init__(self, engine: Engine, register: Register, claims: Claims) -> None:
        self._engine = engine
        self._register = register
        self._claims = claims

    async def first_card(self, lobby: State, player: str) -> str | None:
        """Store a person, and return their key. None if they are stored already."""
        now, (name, picture) = self._engine.now(), name_on_roster(lobby, player)
        person = Person(
            player=player,
            kept_since=now,
            horizon=now,
            name=name,
            picture=picture,
            roster=lobby.name,
            lobbies={lobby.name: Tie.VISITED},
        )
        key, digest = await self._register.new_key(person, is_lasting=True)
        devices.replace_card(draft := Draft(person, now), digest)
        is_new = await self._engine.create(self._register.kind, person_code(player), draft)
        return key if is_new else None

    async def new_card(self, lobby: State, player: str) -> str:
        """Someone whose room has expired, since they never signed in, is stored afresh."""
        person = await self._register.find_even_erased(player)
        if not person and (key := await self.first_card(lobby, player)):
            await self.erase_strays(lobby, [player])
            return key
        person = await self.person(lobby, player)
        key, digest = await self._register.new_key(person, is_lasting=True)
        changed = await self._register.change(person, partial(devices.replace_card, digest=digest))
        await self._register.remove_replaced_keys(person, changed)
        return key

    async def person(self, lobby: State, player: str) -> Person:
        require_on_roster(lobby, player)
        if not await self._register.find_even_erased(player):
            await self.first_card(lobby, player)
            await self.erase_strays(lobby, [player])
        if not (person := await self._register.find(player)):
            raise Refusal("not_allowed", "That person has just been erased.", "no_roster")
        return person

    async def erase_strays(self, lobby: State, players: Collection[str]) -> None:
        """The lobby may have removed these before they were stored, and so told nobody."""
        claim = await self._claims.of(lobby.name, even_held=True)
        for player in set(players).difference(claim.state.roster if claim else ()):
            with suppress(Refusal):
                if person := await self._register.find(player):
                    await self._register.change(person, endings.erase)

    async def follow_name(self, lobby: State, player: str) -> None:
        """Their own devices show the name that the lobby has for them."""
        if player in lobby.roster and (person := await self._register.find(player)):
            name = name_on_roster(lobby, player).name
            await self._register.note(person, lambda draft: draft.set(name=name))
