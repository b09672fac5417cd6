"""How one room changes others, since no commit spans two rooms.

A room that owes follow-ups stays due until every receiver has stored its own, or is gone. After a
crash they are all delivered again, and `Kind.receive` ignores a repeat. So each counts once.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from shutbox.engine.health import Health
from shutbox.engine.jobs import together
from shutbox.engine.kind import FollowUp, Kind
from shutbox.engine.refusals import NoSuchRoom
from shutbox.engine.rooms import AnyRoom, Rooms


class FollowUps:
    def __init__(
        self, kind_named: Callable[[str], Kind[Any, Any]], rooms: Rooms, health: Health
    ) -> None:
        self._kind_named = kind_named
        self._rooms = rooms
        self._health = health

    async def deliver(self, sender: AnyRoom) -> Sequence[FollowUp] | None:
        """Deliver all that a loaded room owes, and return it.

        None if some must wait, because their receivers' part of the store is down. A receiver that
        can't take its follow-up holds up no other: its error is raised once the rest have theirs.
        """
        if not sender.kind.follow_ups(sender.state):
            return ()
        owed = sender.kind.follow_ups(await _confirmed_state(sender))
        reachable = [each for each in owed if not self._health.is_down(each.code)]
        await together(*(self._deliver_one(sender.code, each) for each in reachable))
        return owed if len(reachable) == len(owed) else None

    async def _deliver_one(self, sender: str, follow_up: FollowUp) -> None:
        kind = self._kind_named(follow_up.kind)
        with suppress(NoSuchRoom), self._rooms.borrow(kind, follow_up.code) as receiver:
            await receiver.submit(partial(kind.receive, sender=sender, message=follow_up.message))


async def _confirmed_state(room: AnyRoom) -> Any:
    """A state that no failover can take back: even an edit that does nothing waits for replicas."""
    states: list[Any] = []
    await room.submit(lambda draft: states.append(draft.state))
    return states[-1]
