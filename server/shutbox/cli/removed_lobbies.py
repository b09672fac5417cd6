"""How `shutbox remove` deletes a lobby, with its code, its people and its progress."""

from contextlib import suppress
from typing import Any

from shutbox.admin.kinds import readers
from shutbox.cli.stores import commit, progress_bar
from shutbox.engine.committer import write_of
from shutbox.engine.engine import Engine
from shutbox.engine.kind import FollowUp, Kind
from shutbox.engine.refusals import RoomLost
from shutbox.engine.values import state_of
from shutbox.lobbies.rules import roster
from shutbox.people.kind import Persons
from shutbox.progress.kinds import Reports, Terms
from shutbox.room_codes import LOBBY_KIND, TERM_KIND, lobby_code
from shutbox.settings import Settings
from shutbox.store.contracts import Damaged, Store
from shutbox.store.records import Write

# The server's --lobby-days isn't known here. It only says how long their emptied rooms stay.
_RECEIVERS: dict[str, Kind[Any, Any]] = {
    kind.name: kind(Settings().lobby_ms) for kind in (Persons, Terms, Reports)
}


async def remove_lobby(name: str, store: Store) -> bool:
    engine, code = Engine(store, []), ""

    async def erase_what_it_owns() -> bool:
        """This comes first, so that after a break the command finds the lobby and goes on."""
        nonlocal code
        with suppress(Damaged, RoomLost):  # A damaged lobby can still be removed.
            if record := await store.rooms.load(lobby_code(name)):
                kind = readers()[LOBBY_KIND]
                draft = kind.draft(state_of(kind, record.value), record.seq, store.now())
                code = draft.state.code
                roster.clear(draft)
                # Its games go on.
                owed = [it for it in kind.follow_ups(draft.state) if it.kind in _RECEIVERS]
                with progress_bar("Erasing its people") as progress:
                    for done, follow_up in enumerate(owed, 1):
                        await _deliver(store, follow_up)
                        progress(done, len(owed))
        return True

    was_there = await engine.remove(lobby_code(name), erase_what_it_owns)
    if code:
        await engine.remove(code)
    return was_there


async def _deliver(store: Store, follow_up: FollowUp) -> None:
    """Do what a server would, since none may be running. A damaged receiver is left as it is."""
    kind, code = _RECEIVERS[follow_up.kind], follow_up.code
    with suppress(Damaged, RoomLost):
        while True:
            if record := await store.rooms.load(code):
                draft = kind.draft(state_of(kind, record.value), record.seq, store.now())
            elif not (draft := kind.first_draft()):
                return
            before, (token, seq) = draft.state, (record.token, record.seq) if record else (b"", 0)
            kind.receive(draft, "", follow_up.message)
            if draft.state == before:
                break
            write = write_of(kind, Write(code, token), seq, None, draft.state, [], store.now())
            if await commit(store, write):
                break
        for onward in kind.follow_ups(draft.state) if kind.name == TERM_KIND else ():
            await _deliver(store, onward)
