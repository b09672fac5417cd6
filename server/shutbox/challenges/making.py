"""How a challenge comes to be: from its maker's options, from a game alone, or as the next."""

import secrets
from functools import partial

from msgspec import UNSET
from msgspec.structs import asdict, replace

from shutbox.challenges.goes import Goes, code_from
from shutbox.challenges.kind import Challenges
from shutbox.challenges.rules import setup
from shutbox.challenges.rules.goes import Goer, copied_go
from shutbox.challenges.rules.state import Challenge, Draft, enrol, setup_of
from shutbox.engine.engine import Engine
from shutbox.games.door import Door
from shutbox.games.openings import new_origin
from shutbox.lobbies.claims import Claims, Unclaimed
from shutbox.lobbies.rules import posted
from shutbox.lobbies.rules.state import State as HostedLobby
from shutbox.parties.kind import Parties
from shutbox.parties.rules.setup import party_rules
from shutbox.people.register import Caller
from shutbox.tables.kind import Tables
from shutbox.tables.rules.state import State as TableState
from shutbox.web.requests import room_code
from shutbox_protocol.challenges import NewChallenge
from shutbox_protocol.dice import SEED_BYTES, shared_seed
from shutbox_protocol.errors import Refusal
from shutbox_protocol.options import PartyRuleChoices


class Making:
    def __init__(
        self,
        engine: Engine,
        kinds: tuple[Challenges, Parties, Tables],
        goes: Goes,
        door: Door,
        claims: Claims,
    ) -> None:
        self._engine = engine
        self._kind, self._parties, self._tables = kinds
        self._goes = goes
        self._door = door
        self._claims = claims

    async def new(self, player: str, address: str, options: NewChallenge) -> str:
        await self._door.hosts.require(player)
        lobby = await self._door.admit_host(options.lobby, player, address)
        if options.lobby is not None and not lobby:
            raise Unclaimed
        setup.require_may_make(lobby, player)
        while True:
            origin = new_origin(self._engine, address)
            if await self._store(
                setup.new_challenge(origin, _key(), player, options, lobby), lobby
            ):
                return origin.code

    async def next(self, old: Challenge, player: str, address: str) -> str:
        """For a challenge whose next is not there.

        The new one is stored before the old one names it, so a crash between does no harm.
        """
        was = setup_of(old)
        await self._door.hosts.require(player)
        lobby = await self._door.admit_host(was.lobby, player, address)
        with self._engine.borrow(self._kind, was.code) as room:
            if old.next_closes_at:
                fresh = new_origin(self._engine, address).code
                await room.submit(partial(setup.forget_next, gone=was.next_code, new_code=fresh))
                old = room.state
            origin = new_origin(self._engine, address, setup_of(old).next_code)
            erased = await self._door.erased_among(setup.tally_of(old).wins)
            await self._store(setup.next_after(old, origin, _key(), player, lobby, erased), lobby)
            _, stored = await self._engine.read(self._kind, origin.code)
            await room.submit(partial(setup.point_to_next, closes_at=stored.closes_at))
        return origin.code

    async def from_table(self, caller: Caller, address: str, options: NewChallenge) -> str:
        """A table has one challenge, so asking again finishes what a crash left undone."""
        if options.lobby is not None or options.practise or options.rules is not UNSET:
            message = 'A challenge from a "table" takes no "rules", "lobby" or "practise".'
            raise Refusal("bad_message", message)
        await self._door.hosts.require(caller.player)
        engine = self._engine
        _, state = await engine.read(self._tables, room_code(options.table or "", "table"))
        table, player = state.table, _player_of(state, caller)
        moves = await self._moves_at(table.code)
        code = code_from(engine.signature(f"challenge {table.code} {state.hidden.made_at}"))
        origin = new_origin(engine, address, code, shared_seed(state.hidden.seed, table.salt or ""))
        seat = table.seats[0]
        rules = PartyRuleChoices(**asdict(party_rules(table.rules)))
        options = replace(options, rules=rules, name=options.name or (seat and seat.name))
        await self._store(setup.new_challenge(origin, _key(), player, options, None), None)
        with engine.borrow(self._kind, code) as room:
            await room.submit(partial(enrol, player=player, name=options.name))
            challenge = room.state
        goer = Goer(player, challenge.entries[player].name)
        go = await self._goes.begin(challenge, goer, address, partial(copied_go, moves=moves))
        await engine.deliver(self._parties, go)  # The link is shared at once, with its score.
        return code

    async def _moves_at(self, table: str) -> list[int | tuple[int, ...]]:
        moves: list[int | tuple[int, ...]] = []
        async for updates in self._engine.whole_history(self._tables, table):
            for event in (event for update in updates for event in update["events"]):
                if event["type"] == "rolled":
                    moves.append(len(event["dice"]))
                elif event["type"] == "closed":
                    moves.append(tuple(event["tiles"]))
        return moves

    async def _store(self, challenge: Challenge, lobby: HostedLobby | None) -> bool:
        """False if its code is taken. Its lobby lists it first, since that may refuse it."""
        made = setup_of(challenge)
        if lobby:
            post = partial(
                posted.post, code=made.code, closes_at=challenge.closes_at, by=made.maker
            )
            await self._claims.change(lobby.name, post)
        is_stored = await self._engine.create(self._kind, made.code, Draft(challenge, made.made_at))
        if lobby:
            self._engine.announce(lobby.name)
        return is_stored


def _key() -> bytes:
    return secrets.token_bytes(SEED_BYTES)


def _player_of(state: TableState, caller: Caller) -> str:
    """The caller's player at a table whose match can be a challenge's first go."""
    table, seat = state.table, state.table.seats[0]
    if not (seat and seat.player in caller.players):
        raise Refusal("not_allowed", "Only whoever played a match can make a challenge of it.")
    if not table.shareable or table.rules.goal != "lowest_total":
        message = 'Only a "shareable" table that is played for the lowest total makes a challenge.'
        raise Refusal("not_allowed", message)
    if not state.hidden.ended_at:
        raise Refusal(
            "wrong_phase", "A match makes a challenge once it has been played to its end."
        )
    if state.hidden.aided:
        raise Refusal("not_allowed", "Some of that match's moves were made for you. Play another.")
    return seat.player
