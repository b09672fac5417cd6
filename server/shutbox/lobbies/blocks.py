"""Whom the operator keeps out of `main` and the directory: one small room, with no sockets."""

from collections.abc import Iterable
from typing import Literal

import msgspec
from msgspec.structs import replace

from shutbox.engine.kind import FIRST_FORMAT, PlainDraft
from shutbox.engine.lone_rooms import LoneKind, LoneRoom
from shutbox.people.rules.news import Joined
from shutbox.room_codes import BLOCKS_CODE, BLOCKS_KIND
from shutbox_protocol.errors import Refusal

MAX_BLOCKS = 1000

Among = Literal["players", "makers"]


class Blocked(msgspec.Struct, frozen=True):
    players: frozenset[str] = frozenset()
    makers: frozenset[str] = frozenset()  # addresses, as `Engine.maker_of` hashes them
    format: int = FIRST_FORMAT
    kind: str = BLOCKS_KIND

    def keeps_out(self, players: Iterable[str], makers: Iterable[str]) -> bool:
        return not (self.players.isdisjoint(players) and self.makers.isdisjoint(makers))


def with_block(blocked: Blocked, among: Among, who: str, *, is_blocked: bool) -> Blocked:
    listed = getattr(blocked, among)
    after = replace(blocked, **{among: listed | {who} if is_blocked else listed - {who}})
    if len(after.players) + len(after.makers) > MAX_BLOCKS:
        message = f"There can be {MAX_BLOCKS} blocks. Lift one first."
        raise Refusal("not_allowed", message, "too_many_blocks")
    return after


class Blocks(LoneKind[Blocked]):
    name, code = BLOCKS_KIND, BLOCKS_CODE
    state_type = Blocked

    def receive(self, draft: PlainDraft[Blocked], sender: str, message: bytes) -> None:
        """Someone who is joined to a blocked player is blocked in their place."""
        joined, blocked = msgspec.msgpack.decode(message, type=Joined), draft.state
        if blocked.keeps_out(joined.former, ()):
            players = blocked.players.difference(joined.former) | {joined.player}
            draft.state = replace(blocked, players=players)


class BlocksRoom(LoneRoom[Blocked]):
    pass
