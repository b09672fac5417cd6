"""Reading and changing hosted lobbies, by name."""

import asyncio
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakValueDictionary

from shutbox.engine.engine import Engine
from shutbox.engine.kind import Edit
from shutbox.engine.lone_rooms import Unreadable
from shutbox.engine.refusals import NoSuchRoom, RoomLost, unavailable
from shutbox.engine.token_cache import CachedStates
from shutbox.lobbies.blocks import Blocked, BlocksRoom
from shutbox.lobbies.codes import Codes
from shutbox.lobbies.kind import Lobbies
from shutbox.lobbies.rules import giving_up, owning
from shutbox.lobbies.rules.state import Draft, State
from shutbox.lobbies.rules.term_news import Renew
from shutbox.lobbies.store_names import MAIN_LOBBY
from shutbox.room_codes import lobby_code
from shutbox.store.contracts import Unavailable
from shutbox_protocol.errors import Refusal

# The committer decides all of a room's waiting changes without a pause, so a crowd queues here.
CHANGES_AT_ONCE = 8


class Claim(NamedTuple):
    seq: int
    state: State


class Unclaimed(Refusal):
    def __init__(self) -> None:
        super().__init__("not_found", "Nobody has claimed this lobby.")


class Claims:
    """Each read asks the store for a token, so a ban or a lock holds everywhere at once."""

    def __init__(self, engine: Engine, kind: Lobbies, blocks: BlocksRoom, codes: Codes) -> None:
        self._engine = engine
        self.kind = kind
        self._blocks = blocks
        self._codes = codes
        self._states = CachedStates(engine)
        self._turns: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def of(self, name: str, *, even_held: bool = False) -> Claim | None:
        """A lobby that has been given up is unclaimed, except to a caller who asks `even_held`."""
        if name == MAIN_LOBBY:
            return None
        claim = await self.at(name, await self._engine.token_of(lobby_code(name)))
        return claim if claim and (even_held or not claim.state.held_until) else None

    async def at(self, name: str, token: bytes) -> Claim | None:
        """The lobby, even if it is held, for a caller who has just read its token."""
        try:
            found = await self._states.at(self.kind, lobby_code(name), token)
        except RoomLost as lost:
            raise _plain(lost) from None
        return Claim(*found) if found else None

    async def name_for(self, code: str) -> str | None:
        """The name of the lobby that has this code."""
        name = await self._codes.name_at(code)
        claim = await self.of(name) if name else None
        return name if claim and claim.state.code == code else None

    async def blocked(self) -> Blocked:
        """A list that can't be read blocks nobody, or it would stop every public game."""
        with suppress(Unreadable):
            return await self._blocks.read()
        return Blocked()

    async def create(self, draft: Draft) -> bool:
        """False if someone else was quicker."""
        code, until = await self._codes.draw(draft.state.name, self.kind.keep_ms(draft.state))
        owning.change_code(draft, code, until)
        is_stored = await self._engine.create(self.kind, lobby_code(draft.state.name), draft)
        if not is_stored:
            await self._codes.remove(code)
        return is_stored

    async def change(self, name: str, edit: Edit[Draft], *, even_held: bool = False) -> State:
        return await self.with_code(await self._submit(name, edit, even_held=even_held))

    async def with_code(self, state: State) -> State:
        """Make sure that the lobby has a code. That and its term must last as long as it does."""
        keep_ms = self.kind.keep_ms(state)
        if state.held_until or not self._codes.is_running_out(state.code_kept_until, keep_ms):
            return state
        if state.code:
            code, until = state.code, await self._codes.renew(state.code, state.name, keep_ms)
        else:
            code, until = await self._codes.draw(state.name, keep_ms)

        def note(draft: Draft) -> None:
            if draft.state.code == state.code:
                draft.set(code=code, code_kept_until=until)
                draft.tell_term(Renew(draft.now))

        noted = await self._submit(state.name, note)
        if noted.code != code:
            await self._codes.remove(code)
        return noted

    async def with_working_code(self, state: State) -> State:
        """Before a code is shown, also check its alias, which a restored backup may lack."""
        state = await self.with_code(state)
        if not await self._engine.token_of(state.code):
            await self._codes.renew(state.code, state.name, self.kind.keep_ms(state))
        return state

    async def change_code(self, state: State) -> State:
        """The next renewal stays when it was, since it is also the term's and every report's."""
        code, until = await self._codes.draw(state.name, self.kind.keep_ms(state))

        def change(draft: Draft) -> None:
            owning.change_code(draft, code, min(until, draft.state.code_kept_until))

        changed = await self.change(state.name, change)
        await self._codes.remove(state.code)
        return changed

    async def pay_debts(self, state: State) -> None:
        """Deliver a lobby's follow-ups now. If that fails, the timers do it."""
        if state.debts:
            with suppress(Refusal, Unavailable):
                await self._engine.deliver(self.kind, lobby_code(state.name))

    async def forget_updates(self, name: str) -> None:
        """Delete the updates from before the last stored value, since they name people."""
        await self._engine.forget_replaced_updates(lobby_code(name))

    async def delete(self, name: str, erase: Edit[Draft]) -> None:
        """Free a held name at once, if `erase` erases its lobby. Its debts are paid first."""

        async def is_settled() -> bool:
            claim = await self.of(name, even_held=True)
            if not (claim and giving_up.is_erased(claim.state)):
                return False
            if claim.state.debts:
                raise unavailable()
            return True

        with suppress(Unclaimed):
            state = await self._submit(name, erase, even_held=True)
            await self.pay_debts(state)
            if await self._engine.remove(lobby_code(name), is_settled):
                await self._codes.remove(state.code)

    async def _submit(self, name: str, edit: Edit[Draft], *, even_held: bool = False) -> State:
        def unless_held(draft: Draft) -> None:
            if draft.state.held_until:
                raise Unclaimed
            edit(draft)

        turns = self._turns.setdefault(name, asyncio.Semaphore(CHANGES_AT_ONCE))
        try:
            with self._engine.borrow(self.kind, lobby_code(name)) as room:
                async with turns:
                    await room.submit(edit if even_held else unless_held)
                return room.state
        except NoSuchRoom:
            raise Unclaimed from None
        except RoomLost as lost:
            raise _plain(lost) from None


def _plain(lost: RoomLost) -> Refusal:
    """A lost lobby must not close the socket of the game that asked about it."""
    return Refusal(lost.code, lost.message)
