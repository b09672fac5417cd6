"""Writes as `commit.lua` reads them: the sizes of each one's fields, then the fields.

As one argument, they spare Redis parsing, copying and logging nine for each write.
"""

import struct

from shutbox.store.records import Listing, Section, Write

_sizes = struct.Struct(">9I").pack


def packed(write: Write, token: bytes, keep_ms: int, listing: bytes) -> bytes:
    due = b"%d" % write.due if write.due else b""
    fields = (
        write.code.encode(),
        write.expected,
        token,
        b"%d" % write.seq,
        write.value,
        write.update,
        due,
        b"%d" % keep_ms,
        listing,
    )
    return _sizes(*map(len, fields)) + b"".join(fields)


def text_of(listing: Listing | None) -> bytes:
    """As `read_listing` in the prelude reads it."""
    if listing is None:
        return b"-"
    place = (listing.section.value, listing.gathered, listing.made_at, listing.maker, listing.lobby)
    return " ".join(map(str, place)).encode() + b" " + listing.row


def listing_in(text: bytes) -> Listing:
    section, gathered, made_at, maker, lobby, row = text.split(b" ", 5)
    place = (Section(int(section)), int(made_at), maker.decode(), int(gathered))
    return Listing(lobby.decode(), *place, row)
