"""The parts of one running instance, wired together, and the owner of their tasks."""

import asyncio
import hmac
from collections.abc import (
    AsyncGenerator,
    AsyncIterator,
    Awaitable,
    Callable,
    Collection,
    Iterable,
    Sequence,
)
from contextlib import ExitStack, asynccontextmanager, suppress
from itertools import islice
from typing import Any

from shutbox.engine.committer import MOST_UPDATES_KEPT, Committer
from shutbox.engine.downtime import Downtime
from shutbox.engine.follow_ups import FollowUps
from shutbox.engine.health import OUTAGE, Health
from shutbox.engine.jobs import ParallelJobs, Periodic
from shutbox.engine.kind import Broadcast, D, Kind, Socket, State, send_to_each
from shutbox.engine.metrics import Metrics
from shutbox.engine.own_timers import OwnTimers
from shutbox.engine.packer import Packer
from shutbox.engine.presence import Absences, Presence
from shutbox.engine.refusals import NoSuchRoom, RoomLost, reporting_damage, unavailable
from shutbox.engine.reloader import Audit, Reloader
from shutbox.engine.room import Room, WorkQueues
from shutbox.engine.rooms import Rooms
from shutbox.engine.timers import Timers
from shutbox.engine.values import label_of, plain_update, state_of
from shutbox.store import require_finished
from shutbox.store.batcher import Batcher
from shutbox.store.contracts import LEASE_MS, CannotOpen, Damaged, Store, Unavailable
from shutbox.store.records import Attendance, Record
from shutbox_protocol.errors import Refusal

HISTORY_PAGE = 500
SCANNED_AT_ONCE = 10


class Engine:
    """To change a room: `with engine.borrow(kind, code) as room: await room.submit(edit)`."""

    def __init__(
        self, store: Store, kinds: Iterable[Kind[Any, Any]], broadcast: Broadcast = send_to_each
    ) -> None:
        self._store = store
        self.now = store.now
        # Lists and the directory are indexes beside the rooms. No room changes through these.
        self.listings, self.directory = store.listings, store.directory
        self.announce, self.watch_lobby = store.messages.announce, store.messages.watch_lobby
        self.metrics = metrics = Metrics()
        queues, own_timers = WorkQueues(), OwnTimers(store.now)
        self._to_commit = queues.to_commit
        self._rooms = rooms = Rooms(store, queues, broadcast)
        self._downtime = downtime = Downtime(store)
        self.health = health = Health(store, rooms, downtime)
        self.parallel = parallel = ParallelJobs(store.parts, health.store_failed)
        self._committer = Committer(store, queues, health, own_timers, downtime, metrics)
        self._reloader = Reloader(store, queues, health, parallel)
        self._audit = Audit(store, rooms, parallel)
        self._presence = presence = Presence(store, rooms, queues, health, parallel)
        self._absences = Absences(rooms, presence, parallel)
        by_name = {kind.name: kind for kind in kinds}
        packer = Packer(store, by_name)
        self._follow_ups = owing = FollowUps(by_name, rooms, self._committer, health, self.token_of)
        self._timers = Timers(
            store,
            by_name,
            rooms,
            presence,
            packer,
            owing,
            own_timers,
            downtime,
            health,
            metrics,
            self.forget_replaced_updates,
        )
        self._tokens = [Batcher[str, bytes](store.rooms.tokens) for _ in range(store.parts)]
        self.borrow, self.known = rooms.borrow, rooms.known
        self.create = self._committer.create
        self.send = owing.send
        self.attend = presence.attend
        metrics.tables.set_function(lambda: len(rooms))
        metrics.store_up.set_function(health.share_up)
        metrics.subscribed.set_function(lambda: not health.is_deaf)

    async def enter(
        self, stay: ExitStack, kind: Kind[State, D], code: str, socket: Socket, player: str | None
    ) -> Room[State, D]:
        """Put a socket in a room until `stay` closes. In an outage, its greeting comes later."""
        if not self._rooms:
            self._timers.polling.woken.set()  # An instance with no rooms polls less often.
        with self.borrow(kind, code) as room:
            try:
                await room.load()
            except RoomLost:
                raise
            except Refusal:
                pass
            stay.enter_context(self._rooms.visit(room, socket, player))
        if room.token and self.health.is_down(code):
            socket.send(OUTAGE)
        return room

    def attended(self) -> list[Room[Any, Any]]:
        """The rooms that have sockets on this instance."""
        return [room for room in self._rooms if room.is_watched]

    @property
    def instance(self) -> str:
        """This instance's name among `instances`."""
        return self._store.presence.instance

    async def instances(self) -> frozenset[str]:
        return await self._store.presence.instances()

    def token_of(self, code: str) -> asyncio.Future[bytes]:
        """A room's token, from the store and not the cache. Empty if there is no such room."""
        if not self._store.token_now:
            return self._tokens[self._store.part_of(code)].ask(code)
        token: asyncio.Future[bytes] = asyncio.Future()
        try:
            token.set_result(self._store.token_now(code))
        except Unavailable as error:
            token.set_exception(error)
        return token

    async def read(self, kind: Kind[State, Any], code: str) -> tuple[int, State]:
        """A room's `seq` and state, as the store has them now."""
        token = await self.token_of(code) if self._rooms.loaded(code) else b""
        if known := self.known(kind, code, token):
            return known
        with reporting_damage(kind.name, code):
            if record := await self._store.rooms.load(code):
                known = self.known(kind, code, record.token)
                return known or (record.seq, state_of(kind, record.value, record.later))
        raise NoSuchRoom(kind.name)

    async def remove(self, code: str, may_go: Callable[[], Awaitable[bool]] | None = None) -> bool:
        """Delete a room by compare-and-set. False if there is none, or `may_go` says no.

        `may_go` reads the room for itself, and is asked again if the room changes meanwhile.
        """
        while True:
            token = await self.token_of(code)
            if may_go and not await may_go():
                return False
            if (is_removed := await self._store.rooms.remove(code, token)) or not token:
                if room := self._rooms.loaded(code):
                    room.mark_stale()  # Its sockets here needn't wait for the audit.
                return is_removed

    async def deliver(self, kind: Kind[Any, Any], code: str) -> bool:
        """Deliver a room's follow-ups now, ahead of its timer. False if some must wait."""
        with self.borrow(kind, code) as room:
            await room.submit(lambda draft: None)  # The cache may be behind.
            return await self._follow_ups.deliver(room) is not None

    async def kind_of(self, code: str) -> str | None:
        """The name of the kind of room that has this code."""
        with reporting_damage("room", code):
            record = await self._store.rooms.load(code)
            return label_of(record.value).kind if record else None

    async def scan(self, wanted: Callable[[str], bool]) -> AsyncGenerator[list[Record]]:
        """The rooms whose codes are `wanted`, a few at a time, so that no move waits for many.

        They come in no order, and one may come twice. Damaged ones are left out. If part of the
        store is down, the rest come first, and then it raises `Unavailable`.
        """

        async def load(code: str) -> Record | None:
            with suppress(Damaged):
                return await self._store.rooms.load(code)
            return None

        down = frozenset(self.health.down)
        async for page in self._store.archive.codes(skipping=down):
            codes = filter(wanted, page)
            while some := list(islice(codes, SCANNED_AT_ONCE)):
                yield [record for record in await asyncio.gather(*map(load, some)) if record]
        if down:
            raise Unavailable("", min(down))

    async def history(
        self, kind: Kind[Any, Any], code: str, after: int
    ) -> tuple[list[dict[str, Any]], bool]:
        """One page of updates as plain data, and whether more follow."""
        with reporting_damage(kind.name, code):
            is_its_kind = await self.kind_of(code) == kind.name
            page = await self._store.rooms.history(code, after, HISTORY_PAGE + 1)
            if page is None or not is_its_kind:
                raise NoSuchRoom(kind.name)
            return list(map(plain_update, page[:HISTORY_PAGE])), len(page) > HISTORY_PAGE

    async def whole_history(
        self, kind: Kind[Any, Any], code: str
    ) -> AsyncIterator[list[dict[str, Any]]]:
        """Every page of updates. Each is read only when it is asked for."""
        after, more = 0, True
        while more:
            updates, more = await self.history(kind, code, after)
            after += len(updates)
            yield updates

    async def updates_at(self, code: str, seqs: Sequence[int]) -> list[bytes] | None:
        """Just these updates of a room, as they are stored. None if it lacks any of them."""
        updates = await self._store.rooms.updates_at(code, seqs)
        return updates if updates is not None and len(updates) == len(seqs) else None

    async def forget_replaced_updates(self, code: str) -> None:
        """Delete the updates from before the stored value of a room that keeps no history."""
        if record := await self._store.rooms.load(code):
            value_seq = record.seq - len(record.later)
            first = max(1, value_seq - MOST_UPDATES_KEPT)
            await self._store.rooms.forget(code, range(first, value_seq))

    async def online_at(self, kind: Kind[Any, Any], code: str) -> Collection[str]:
        """The members who are connected to a room, on any instance."""
        with self.borrow(kind, code) as room:
            if room.sockets:
                return room.online
            # This also records that nobody is connected to it here, which is true.
            return (await self._store.presence.attend(code, Attendance())).players

    def maker_of(self, address: str) -> str:
        """The keyed hash that is stored in place of an address."""
        return self.signature(address)[:8].hex()

    def signature(self, text: str) -> bytes:
        """A hash that every instance on this store can make, and nobody else."""
        return hmac.digest(self._store.address_key, text.encode(), "sha256")

    @asynccontextmanager
    async def running(self, *more: Periodic) -> AsyncIterator[None]:
        """An engine runs once."""
        await self._store.open()
        try:
            await require_finished(self._store)
            self._downtime.begin((await self._store.presence.renew(LEASE_MS)).served_since)
        except Unavailable as error:
            self.health.store_failed(error)
        except CannotOpen:
            await self._store.close()
            raise
        loop = asyncio.get_running_loop()
        self.metrics.tasks.set_function(lambda: len(asyncio.all_tasks(loop)))
        jobs = (
            self._audit.checking,
            self.health.watching,
            self._presence.attending,
            self._absences.checking,
            self._downtime.watching,
            self._timers.polling,
            self._timers.resuming,
            *more,
        )
        committing = loop.create_task(self._committer.run())
        reloading = loop.create_task(self._reloader.reloading.run(self.health.store_failed))
        tasks = [loop.create_task(job.run(self.health.store_failed)) for job in jobs]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self._timers.finish()
            self._to_commit.close()
            await committing
            reloading.cancel()
            await asyncio.gather(reloading, return_exceptions=True)
            await self.parallel.stop()
            for room in self._rooms:
                room.refuse_commands(unavailable())
            for batcher in self._tokens:
                await batcher.finish()
            await self._presence.write_changes()
            await self.parallel.stop()
            await self._store.close()
