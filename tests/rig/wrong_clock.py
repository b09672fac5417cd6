"""A clock that a test can move, for a real server or command. The machine's own is left alone.

    clock = Clock(tmp_path)
    server = serve(executable=clock.shutbox)
    clock.set(days=8)  # At once, and for any restart.
    clock.set()        # Right again.

Run as a program, this file replaces Python's clocks and then becomes `shutbox`.
On Redis, a server goes by Redis's clock, which this can't move.
"""

import mmap
import struct
import sys
import time
from datetime import timedelta
from importlib import import_module

# In nanoseconds: how wrong the wall clock is, and how much time has been skipped.
_SHIFTS = struct.Struct("qq")


class Clock:
    def __init__(self, folder):
        self._file = folder / "clock"
        self._file.write_bytes(bytes(_SHIFTS.size))
        self._error = self._skipped = 0
        self.shutbox = (sys.executable, "-P", __file__, str(self._file))

    def set(self, **error):
        """Make the wall clock wrong by that `timedelta`. The monotonic clock doesn't notice."""
        self._error = _nanoseconds(error)
        self._save()

    def skip(self, **span):
        """Have that `timedelta` pass on both clocks, as if the server had run for so long."""
        self._skipped += _nanoseconds(span)
        self._save()

    def _save(self):
        with self._file.open("r+b") as file:
            file.write(_SHIFTS.pack(self._error, self._skipped))


def _nanoseconds(span):
    return timedelta(**span) // timedelta(microseconds=1) * 1000


def _follow(path):
    with open(path, "rb") as file:
        shifts = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    wall, monotonic = time.time_ns, time.monotonic_ns
    time.time_ns = lambda: wall() + sum(_SHIFTS.unpack(shifts))
    time.time = lambda: time.time_ns() / 1e9
    time.monotonic_ns = lambda: monotonic() + _SHIFTS.unpack(shifts)[1]
    time.monotonic = lambda: time.monotonic_ns() / 1e9


if __name__ == "__main__":
    _follow(sys.argv[1])
    import_module("shutbox.cli").main(sys.argv[2:], prog_name="shutbox")
