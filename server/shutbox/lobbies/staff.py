"""The server's admins, the hosts whom they have invited, and their unused keys: one small room."""

from collections.abc import Awaitable, Callable, Collection, Mapping
from typing import Literal

import msgspec
from msgspec.structs import replace

from shutbox.engine.engine import Engine
from shutbox.engine.kind import FIRST_FORMAT
from shutbox.engine.lone_rooms import LoneKind, LoneRoom
from shutbox.lobbies.rules.invitations import INVITATION_MS, digest_of, spent_key
from shutbox.people.register import Caller, Register
from shutbox.people.rules.devices import SignedOut
from shutbox_protocol.admin import DeedKind, Role, Someone
from shutbox_protocol.errors import Refusal

MAILED_KEY_MS = 7 * 86_400_000
MAX_OPEN_KEYS = 200
MAX_IN_ROLE: dict[Role, int] = {"admin": 20, "host": 500}
MAX_NEW_OWNERS = 1000
# Only such a key is looked for here, so an owner's own link costs no reading of this room.
LOBBY_KEY_PREFIX = "admin-"
_BECAME: dict[Role, DeedKind] = {"admin": "became_admin", "host": "became_host"}

Gift = Role | Literal["lobby"]


class OpenKey(msgspec.Struct, frozen=True, omit_defaults=True):
    """The key itself is never stored."""

    digest: bytes
    gives: Gift
    until: int
    by: str = ""  # the admin who made it, or empty for a command
    lobby: str = ""
    claimed_at: int = 0  # of that lobby, if it was claimed. The key takes no later one of its name.
    taker: str = ""  # who has begun to take that lobby, and alone may finish


class Staff(msgspec.Struct, frozen=True):
    members: dict[Role, dict[str, int]] = {}  # since when each player has had the role
    keys: tuple[OpenKey, ...] = ()
    new_owners: tuple[tuple[str, str], ...] = ()  # a player and a lobby each, for `hosts.py`
    format: int = FIRST_FORMAT
    kind: str = "staff"

    @property
    def admins(self) -> dict[str, int]:
        return self.in_role("admin")

    def in_role(self, role: Role) -> dict[str, int]:
        return self.members.get(role, {})

    def has(self, role: Role, players: Collection[str]) -> bool:
        return any(player in self.in_role(role) for player in players)

    def has_admin(self, caller: Caller) -> bool:
        return self.has("admin", caller.players)

    def open_keys(self, now: int) -> tuple[OpenKey, ...]:
        return tuple(each for each in self.keys if each.until > now)

    def find_key(self, key: str, gives: Gift, now: int, lobby: str = "") -> OpenKey | None:
        wanted = (digest_of(key), gives, lobby)
        return next(
            (k for k in self.open_keys(now) if (k.digest, k.gives, k.lobby) == wanted), None
        )


def open_key(
    key: str, gives: Gift, now: int, by: str = "", lobby: str = "", claimed_at: int = 0
) -> OpenKey:
    lasts_ms = INVITATION_MS if gives == "admin" else MAILED_KEY_MS
    return OpenKey(digest_of(key), gives, now + lasts_ms, by, lobby, claimed_at)


def with_key(staff: Staff, key: OpenKey, now: int) -> Staff:
    """No key makes way, since it may be in the post. Admins can't use up the command's share."""
    keys = staff.open_keys(now)
    if sum(bool(each.by) == bool(key.by) for each in keys) >= MAX_OPEN_KEYS:
        message = f"There can be {MAX_OPEN_KEYS} unused links. Revoke them, or let some run out."
        raise Refusal("not_allowed", message, "too_many_links")
    return replace(staff, keys=(*keys, key))


def without_key(staff: Staff, key: str) -> Staff:
    digest = digest_of(key)
    return replace(staff, keys=tuple(each for each in staff.keys if each.digest != digest))


def with_member(staff: Staff, role: Role, players: tuple[str, ...], key: str, now: int) -> Staff:
    """`players` are one person's.

    Someone who has the role may check an admin's link before they send it, so they don't use it up.
    """
    if not (found := staff.find_key(key, role, now)):
        raise spent_key()
    if staff.has(role, players):
        return staff if found.by else without_key(staff, key)
    if len(staff.in_role(role)) >= MAX_IN_ROLE[role]:
        message = f"There can be {MAX_IN_ROLE[role]} {role}s. Ask an admin to remove one."
        raise Refusal("not_allowed", message, "too_many_staff")
    members = staff.members | {role: staff.in_role(role) | {players[0]: now}}
    return replace(without_key(staff, key), members=members)


def without_member(staff: Staff, role: Role, player: str) -> Staff:
    """An admin's unused keys go too, or they could let themselves back in."""
    left = {each: since for each, since in staff.in_role(role).items() if each != player}
    if role == "admin" and not left:
        raise Refusal("not_allowed", "A server needs an admin. Invite another first.", "last_admin")
    keys = tuple(each for each in staff.keys if role != "admin" or each.by != player)
    return replace(staff, members=staff.members | {role: left}, keys=keys)


def with_heirs(staff: Staff, heirs: Mapping[str, str | None]) -> Staff:
    """For each player, `heirs` has who that is after any joins, or None if they are erased."""
    members: dict[Role, dict[str, int]] = {role: {} for role in staff.members}
    for role, listed in staff.members.items():
        for player, since in listed.items():
            if heir := heirs.get(player, player):
                members[role].setdefault(heir, since)
    makers = ((each, heirs.get(each.by, each.by)) for each in staff.keys)
    keys = tuple(replace(each, by=by) for each, by in makers if by is not None)
    return replace(staff, members=members, keys=keys)


def with_taker(staff: Staff, key: str, lobby: str, player: str, now: int) -> Staff:
    found = staff.find_key(key, "lobby", now, lobby)
    if not found or found.taker not in ("", player):
        raise spent_key()
    keys = tuple(replace(it, taker=player) if it is found else it for it in staff.keys)
    return replace(staff, keys=keys)


def with_new_owner(staff: Staff, player: str, lobby: str) -> Staff:
    if (player, lobby) in staff.new_owners:
        return staff
    return replace(staff, new_owners=(*staff.new_owners, (player, lobby))[-MAX_NEW_OWNERS:])


class StaffKind(LoneKind[Staff]):
    name, code = Staff().kind, "O:staff"
    state_type = Staff


class StaffRoom(LoneRoom[Staff]):
    """It is not told of joins and erasures, so it asks the register."""

    def __init__(
        self,
        engine: Engine,
        register: Register,
        note: Callable[[str, DeedKind, str], Awaitable[None]],
    ) -> None:
        """`note` records who did what, and to which lobby."""
        super().__init__(engine, StaffKind())
        self._register = register
        self._note = note

    async def working_key(self, key: str, gives: Gift, lobby: str = "") -> OpenKey | None:
        """An admin's keys end when that admin is erased."""
        found = (await self.read()).find_key(key, gives, self._engine.now(), lobby)
        return found if found and (not found.by or await self.who_is(found.by)) else None

    async def give_role(self, caller: Caller, role: Role, key: str) -> None:
        if not await self.working_key(key, role):
            raise spent_key()
        had_it, now = (await self.read()).has(role, caller.players), self._engine.now()
        await self.change(lambda staff: with_member(staff, role, caller.players, key, now))
        if not had_it:
            await self._note(caller.player, _BECAME[role], "")

    async def note_lobby_taken(self, player: str, lobby: str, key: str) -> None:
        await self._note(player, "took_lobby", lobby)
        await self.change(lambda staff: without_key(staff, key))

    async def who_is(self, player: str) -> Someone | None:
        """None for someone who is erased, even once their empty room has expired."""
        if person := await self._register.find(player):
            return Someone(person.player, person.name)
        try:
            await self._register.identify(player)
        except SignedOut:
            return None
        return Someone(player, "")
