"""The smallest kind of room: a jar of marbles, which can be poured into others."""

import msgspec
from msgspec.structs import replace

from shutbox.engine.kind import Audience, Change, FollowUp, Kind
from shutbox_protocol import Refusal


class Jar(msgspec.Struct, frozen=True):
    marbles: int = 0
    secret: str = ""
    keep_ms: int | None = None
    spills_at: int | None = None
    pours_into: tuple[str, ...] = ()
    poured_in: tuple[str, ...] = ()


class JarDraft:
    def __init__(self, state, now=0):
        self.state, self.now, self.events = state, now, []

    def set(self, **fields):
        self.state = replace(self.state, **fields)


def add(count):
    def edit(draft):
        draft.set(marbles=draft.state.marbles + count)
        draft.events.append(count)
        if draft.state.marbles < 0:
            raise Refusal("not_allowed", "There are not that many.")

    return edit


class JarAudience(Audience):
    def greet(self, socket):
        socket.send(("whole", self.room.seq, self.room.state.marbles))

    def show(self, before, updates):
        for update in updates:
            self.room.broadcast(("update", *msgspec.msgpack.decode(update)))


class Jars(Kind):
    name, state_type = "jar", Jar

    def __init__(self, shares_commits=False):
        self.shares_commits = shares_commits

    def draft(self, state, seq, now):
        return JarDraft(state, now)

    def change(self, before, after, events, seq):
        return Change(msgspec.msgpack.encode([seq, events]), needs_value=True, relists=False)

    def keep_ms(self, state):
        return state.keep_ms

    def audience(self, room):
        return JarAudience(room)

    def due(self, state, now):
        return state.spills_at

    async def when_due(self, state, online):
        def spill(draft):
            if draft.state.spills_at and draft.state.spills_at <= draft.now:
                draft.set(marbles=draft.state.marbles - 1, spills_at=None)

        return spill

    def follow_ups(self, state):
        return [FollowUp("jar", code, b"%d" % state.marbles) for code in state.pours_into]

    def receive(self, draft, sender, message):
        if sender not in draft.state.poured_in:
            draft.set(poured_in=(*draft.state.poured_in, sender))
            add(int(message))(draft)
