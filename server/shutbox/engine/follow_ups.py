"""How one room changes others, since no commit spans two rooms.

A room that owes follow-ups stays due until every receiver has stored its own, or is gone. After a
crash they are all delivered again, and `Kind.receive` ignores a repeat. So each counts once.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from shutbox.engine.committer import Committer
from shutbox.engine.health import Health
from shutbox.engine.kind import FollowUp, Kind
from shutbox.engine.refusals import NoSuchRoom
from shutbox.engine.rooms import AnyRoom, Rooms

MAX_REMEMBERED_ENDINGS = 20_000
# The committer decides a batch without a pause, so a party's 200 results go a few at a time.
_AT_ONCE = 10


class FollowUps:
    def __init__(
        self,
        kinds: Mapping[str, Kind[Any, Any]],
        rooms: Rooms,
        committer: Committer,
        health: Health,
        token_of: Callable[[str], Awaitable[bytes]],
    ) -> None:
        self._kinds = kinds
        self._rooms = rooms
        self._committer = committer
        self._health = health
        self._token_of = token_of
        # Games whose final follow-ups were delivered from here. Otherwise each later change to a
        # finished party, which anyone can make, would load all its people again.
        self._endings: OrderedDict[int, None] = OrderedDict()
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def deliver(self, sender: AnyRoom) -> Collection[FollowUp] | None:
        """Deliver all that a loaded room owes, and return it.

        None if some must wait, because their receivers' part of the store is down. A receiver that
        can't take its follow-up holds up no other: its error is raised once the rest have theirs.
        """
        if not sender.kind.lists_debts:
            return await self._deliver(sender)
        # A request and the room's timer set out together. The second finds the debts crossed off.
        async with self._turns.setdefault(sender.code, asyncio.Lock()):
            return await self._deliver(sender)

    async def _deliver(self, sender: AnyRoom) -> Collection[FollowUp] | None:
        kind = sender.kind
        if not (owed := kind.follow_ups(sender.state)):
            return ()
        ending = hash((sender.code, kind.ended_at(sender.state)))
        finals = [each.code for each in owed if each.is_final]
        needless = set(finals) if ending in self._endings else await self._missing(finals)
        if any(each.code not in needless for each in owed):
            owed = kind.follow_ups(await _confirmed_state(sender))
            if not await self._send_all(
                sender.code, [it for it in owed if it.code not in needless]
            ):
                return None
        if finals:
            self._endings[ending] = None
            if len(self._endings) > MAX_REMEMBERED_ENDINGS:
                self._endings.popitem(last=False)
        if kind.lists_debts:
            await sender.submit(partial(kind.settle, delivered=frozenset(owed)))
        return frozenset(owed)

    async def send(self, sender: str, follow_up: FollowUp) -> None:
        """Have one receiver store one follow-up."""
        kind = self._kinds[follow_up.kind]
        edit = partial(kind.receive, sender=sender, message=follow_up.message)
        while True:
            try:
                with self._rooms.borrow(kind, follow_up.code) as receiver:
                    await receiver.submit(edit)
                return
            except NoSuchRoom:
                if not (draft := kind.first_draft()):
                    return
            empty = draft.state
            edit(draft)
            if draft.state == empty or await self._committer.create(kind, follow_up.code, draft):
                return

    async def _missing(self, codes: Sequence[str]) -> set[str]:
        """Those that have no room. One round trip says so, where loading each would take many."""
        reachable = [code for code in codes if not self._health.is_down(code)]
        tokens = await asyncio.gather(*map(self._token_of, reachable))
        return {code for code, token in zip(reachable, tokens, strict=True) if not token}

    async def _send_all(self, sender: str, owed: Sequence[FollowUp]) -> bool:
        """False if some must wait."""
        reachable, outcomes = [it for it in owed if not self._health.is_down(it.code)], []
        for first in range(0, len(reachable), _AT_ONCE):
            sending = (self.send(sender, each) for each in reachable[first : first + _AT_ONCE])
            outcomes += await asyncio.gather(*sending, return_exceptions=True)
        if error := next(filter(None, outcomes), None):
            raise error
        return len(reachable) == len(owed)


async def _confirmed_state(room: AnyRoom) -> Any:
    """A state that no failover can take back: even an edit that does nothing waits for replicas."""
    states: list[Any] = []
    await room.submit(lambda draft: states.append(draft.state))
    return states[-1]
