"""How the rooms of a backup are changed as they are restored."""

from contextlib import suppress
from typing import Any

from msgspec import msgpack
from msgspec.structs import replace

from shutbox.admin.kinds import readers, state_in
from shutbox.cli.backup import stage_of
from shutbox.cli.restored_challenges import RestoredChallenges
from shutbox.engine.kind import FollowUp, Kind
from shutbox.engine.refusals import RoomLost
from shutbox.engine.values import label_of, state_of
from shutbox.lobbies.rules import identities, roster
from shutbox.lobbies.rules import state as lobbies
from shutbox.lobbies.staff import Staff
from shutbox.parties.rules import state as parties
from shutbox.people.pointers import Pointer
from shutbox.people.rules import endings
from shutbox.people.rules import state as people
from shutbox.people.rules.devices import lasting_keys
from shutbox.people.rules.news import Handover, Outcome
from shutbox.progress.rules.term import Report, Term
from shutbox.room_codes import TERM_KIND, person_code, term_and_game_of
from shutbox.store.backups.backup import Stage
from shutbox.store.contracts import Damaged, Store
from shutbox.store.records import RoomSnapshot
from shutbox_protocol.codec import encode
from shutbox_protocol.errors import Refusal

_MOST_RECEIVERS_CACHED = 100


class RestoredRooms:
    def __init__(self, store: Store) -> None:
        self._store = store
        # Most players are not kept, and asking the store about each would slow a restore down.
        self._receiver_codes: set[str] = set()
        self._receivers: dict[str, Any] = {}
        self._challenges = RestoredChallenges(store)

    async def prepare(self, room: RoomSnapshot) -> RoomSnapshot:
        """A room that can't be read is restored as it is. Whoever opens it reports the damage."""
        if stage_of(room.code) is not Stage.REST:
            self._receiver_codes.add(room.code)
        with suppress(Damaged, RoomLost):
            if kind := readers().get(label_of(room.value).kind):
                state = state_of(kind, room.value)
                self._challenges.note(state)
                if (cleared := _without_one_time_keys(state)) != state:
                    room = replace(room, value=kind.value(cleared))
                if isinstance(state, Report) and await self._is_ahead_of_its_term(room.code):
                    return replace(room, value=kind.value(Report()))
                return await self._due_if_owing(kind, room)
        return room

    def catch_up(self, stored: RoomSnapshot, later: RoomSnapshot) -> RoomSnapshot:
        now = self._store.now()
        with suppress(Damaged, RoomLost):
            if not (kind := readers().get(label_of(stored.value).kind)):
                return stored
            match state_in(kind, stored):
                case Pointer():
                    return later
                case parties.State(hidden=hidden) if not hidden.finished_at:
                    return replace(later, due=now)  # It is a go that its challenge has counted.
                case lobbies.State() as lobby:
                    lobby = _lobby_caught_up(lobby, state_in(kind, later), now)
                    due = now if lobby.debts else kind.due(lobby, now)
                    # A new challenge may have put a lobby in use, which lengthens its life.
                    stored = replace(stored, kept_until=max(stored.kept_until, later.kept_until))
                    return replace(stored, value=kind.value(lobby), value_seq=stored.seq, due=due)
                case people.Person() as person:
                    person = _without_one_time_keys(_caught_up(person, state_in(kind, later), now))
                    due = now if person.debts else None
                    return replace(stored, value=kind.value(person), due=due)
        return stored

    async def finish(self) -> None:
        await self._challenges.bring_into_line()

    async def _is_ahead_of_its_term(self, report: str) -> bool:
        """Then its party fills it again. That may be saved unfinished, and end in another way."""
        term_code, game = term_and_game_of(report)
        term: Term | None = await self._receiver(readers()[TERM_KIND], term_code)
        return bool(term and game not in term.lessons)

    async def _due_if_owing(self, kind: Kind[Any, Any], room: RoomSnapshot) -> RoomSnapshot:
        """Make a game due again if a receiver was backed up before its result arrived."""
        if room.due is None:
            state = state_in(kind, room)
            for follow_up in kind.follow_ups(state):
                if await self._is_news(room.code, follow_up):
                    return replace(room, due=kind.ended_at(state) or self._store.now())
        return room

    async def _is_news(self, sender: str, follow_up: FollowUp) -> bool:
        """Whether the receiver lacks it. Resending a week's results would delay live games."""
        kind = readers()[follow_up.kind]
        with suppress(Damaged, Refusal):
            state = await self._receiver(kind, follow_up.code)
            while isinstance(state, people.Person) and state.joined_to:
                state = await self._receiver(kind, person_code(state.joined_to))
            if state is None:
                return False
            draft = kind.draft(state, 0, self._store.now())
            kind.receive(draft, sender, follow_up.message)
            return bool(draft.state != state)
        return True

    async def _receiver(self, kind: Kind[Any, Any], code: str) -> Any:
        """None if there is none, or if it was read after the sender and so lacks nothing."""
        if code in self._receiver_codes and code not in self._receivers:
            if len(self._receivers) == _MOST_RECEIVERS_CACHED:
                del self._receivers[next(iter(self._receivers))]
            record = await self._store.rooms.load(code)
            self._receivers[code] = record and state_of(kind, record.value, record.later)
        return self._receivers.get(code)


def _lobby_caught_up(state: lobbies.State, later: lobbies.State, now: int) -> lobbies.State:
    """A lobby with its later roster, lesson, challenges and newcomers. Only members earn points.

    Its people, its term and its reports may each have been saved on either side of an erasure or a
    clearing, so that is done again.
    """
    if later.claimed_at != state.claimed_at:
        return state
    if later.cleared_at != state.cleared_at:
        roster.clear(clearing := lobbies.Draft(state, later.cleared_at))
        state = clearing.state
    draft = lobbies.Draft(state, now)
    for player in state.roster.keys() - later.roster.keys():
        identities.erase(draft, [player])
    state = draft.state
    joined = {
        player: known
        for player, known in later.known.items()
        if (known.is_member or player in later.roster)
        and not (lobbies.is_member(state, player) or player in state.bans)
    }
    listed = {each.code for each in state.challenges}
    return replace(
        state,
        challenges=(*state.challenges, *(it for it in later.challenges if it.code not in listed)),
        known=state.known | joined,
        roster=later.roster,
        lesson=later.lesson,
        debts=tuple(dict.fromkeys([*state.debts, *later.debts])),
    )


def _caught_up(person: people.Person, later: people.Person, now: int) -> people.Person:
    """A person after any join, erasure, sign-in or sign-out that came during the backup.

    Their lobbies may have been saved before it, so they are told again.
    """
    draft = people.Draft(person, now)
    if later.is_erased:
        endings.erase(draft)
    elif later.joined_to:
        return later
    elif later.former != person.former:
        draft.state = later
        draft.owe(*endings.news_of_join(later))
    else:
        # Their later games are left out, since the backup may hold those unfinished.
        draft.set(devices=later.devices, keys=later.keys)
        draft.owe(*later.debts)
    return draft.state


def _without_one_time_keys(state: Any) -> Any:
    """Each works once, and may have been used since the backup."""
    match state:
        case lobbies.State():
            return replace(state, invitations=())
        case parties.State():
            return replace(state, hidden=replace(state.hidden, invitations=()))
        case Staff():
            return replace(state, keys=())
        case people.Person():
            keys = {digest: state.keys[digest] for digest in lasting_keys(state)}
            return replace(state, keys=keys, debts=tuple(map(_without_one_time_keys, state.debts)))
        case people.Debt(to="person"):
            news = msgpack.decode(state.message, type=Outcome | Handover)
            if isinstance(news, Handover):
                return replace(state, message=encode(Handover(_without_one_time_keys(news.person))))
    return state
