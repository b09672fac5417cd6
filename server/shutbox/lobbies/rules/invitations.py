"""A link that works once, by which someone shares their rights with another device."""

import hashlib

from msgspec import Struct

from shutbox_protocol.errors import Refusal

INVITATION_MS = 15 * 60_000
MAX_INVITATIONS = 5
MAX_SHARERS = 20


class OpenInvitation(Struct, frozen=True, omit_defaults=True):
    """The key itself is never stored."""

    digest: bytes
    until: int
    by: str = ""  # the owner who made it, if it is a lobby's


Invitations = tuple[OpenInvitation, ...]


def with_invitation(open: Invitations, key: str, now: int, by: str = "") -> Invitations:
    return (*open, OpenInvitation(digest_of(key), now + INVITATION_MS, by))[-MAX_INVITATIONS:]


def accepted(open: Invitations, key: str, now: int, sharers: int) -> Invitations:
    """Those that are left once `key` is used, or a refusal."""
    if not any(each.digest == digest_of(key) and each.until > now for each in open):
        raise spent_key()
    if sharers >= MAX_SHARERS:
        raise Refusal("not_allowed", f"{MAX_SHARERS} devices share this, which is the limit.")
    return tuple(each for each in open if each.digest != digest_of(key))


def spent_key() -> Refusal:
    return Refusal("not_allowed", "That link has been used, or is too old. Ask for a new one.")


def digest_of(key: str) -> bytes:
    return hashlib.sha256(key.strip().encode()).digest()
