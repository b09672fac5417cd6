"""The server's admins, and the hosts whom they have invited: one small room."""

import msgspec
from msgspec.structs import replace

from shutbox.engine.kind import FIRST_FORMAT
from shutbox.engine.lone_rooms import LoneKind, LoneRoom
from shutbox.lobbies.rules.invitations import Invitations, accepted, with_invitation
from shutbox.people.register import Caller


class Staff(msgspec.Struct, frozen=True):
    admins: dict[str, int] = {}  # since when each player has been one
    admin_keys: Invitations = ()
    format: int = FIRST_FORMAT
    kind: str = "staff"

    def has_admin(self, caller: Caller) -> bool:
        return not self.admins.keys().isdisjoint(caller.players)


def with_admin_key(staff: Staff, key: str, now: int) -> Staff:
    return replace(staff, admin_keys=with_invitation(staff.admin_keys, key, now))


def with_admin(staff: Staff, player: str, key: str, now: int) -> Staff:
    left = accepted(staff.admin_keys, key, now, len(staff.admins))
    return replace(staff, admins={player: now} | staff.admins, admin_keys=left)


class StaffKind(LoneKind[Staff]):
    name, code = Staff().kind, "O:staff"
    state_type = Staff


class StaffRoom(LoneRoom[Staff]):
    pass
