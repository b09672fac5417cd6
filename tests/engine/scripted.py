"""A store in memory, whose every race happens when a test says so, and never by luck."""

import asyncio
from itertools import count

from shutbox.store.contracts import Unavailable
from shutbox.store.records import Attendance, Lease, Record


class World:
    """What all instances share: each room's writes with their tokens, and the time."""

    def __init__(self):
        self.writes, self.dues, self.stores = {}, {}, []
        self.time, self._numbers = 1_000_000, count(1)
        self.loses_messages = False

    def token(self, code):
        return self.writes[code][-1][0] if code in self.writes else b""

    def commit(self, write, writer):
        if self.token(write.code) != write.expected:
            return None
        if not write.update:
            return write.expected
        token = b"%d" % next(self._numbers)
        self.writes.setdefault(write.code, []).append((token, write))
        self.dues[write.code] = write.due
        for store in self.stores:
            watcher = store.watchers.get(write.code)
            if watcher and store is not writer and not self.loses_messages:
                watcher.committed(write.expected, token, write.seq, write.value, write.update)
        return token

    def go_back(self, code, seq):
        del self.writes[code][seq:]


class ScriptedStore:
    """One instance's view. What is in `before_commits` and the like is awaited once, in turn."""

    is_shared, address_key, parts, token_now = True, b"key", 1, None
    listings = directory = announce = watch_lobby = None  # Only lobbies use these.

    def __init__(self, world):
        self.world, self.watchers = world, {}
        self.rooms = self.timers = self.presence = self.messages = self
        self.archive = self
        self.before_commits, self.after_commits, self.after_loads = [], [], []
        self.commits, self.loads, self.is_down = [], 0, False
        world.stores.append(self)

    async def _answer(self, script=()):
        await asyncio.sleep(0)
        if script:
            await script.pop(0)()
        if self.is_down:
            raise Unavailable("it is scripted to be down")

    async def commit(self, writes):
        is_change = any(write.update for write in writes)
        await self._answer(self.before_commits if is_change else ())
        self.commits.append(writes)
        results = [self.world.commit(write, self) for write in writes]
        await self._answer(self.after_commits if is_change else ())
        return results

    async def load(self, code, since=0):
        await self._answer()
        self.loads += 1
        if not (writes := self.world.writes.get(code)):
            return None
        missed = writes[since - 1 :] if 0 < since < len(writes) else []
        token, last = writes[-1]
        record = Record(last.seq, token, last.value, [], [(t, w.update) for t, w in missed])
        await self._answer(self.after_loads)
        return record

    async def tokens(self, codes):
        await self._answer()
        return list(map(self.world.token, codes))

    async def due(self, before, limit, skipping):
        await self._answer()
        return [(code, at) for code, at in self.world.dues.items() if at and at <= before]

    async def postpone(self, code, token, due):
        if token in (None, self.world.token(code)):
            self.world.dues[code] = due

    async def renew(self, lease_ms):
        return Lease(frozenset(), lapsed=False)

    async def attend(self, code, here, lobby=None):
        return Attendance()

    async def unfinished(self):
        return None

    def watch_room(self, code, watcher):
        self.watchers[code] = watcher

    async def deafness(self, patience):
        return None

    async def probe(self, part=0, *, with_headroom=False):
        await self._answer()

    def part_of(self, code):
        return 0

    def now(self):
        return self.world.time

    async def open(self):
        pass

    async def close(self):
        pass
