"""A backup's file: a first line, compressed pages, a count, and a SHA-256 of all of those."""

import hashlib
import os
import struct
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from msgspec import Struct, msgpack

from shutbox.store.records import RoomSnapshot

SIGNATURE = b"Shutbox backup "
_FIRST_LINE = SIGNATURE + b"1\n"
# Flushing a whole backup at its end would keep the disk from storing moves meanwhile.
_FLUSH_BYTES = 2**20
_PAGE_SIZE = struct.Struct(">I")
_COUNTS = struct.Struct(">QQ")  # rooms saved, and damaged rooms whether saved or not
_DIGEST_BYTES = hashlib.sha256().digest_size
_CHUNK_BYTES = 2**20
_DAMAGED = "is cut short or damaged. Use another backup"


class BadBackup(Exception):
    """Its message completes a sentence that begins with the file's name."""


class Page(Struct, omit_defaults=True):
    """Part of a store, as it was at `read_at`."""

    read_at: int
    rooms: list[RoomSnapshot] = []
    again: list[RoomSnapshot] = []  # rooms of earlier pages that changed while the backup ran
    ranks: list[tuple[str, int]] = []
    address_key: bytes = b""


class BackupWriter:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._hash = hashlib.sha256()
        self.rooms = self._unflushed = 0
        self._write(_FIRST_LINE)

    def add(self, page: Page) -> None:
        data = zlib.compress(msgpack.encode(page), zlib.Z_BEST_SPEED)
        self._write(_PAGE_SIZE.pack(len(data)) + data)
        self.rooms += len(page.rooms)

    def finish(self, damaged: int) -> None:
        self._write(_COUNTS.pack(self.rooms, damaged))
        self._file.write(self._hash.digest())

    def _write(self, data: bytes) -> None:
        self._hash.update(data)
        self._file.write(data)
        self._unflushed += len(data)
        if self._unflushed >= _FLUSH_BYTES:
            self._unflushed = 0
            os.fsync(self._file.fileno())


class BackupReader:
    """The constructor checks the whole file. Both it and `pages` may raise `BadBackup`."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        _check_first_line(file.read(len(_FIRST_LINE)))
        self._pages_end = file.seek(0, os.SEEK_END) - _COUNTS.size - _DIGEST_BYTES
        self._check_digest()
        file.seek(self._pages_end)
        self.rooms, self.damaged = _COUNTS.unpack(file.read(_COUNTS.size))

    def pages(self) -> Iterator[Page]:
        file = self._file
        file.seek(len(_FIRST_LINE))
        while file.tell() < self._pages_end:
            try:
                (size,) = _PAGE_SIZE.unpack(file.read(_PAGE_SIZE.size))
                page = msgpack.decode(zlib.decompress(file.read(size)), type=Page)
            except (struct.error, zlib.error, ValueError):
                raise BadBackup(_DAMAGED) from None
            yield page
        self._check_digest()  # The file may have been overwritten meanwhile.

    def _check_digest(self) -> None:
        file, found, end = self._file, hashlib.sha256(), self._pages_end + _COUNTS.size
        for start in range(file.seek(0), end, _CHUNK_BYTES):
            found.update(file.read(min(_CHUNK_BYTES, end - start)))
        if file.read(_DIGEST_BYTES) != found.digest():
            raise BadBackup(_DAMAGED)


def is_whole(path: Path) -> bool:
    """Whether it says that none of its rooms was damaged. This reads only its two ends."""
    with path.open("rb") as file:
        start, end = file.read(len(SIGNATURE)), file.seek(0, os.SEEK_END)
        if start != SIGNATURE or end < _COUNTS.size + _DIGEST_BYTES:
            return False
        file.seek(end - _COUNTS.size - _DIGEST_BYTES)
        _, damaged = _COUNTS.unpack(file.read(_COUNTS.size))
    return not damaged


def _check_first_line(start: bytes) -> None:
    if _FIRST_LINE.startswith(start):  # If it is only part of the line, the digest will fail.
        return
    if start.startswith(SIGNATURE + b"1\r"):
        raise BadBackup("was changed by being sent or saved as text. Copy it as a binary file")
    if start.startswith(SIGNATURE):
        raise BadBackup("is from a newer Shutbox, or damaged. Upgrade Shutbox")
    if start.startswith(b"SQLite format"):
        raise BadBackup("is a SQLite file. Serve it with --store, or move it with `shutbox copy`")
    raise BadBackup("is not a file that `shutbox backup` wrote")
