"""Games, lobbies and people, as an admin is shown them.

Names are those in use now, and unmasked. An item has no private label, and no lobby's code.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from shutbox.admin.kinds import readers
from shutbox.challenges.rules.standings import Setting
from shutbox.challenges.rules.state import Challenge, setup_of
from shutbox.engine.engine import Engine
from shutbox.engine.refusals import DamagedRoom, NoSuchRoom
from shutbox.lobbies.rules import giving_up
from shutbox.lobbies.rules import state as lobbies
from shutbox.lobbies.rules.standings import league_names
from shutbox.lobbies.store_names import MAIN_LOBBY
from shutbox.parties.rules import state as parties
from shutbox.people.register import Register
from shutbox.people.rules.state import Person, Tie
from shutbox.room_codes import LOBBY_KIND, lobby_code
from shutbox.tables.rules import state as tables
from shutbox_protocol.admin import Item, ItemKind, Someone
from shutbox_protocol.errors import Refusal

GAME_KINDS = ("table", "party", "challenge")
MAX_LOBBIES_SHOWN = 5
_GONE = (NoSuchRoom, DamagedRoom)


def item_of(state: object, now: int, *, with_goes: bool = False) -> Item | None:
    """None for the server's own rooms, the daily box, and whatever has been erased.

    A go's code gives its moves away, so only a command asks for goes.
    """
    match state:
        case tables.State():
            seats = (Someone(it.player, it.name) for it in state.table.seats if it and not it.bot)
            return _game(state, seats)
        case parties.State() if with_goes or not parties.is_go(state.party):
            sitters = (Someone(it.player, it.name) for _, it in parties.sitters(state.party))
            return _game(state, sitters)
        case Challenge() if state.setup:
            return _challenge(Setting(state, None), now)
        case lobbies.State() if not giving_up.is_erased(state):
            return _lobby(state)
        case Person() if not state.is_gone:
            return _person(state)
    return None


def _game(state: tables.State | parties.State, seated: Iterable[Someone]) -> Item:
    game, people = state.table if isinstance(state, tables.State) else state.party, tuple(seated)
    return Item(
        kind="table" if isinstance(state, tables.State) else "party",
        id=game.code,
        title=game.title,
        made_at=state.hidden.made_at,
        lobby=game.lobby,
        host=game.host,
        maker=state.hidden.maker or None,
        people=people,
        size=len(people),
        phase="over" if game.phase == "finished" else game.phase,
        is_public=game.lobby == MAIN_LOBBY,
    )


def _challenge(setting: Setting, now: int) -> Item:
    challenge, setup = setting.challenge, setup_of(setting.challenge)
    typed = {setup.maker: setup.maker_name} | {at: it.name for at, it in challenge.entries.items()}
    return Item(
        kind="challenge",
        id=setup.code,
        title=setup.title,
        made_at=setup.made_at,
        lobby=setup.lobby,
        host=setup.maker,
        maker=setup.made_from or None,
        people=tuple(Someone(at, setting.name(at, name)[0]) for at, name in typed.items()),
        size=len(challenge.entries),
        phase="over" if challenge.is_closed(now) else "playing",
    )


def _lobby(state: lobbies.State) -> Item:
    names = league_names(state)
    return Item(
        kind="lobby",
        id=state.name,
        title=state.settings.title,
        about=state.settings.about,
        made_at=state.claimed_at,
        host=next(iter(state.owners), None),
        maker=state.maker or None,
        people=tuple(Someone(owner, names.get(owner, "")) for owner in state.owners),
        size=sum(it.is_member for it in state.known.values()),
        is_public=state.settings.public,
        held_until=state.held_until or None,
        is_removed=state.is_removed,
    )


def _person(person: Person) -> Item:
    came_to = [name for name, tie in person.lobbies.items() if tie != Tie.NAMED]
    return Item(
        kind="person",
        id=person.player,
        title=person.name,
        made_at=person.kept_since,
        lobby=person.roster,
        lobbies=tuple(came_to[-MAX_LOBBIES_SHOWN:]),
    )


class Catalogue:
    """It gives None for a room that is gone or damaged, and refuses while one is out of reach."""

    def __init__(self, engine: Engine, register: Register) -> None:
        self._engine = engine
        self._register = register

    async def item(self, kind: ItemKind, id: str) -> Item | None:
        """A player who was joined to another gives the person that they are now."""
        if kind == "person":
            return await self._completed(await self._person(id))
        return await self._completed(
            await self._state(kind, lobby_code(id) if kind == LOBBY_KIND else id)
        )

    async def game(self, code: str) -> Item | None:
        """A table, a party or a challenge."""
        with suppress(*_GONE), self._engine.health.reaching(code):
            if (kind := await self._engine.kind_of(code)) in GAME_KINDS:
                return await self._completed(await self._state(kind, code))
        return None

    async def _completed(self, state: object) -> Item | None:
        """Add the names that other rooms have."""
        now = self._engine.now()
        if not (item := item_of(state, now)):
            return None
        if isinstance(state, Challenge) and item.lobby:
            lobby = await self._state(LOBBY_KIND, lobby_code(item.lobby))
            return _challenge(Setting(state, lobby), now)
        if item.kind == "lobby":
            return replace(item, people=tuple([await self._named(it) for it in item.people]))
        return item

    async def _named(self, owner: Someone) -> Someone:
        with suppress(Refusal):
            if (person := await self._person(owner.player)) and person.name:
                return Someone(owner.player, person.name)
        return owner

    async def _person(self, player: str) -> Person | None:
        with suppress(*_GONE):
            return await self._register.find(player)
        return None

    async def _state(self, kind: str, code: str) -> Any:
        with suppress(*_GONE), self._engine.health.reaching(code):
            return (await self._engine.read(readers()[kind], code))[1]
        return None
