"""Writes as `commit.lua` reads them."""

import struct

from shutbox.store.contract import Write

_sizes = struct.Struct(">8I").pack


def pack_writes(writes: list[tuple[Write, bytes]]) -> bytes:
    """Each is eight sizes and then eight fields. As separate arguments, a move costs 2% more."""
    parts: list[bytes] = []
    for write, token in writes:
        fields = (
            write.code.encode(),
            write.expected,
            token,
            b"%d" % write.seq,
            write.value,
            write.update,
            b"%d" % write.due if write.due else b"",
            _listing(write) if write.relist else b"",
        )
        parts.append(_sizes(*map(len, fields)))
        parts += fields
    return b"".join(parts)


def _listing(write: Write) -> bytes:
    """A listing as `read_listing` in the prelude reads it, or "-" to remove one."""
    if not (new := write.listing):
        return b"-"
    place = f"{new.section.value} {new.quick_seats} {new.made_at} {new.maker} {new.lobby} "
    return place.encode() + new.row
