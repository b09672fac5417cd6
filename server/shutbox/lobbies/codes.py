"""A lobby's code is an alias for its name: a small room under that code, so no game can have it."""

from contextlib import suppress

import msgspec

from shutbox.engine.engine import Engine
from shutbox.engine.kind import FIRST_FORMAT, PlainDraft, SmallKind
from shutbox.engine.refusals import NoSuchRoom
from shutbox_protocol.links import new_code

ALIAS_KIND = "lobby_code"
# An alias and a term are kept for longer than their lobby, and renewed when less than this much is
# left. The margin is for results, which keep a lobby longer without coming through its door.
_LEAST_LEFT = 1.1


def outlasting(lobby_keep_ms: int) -> int:
    return lobby_keep_ms * 5 // 4


class CodeAlias(msgspec.Struct, frozen=True):
    name: str
    keep_ms: int
    format: int = FIRST_FORMAT
    kind: str = ALIAS_KIND


Draft = PlainDraft[CodeAlias]


class CodeAliases(SmallKind[CodeAlias, Draft]):
    name = ALIAS_KIND
    state_type = CodeAlias
    keeps_history = False

    def draft(self, state: CodeAlias, seq: int, now: int) -> Draft:
        return Draft(state)

    def keep_ms(self, state: CodeAlias) -> int:
        return state.keep_ms


class Codes:
    """Only the lobby says which code is its own, so an alias that is left over does no harm."""

    def __init__(self, engine: Engine, kind: CodeAliases) -> None:
        self._engine = engine
        self._kind = kind

    async def name_at(self, code: str) -> str | None:
        with suppress(NoSuchRoom):
            return (await self._engine.read(self._kind, code))[1].name
        return None

    async def draw(self, name: str, lobby_keep_ms: int) -> tuple[str, int]:
        """A new code for this lobby, and until when it is kept."""
        alias = CodeAlias(name, outlasting(lobby_keep_ms))
        while True:
            code, now = new_code(), self._engine.now()
            if self._engine.health.is_down(code) and self._engine.health.share_up():
                continue  # Another part of the store can take it.
            if await self._engine.create(self._kind, code, Draft(alias)):
                return code, now + alias.keep_ms

    def is_running_out(self, kept_until: int, lobby_keep_ms: int) -> bool:
        return kept_until < self._engine.now() + _LEAST_LEFT * lobby_keep_ms

    async def renew(self, code: str, name: str, lobby_keep_ms: int) -> int:
        """Returns until when it is kept."""
        alias, now = CodeAlias(name, outlasting(lobby_keep_ms)), self._engine.now()

        def renew(draft: Draft) -> None:
            draft.state, draft.events = alias, ["renewed"]

        try:
            with self._engine.borrow(self._kind, code) as room:
                await room.submit(renew)
        except NoSuchRoom:
            await self._engine.create(self._kind, code, Draft(alias))
        return now + alias.keep_ms

    async def remove(self, code: str) -> None:
        if code:
            await self._engine.remove(code)
