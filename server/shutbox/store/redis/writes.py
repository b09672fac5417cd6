"""Writes as `commit.lua` reads them: the sizes of each one's fields, then the fields.

As one argument, they spare Redis parsing, copying and logging nine for each write.
"""

import struct

from shutbox.store.contracts import Write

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
