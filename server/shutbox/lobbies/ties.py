"""Keeps a lobby and the people whom the server keeps in step with each other.

A person's `lobbies` is an index of those that may name them, and says who is owed news of a join
or an erasure. No commit spans both rooms, so a lobby is noted there before it names the person,
and checked again afterwards. What the index still lacks is mended when the person next comes.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import TypeVar

from shutbox.engine.engine import Engine
from shutbox.engine.kind import Edit
from shutbox.engine.refusals import unavailable
from shutbox.lobbies.claims import Claim, Claims, Unclaimed
from shutbox.lobbies.rules import door, identities
from shutbox.lobbies.rules.state import Draft, State, is_owner, player_now
from shutbox.people.register import Register
from shutbox.people.rules import places
from shutbox.people.rules.state import Draft as PersonDraft
from shutbox.people.rules.state import Person, Tie
from shutbox.room_codes import lobby_code
from shutbox.store.contracts import Unavailable
from shutbox_protocol.errors import Refusal
from shutbox_protocol.people import OwnLobby

MAX_RECENT_VISITS = 20_000
_AT_ONCE = 10
_VISITS_FOR_ONE = 10

Item = TypeVar("Item")
Answer = TypeVar("Answer")


class Ties:
    def __init__(self, engine: Engine, claims: Claims, register: Register) -> None:
        self._engine = engine
        self._claims = claims
        self._register = register
        # Nothing is stored about a player who isn't kept, but they may ask to be in a moment.
        self._recent: OrderedDict[str, tuple[str, ...]] = OrderedDict()

    # From a lobby's side. It all goes on without a person who can't be read.

    async def meet(self, name: str, player: str | None, *, even_held: bool = False) -> Claim | None:
        """The lobby, as this player comes to it, and after any join of theirs that it missed."""
        claim = await self._claims.of(name, even_held=even_held)
        if claim and player and await self.settle(claim.state, [player]) is not claim.state:
            return await self._claims.of(name, even_held=even_held)
        return claim

    async def change(
        self, state: State, players: Collection[str], edit: Edit[Draft], tie: Tie = Tie.VISITED
    ) -> State:
        """Make a change after which the lobby may name these players, with at least this tie."""
        if people := await self._people(players):
            edit(trial := Draft(state, self._engine.now()))
            await self._note_in_each(people.values(), trial.state, tie)
        return await self.settle(await self._claims.change(state.name, edit), players, tie)

    async def create(self, draft: Draft) -> State | None:
        """Store a new lobby. None if someone else was quicker."""
        players = {*draft.state.owners, *draft.state.known}
        await self._note_in_each((await self._people(players)).values(), draft.state, Tie.VISITED)
        return await self.settle(draft.state, players) if await self._claims.create(draft) else None

    async def settle(self, state: State, players: Collection[str], tie: Tie = Tie.VISITED) -> State:
        """Bring a lobby and these players' people in step. Returns it as it is after any joins.

        Erasures come last, so an owner can still replace an erased person's name at a game.
        """
        people = await self._people(players)
        for player in players if tie > Tie.NAMED else ():
            if player not in people and door.belongs(state, player):
                self._remember(player, state.name)
        with suppress(Unclaimed):
            for player, person in people.items():
                state = await self._after_joins(state, person, player)
            await self._note_in_each(people.values(), state, tie)
            for player, person in people.items():
                if person.is_erased and identities.names_any(state, [player, person.player]):
                    erase = partial(identities.erase, players=[person.player, player])
                    await self._change_and_tell(state.name, erase)
        return state

    async def players_of(self, player: str) -> tuple[str, ...]:
        """Every player that this one's person is or has been."""
        person = await self._person(player)
        return person.players if person and not person.is_erased else (player,)

    async def erased_among(self, players: Collection[str]) -> set[str]:
        people = await self._people(players)
        return {player for player, person in people.items() if person.is_erased}

    async def is_blocked(self, player: str, maker: str) -> bool:
        """The operator's block of any of a person's players holds for them all."""
        blocked = await self._claims.blocked()
        return blocked.keeps_out(await self.players_of(player) if blocked.players else (), [maker])

    # From a person's side

    async def welcome(self, person: Person) -> Person:
        """Someone has just been kept. Note the lobbies at which this instance lately saw them."""
        if not (names := self._recent.pop(person.player, ())):
            return person
        states = filter(None, (await self._read(person, names)).values())
        await self._note(person, states, Tie.VISITED)
        return await self._person(person.player) or person

    async def lobbies_of(self, person: Person) -> list[OwnLobby]:
        """Those to which the person belongs now, the latest first, but for any that can't be read.

        Any owner can admit a stranger, so a lobby is shown only once the person has come to it.
        This also takes out of their index the lobbies that no longer name them.
        """
        read = await self._read(person, person.lobbies)
        naming = {name: it for name, it in read.items() if it and _names(it, person)}
        stale = [name for name in read if name not in naming]
        await self._note(person, naming.values(), without=stale)
        # One of those may have come to name them since it was read.
        again = [it for it in (await self._read(person, stale)).values() if it]
        if again and (latest := await self._person(person.player)):
            await self._note(latest, again)
        return [
            OwnLobby(name, is_owner(state, person.player), state.settings.title)
            for name, state in reversed(naming.items())
            if door.belongs(state, person.player) and person.lobbies[name] > Tie.NAMED
            if not state.held_until
        ]

    async def is_on_roster(self, person: Person) -> bool:
        """False once the lobby that made them has expired, since no owner could erase them then."""
        claim = await self._claims.of(person.roster, even_held=True) if person.roster else None
        return bool(claim and person.player in claim.state.roster)

    async def owned_alone_by(self, person: Person) -> list[str]:
        """The names of the lobbies that keep this person from being erased."""
        return [state.name for state in await self._owned_by(person) if len(state.owners) == 1]

    async def step_down(self, person: Person) -> None:
        """Before an erasure, leave the owners of every lobby, or else of none.

        Each lobby's own commit refuses its last owner, so two who leave at once can't both go.
        """
        owned, player = await self._owned_by(person), person.player
        for state in owned:
            identities.require_other_owner(state, player)
        left: dict[str, State] = {}  # each lobby as it was before

        def leave(draft: Draft) -> None:
            before = draft.state
            left.pop(before.name, None)  # An edit runs again if the lobby had moved on.
            identities.step_down(draft, player)
            if draft.state != before:
                left[before.name] = before

        try:
            for state in owned:
                with suppress(Unclaimed):
                    await self._change_and_tell(state.name, leave)
        except (Refusal, Unavailable):
            for name, before in left.items():
                with suppress(Refusal, Unavailable):
                    undo = partial(identities.reinstate, player=player, before=before)
                    await self._change_and_tell(name, undo)
            raise

    def tell_pages(self, person: Person) -> None:
        """After a join or an erasure. Without this, a lobby's pages hear at its next reading."""
        for name in person.lobbies:
            self._engine.announce(name)

    async def _owned_by(self, person: Person) -> list[State]:
        """In order of name, so that of two co-owners who race, one gets through them all."""
        read = await self._read(person, person.lobbies)
        if any(tie == Tie.OWNED and name not in read for name, tie in person.lobbies.items()):
            raise unavailable()
        owned = []
        for name, state in sorted(read.items()):
            if state and not state.held_until and is_owner(state, person.player):
                await self.settle(state, state.owners)  # An erased co-owner is none.
                if (claim := await self._claims.of(name)) and is_owner(claim.state, person.player):
                    owned.append(claim.state)
        return owned

    async def _read(self, person: Person, names: Iterable[str]) -> dict[str, State | None]:
        """A lobby that nobody has claimed is None, and one that can't be read is left out.

        One that is held is read too, since it must hear of a join or an erasure.
        Only the tokens are read together. The rest is in the caller's task, which pays for it.
        """
        engine, read = self._engine, dict[str, State | None]()
        left = (name for name in names if not engine.health.is_down(lobby_code(name)))
        while some := list(islice(left, _AT_ONCE)):
            asked = (engine.token_of(lobby_code(name)) for name in some)
            tokens = await asyncio.gather(*asked, return_exceptions=True)
            for name, token in zip(some, tokens, strict=True):
                try:
                    if isinstance(token, BaseException):
                        raise token
                    claim = await self._claims.at(name, token)
                    read[name] = claim and await self._after_joins(claim.state, person)
                except Unavailable as error:
                    engine.health.store_failed(error)
                except Refusal:
                    pass
        return read

    # Both

    def _remember(self, player: str, name: str) -> None:
        others = (other for other in self._recent.pop(player, ()) if other != name)
        self._recent[player] = (*others, name)[-_VISITS_FOR_ONE:]
        if len(self._recent) > MAX_RECENT_VISITS:
            self._recent.popitem(last=False)

    async def _after_joins(self, state: State, person: Person, comes_as: str = "") -> State:
        if not identities.has_missed_join(state, person.players, comes_as):
            return state
        join = partial(identities.join, player=person.player, formers=person.former)
        return await self._change_and_tell(state.name, join)

    async def _change_and_tell(self, name: str, edit: Edit[Draft]) -> State:
        state = await self._claims.change(name, edit, even_held=True)
        self._engine.announce(name)
        return state

    async def _people(self, players: Collection[str]) -> dict[str, Person]:
        """For those of the players who are kept, or have been erased."""
        found = zip(players, await _for_each(players, self._person), strict=True)
        return {player: person for player, person in found if person}

    async def _person(self, player: str) -> Person | None:
        with suppress(Refusal):
            return await self._register.find_even_erased(player)
        return None

    async def _note_in_each(self, people: Collection[Person], state: State, tie: Tie) -> None:
        await _for_each(people, lambda person: self._note(person, [state], tie))

    async def _note(
        self,
        person: Person,
        states: Iterable[State],
        tie: Tie = Tie.NAMED,
        without: Collection[str] = (),
    ) -> None:
        """Have the person's index list those of these lobbies that name them."""
        news: dict[str, Tie] = {}
        for state in states:
            old = person.lobbies.get(state.name)
            owns = any(is_owner(state, each) for each in person.players)
            new = Tie.OWNED if owns else Tie.VISITED if old else tie
            if new != old and _names(state, person):
                news[state.name] = new
        if (news or without) and not person.is_erased:
            await self._register.note(person, partial(_reindex, news=news, without=without))


def _names(state: State, person: Person) -> bool:
    return identities.names_any(state, [player_now(state, person.player), *person.former])


def _reindex(draft: PersonDraft, news: Mapping[str, Tie], without: Collection[str]) -> None:
    for name in without:
        places.forget_lobby(draft, name)
    for name, tie in news.items():
        places.note_lobby(draft, name, tie)


async def _for_each(
    items: Collection[Item], work: Callable[[Item], Awaitable[Answer]]
) -> list[Answer]:
    """A few at a time share their round trips, and don't hold up the games."""
    if len(items) == 1:  # This is the usual case, and needs no task.
        return [await work(*items)]
    left, answers = iter(items), list[Answer]()
    while some := list(islice(left, _AT_ONCE)):
        answers += await asyncio.gather(*map(work, some))
    return answers
