"""Small rooms of which a store has one, such as the list of blocks. They have no sockets."""

from collections.abc import Callable
from typing import Generic

from shutbox.engine.engine import Engine
from shutbox.engine.kind import FOR_GOOD_MS, PlainDraft, SmallKind, State
from shutbox.engine.refusals import NoSuchRoom
from shutbox.engine.token_cache import CachedStates


class LoneKind(SmallKind[State, PlainDraft[State]]):
    """Until its first change there is no room, which means the same as `state_type()`."""

    code: str
    keeps_history = False

    def draft(self, state: State, seq: int, now: int) -> PlainDraft[State]:
        return PlainDraft(state, now=now)

    def keep_ms(self, state: State) -> int | None:
        return FOR_GOOD_MS


class LoneRoom(Generic[State]):
    """Each read asks the store for a token, so a change holds on every instance at once."""

    def __init__(self, engine: Engine, kind: LoneKind[State]) -> None:
        self._engine = engine
        self._kind = kind
        self._states = CachedStates(engine)

    async def read(self) -> State:
        found = await self._states.of(self._kind, self._kind.code)
        return found[1] if found else self._kind.state_type()

    async def change(self, edit: Callable[[State], State]) -> bool:
        """Whether anything changed. `edit` may raise `Refusal`, and may be called again."""
        kind, is_changed = self._kind, False

        def apply(draft: PlainDraft[State]) -> None:
            nonlocal is_changed
            after = edit(draft.state)
            if is_changed := after != draft.state:
                draft.state = after

        while True:
            try:
                with self._engine.borrow(kind, kind.code) as room:
                    await room.submit(apply)
                return is_changed
            except NoSuchRoom:
                apply(first := PlainDraft(kind.state_type()))
            if not is_changed or await self._engine.create(kind, kind.code, first):
                return is_changed
