"""Small rooms of which a store has one, such as the list of blocks. They have no sockets."""

from collections.abc import Callable
from typing import Generic

from shutbox.engine.engine import Engine
from shutbox.engine.kind import FOR_GOOD_MS, PlainDraft, SmallKind, State
from shutbox.engine.refusals import DamagedRoom, NewerRoom, NoSuchRoom
from shutbox.engine.token_cache import CachedStates
from shutbox_protocol.errors import Refusal


class LoneKind(SmallKind[State, PlainDraft[State]]):
    """Until its first change there is no room, which means the same as `state_type()`."""

    code: str
    keeps_history = False

    @property
    def damage(self) -> str:
        """What to say if it is damaged."""
        cure = f"Restore a backup, or begin it afresh with `shutbox remove {self.code}`."
        return f"The server's room for its {self.name} is damaged. {cure}"

    def draft(self, state: State, seq: int, now: int) -> PlainDraft[State]:
        return PlainDraft(state, now=now)

    def keep_ms(self, state: State) -> int | None:
        return FOR_GOOD_MS


class Unreadable(Refusal):
    """A lone room is damaged, or is from a newer release. This closes no game's socket."""

    def __init__(self, message: str) -> None:
        super().__init__("unavailable", message)


class LoneRoom(Generic[State]):
    """Each read asks the store for a token, so a change holds on every instance at once.

    Whatever is wrong with the store or the room is raised as a `Refusal`.
    """

    def __init__(self, engine: Engine, kind: LoneKind[State]) -> None:
        self._engine = engine
        self._kind = kind
        self._states = CachedStates(engine)
        self._unreadable: dict[bytes, str] = {}  # why, by token, so that it is logged only once

    async def read(self) -> State:
        kind = self._kind
        with self._engine.health.reaching(kind.code):
            if (token := await self._engine.token_of(kind.code)) not in self._unreadable:
                try:
                    found = await self._states.at(kind, kind.code, token)
                    return found[1] if found else kind.state_type()
                except DamagedRoom:
                    self._unreadable = {token: kind.damage}
                except NewerRoom as newer:
                    self._unreadable = {token: newer.message}
        raise Unreadable(self._unreadable[token])

    async def change(self, edit: Callable[[State], State]) -> bool:
        """Whether anything changed. `edit` may raise `Refusal`, and may be called again."""
        kind, is_changed = self._kind, False

        def apply(draft: PlainDraft[State]) -> None:
            nonlocal is_changed
            after = edit(draft.state)
            if is_changed := after != draft.state:
                draft.state = after

        # A repeat or a refusal, which anyone can send, then never makes the store load the room.
        apply(PlainDraft(await self.read()))
        with self._engine.health.reaching(kind.code):
            while is_changed:
                try:
                    with self._engine.borrow(kind, kind.code) as room:
                        await room.submit(apply)
                    break
                except NoSuchRoom:
                    apply(first := PlainDraft(kind.state_type()))
                if is_changed and await self._engine.create(kind, kind.code, first):
                    break
        return is_changed
