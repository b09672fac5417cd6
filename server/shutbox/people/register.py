"""Finds the person behind a secret, and reads and changes people."""

import asyncio
from collections.abc import Sized
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from shutbox.engine.engine import Engine
from shutbox.engine.kind import Edit, FollowUp, Kind, PlainDraft, State
from shutbox.engine.refusals import NoSuchRoom, unavailable
from shutbox.engine.token_cache import TokenCache
from shutbox.people import keys
from shutbox.people.kind import Persons, follow_up_for
from shutbox.people.pointers import Pointer, Pointers, device_code, key_code
from shutbox.people.rules import devices
from shutbox.people.rules.devices import SignedOut
from shutbox.people.rules.state import Draft, Person
from shutbox.room_codes import person_code
from shutbox.store.contracts import Unavailable
from shutbox_protocol.codec import encode
from shutbox_protocol.errors import Refusal

MAX_CACHED_BYTES = 16 * 2**20
_ENTRY_BYTES = 200  # about what one game, rival or device takes in memory


class Caller(NamedTuple):
    device: str  # the `player_of` its secret
    person: Person | None  # None unless the server keeps them

    @property
    def player(self) -> str:
        return self.person.player if self.person else self.device

    @property
    def players(self) -> tuple[str, ...]:
        """Every `player` by which a room may know them."""
        return self.person.players if self.person else (self.device,)

    def require_no_roster(self, deed: str) -> None:
        if self.person and self.person.roster:
            message = f"Someone on a lobby's roster can't {deed}. Ask one of its owners."
            raise Refusal("not_allowed", message, "roster")


class NoSuchPerson(SignedOut):
    def __init__(self) -> None:
        super().__init__("This person has been erased.")


def is_another() -> Refusal:
    return Refusal("wrong_phase", "This secret is another person already. Use a new secret.")


def just_changed() -> Refusal:
    return Refusal("stale", "This person has just changed. Try again.")


class Register:
    """Each read asks the store for a token, so a sign-out holds on every instance at once."""

    def __init__(self, engine: Engine, kind: Persons, pointers: Pointers) -> None:
        self.kind = kind
        self.pointers = pointers
        self._engine = engine
        self._cache: TokenCache[Any] = TokenCache(MAX_CACHED_BYTES, _size_of)

    # Reading

    async def identify(self, device: str) -> Caller:
        """Raises `SignedOut`. This doesn't count as a use."""
        return (await self._identify(device))[0]

    async def admit(self, device: str, system: str = "") -> Caller:
        """The same, for a device that is in use, which keeps its person from expiring."""
        caller, pointer = await self._identify(device)
        if caller.person:
            unused_ms = abs(self._engine.now() - caller.person.devices[device].used_at)
            if unused_ms > self.kind.unnoted_ms:
                with suppress(Refusal):  # The next request tries again.
                    await self._note_use(caller.person, device, pointer, system)
        return caller

    async def find(self, player: str) -> Person | None:
        """The person that this player is now, after any joins. None unless they are kept."""
        person = await self.find_even_erased(player)
        return None if not person or person.is_erased else person

    async def find_even_erased(self, player: str) -> Person | None:
        """The same, or the empty room that an erased person leaves."""
        return await self._follow(await self._read(self.kind, person_code(player)))

    async def key_holder(self, digest: str) -> Person | None:
        """The person for whom a key was made. It may no longer work."""
        pointer = await self._read(self.pointers, key_code(digest))
        return await self.find(pointer.player) if pointer and pointer.player else None

    async def _identify(self, device: str) -> tuple[Caller, Pointer | None]:
        codes = device_code(device), person_code(device)
        with self._engine.health.reaching(codes[0]):  # Both are in one part.
            tokens = await asyncio.gather(*map(self._engine.token_of, codes))
        if pointer := await self._at(self.pointers, codes[0], tokens[0]):
            person = await self._read(self.kind, person_code(pointer.player or device))
        elif not (person := await self._at(self.kind, codes[1], tokens[1])):
            return Caller(device, None), None
        person = await self._follow(person)
        if not person or person.is_erased:
            raise NoSuchPerson
        if device not in person.devices or (pointer and not pointer.player):
            raise SignedOut
        return Caller(device, person), pointer

    async def _follow(self, person: Person | None) -> Person | None:
        while person and person.joined_to:
            # Until the other person has taken them over, their devices would seem signed out.
            if person.debts and not await self._engine.deliver(self.kind, _code_of(person)):
                raise unavailable()
            person = await self._read(self.kind, person_code(person.joined_to))
        return person

    async def _read(self, kind: Kind[State, Any], code: str) -> State | None:
        with self._engine.health.reaching(code):
            token = await self._engine.token_of(code)
        return await self._at(kind, code, token)

    async def _at(self, kind: Kind[State, Any], code: str, token: bytes) -> State | None:
        async def read() -> State:
            return (await self._engine.read(kind, code))[1]

        try:
            return await self._cache.get(code, token, read) if token else None
        except NoSuchRoom:
            return None
        except Unavailable as error:
            self._engine.health.store_failed(error)
            raise unavailable() from None

    # Changing

    async def change(self, person: Person, edit: Edit[Draft], by: str | None = None) -> Person:
        """`by` is a device, which must still be signed in. What the change owes is delivered."""

        def checked(draft: Draft) -> None:
            if draft.state.is_gone or (by and by not in draft.state.devices):
                raise just_changed()
            edit(draft)

        try:
            with self._engine.borrow(self.kind, _code_of(person)) as room:
                await room.submit(checked)
                if (changed := room.state).debts:
                    await self.pay_debts(changed)
                return changed
        except NoSuchRoom:
            raise NoSuchPerson from None

    async def note(self, person: Person, edit: Edit[Draft]) -> None:
        """For a change that the person's next visit would make again, so that it may fail."""
        edit(trial := Draft(person, self._engine.now()))
        if trial.state != person:
            with suppress(Refusal):
                await self.change(person, edit)

    async def pay_debts(self, person: Person) -> None:
        """Deliver a person's follow-ups now. If that fails, the timers do it."""
        with suppress(Refusal, Unavailable):
            await self._engine.deliver(self.kind, _code_of(person))

    def pointer_to(self, person: Person, keep_ms: int | None = None) -> Pointer:
        """By default it outlasts the person, and is stored again once it might not."""
        return Pointer(person.player, keep_ms or 2 * self.kind.usual_keep_ms, self._engine.now())

    async def new_key(self, person: Person, *, is_lasting: bool) -> tuple[str, str]:
        """A key and its digest. It leads to the person, but works only once their room lists it."""
        engine = self._engine
        pointer = self.pointer_to(person, None if is_lasting else devices.KEY_MS)
        while True:
            code = key_code(digest := keys.digest_of(key := keys.new_key(is_lasting=is_lasting)))
            if engine.health.is_down(code) and engine.health.share_up():
                continue  # Another part of the store can take it.
            if await engine.create(self.pointers, code, PlainDraft(pointer)):
                return key, digest

    async def remove_replaced_keys(self, before: Person, after: Person) -> None:
        for replaced in set(devices.lasting_keys(before)).difference(after.keys):
            if not self._engine.health.is_down(code := key_code(replaced)):
                await self._engine.remove(code)

    async def sign_in(self, person: Person, device: str, edit: Edit[Draft]) -> Person:
        """Make a fresh secret one of the person's devices. `edit` adds it, or refuses."""
        person = await self.change(person, edit)
        draft = PlainDraft(self.pointer_to(person))
        is_new = await self._engine.create(self.pointers, device_code(device), draft)
        if not is_new and (await self.identify(device)).player != person.player:
            with suppress(Refusal):  # It signed in as two people at once, and the other won.
                await self.change(person, partial(devices.sign_out, device=device))
            raise is_another()
        if self._aged_keys(person):  # A child's device is signed out before its use is noted.
            with suppress(Refusal):
                await self._note_use(person, device, None, "")
        return person

    async def check_sockets(self, device: str) -> None:
        """After a sign-in, the device's open sockets are still the player that it was."""
        with suppress(Refusal):
            notice = devices.notice(device, self._engine.now())
            await self._engine.send(device, follow_up_for(notice))

    async def _note_use(
        self, person: Person, device: str, pointer: Pointer | None, system: str
    ) -> None:
        codes = list(map(key_code, aged := self._aged_keys(person)))
        if pointer and self._is_aged(pointer.stored_at):
            codes.append(device_code(device))
        for code in codes:
            follow_up = FollowUp(self.pointers.name, code, encode(self.pointer_to(person)))
            await self._engine.send(_code_of(person), follow_up)
        edit = partial(devices.note_use, device=device, system=system, renewed_keys=aged)
        await self.change(person, edit, by=device)

    def _aged_keys(self, person: Person) -> list[str]:
        lasting = devices.lasting_keys(person)
        return [each for each in lasting if self._is_aged(person.keys[each].stored_at)]

    def _is_aged(self, stored_at: int) -> bool:
        return stored_at < self._engine.now() - self.kind.usual_keep_ms // 2


def _code_of(person: Person) -> str:
    return person_code(person.player)


def _size_of(state: Person | Pointer) -> int:
    if isinstance(state, Pointer):
        return 2 * _ENTRY_BYTES
    lists: list[Sized] = [state.games, state.rivals, state.devices, state.places, state.lobbies]
    lists.append(state.challenges)
    entries = 10 * (1 + len(state.records)) + sum(map(len, lists))
    encoded = (state.days, *state.imported.values(), *(debt.message for debt in state.debts))
    return entries * _ENTRY_BYTES + sum(map(len, encoded))
