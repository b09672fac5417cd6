"""`shutbox backup` as a server runs it: at a low priority, within a size, and never outliving it.

Its arguments are the file, and the most bytes that it may have.
"""

import glob
import os
import signal
import sys
import threading
from contextlib import suppress

# Not the lowest, since on a busy machine it would then hardly run, while SQLite's log grows.
_NICENESS = 5


def _hold_back(most_bytes: int) -> None:
    """Windows has neither limit. There, only the server's watch on the disk stops a backup."""
    if sys.platform != "win32":
        import resource

        with suppress(OSError):
            os.nice(_NICENESS)
        given, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
        if given == resource.RLIM_INFINITY or most_bytes < given:
            resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, hard))


def _end_with_server(file: str) -> None:
    os.read(sys.stdin.fileno(), 1)  # The server holds the other end, and writes nothing.
    with suppress(OSError):
        for draft in glob.glob(f"{glob.escape(file)}.*.part"):
            os.unlink(draft)
    os._exit(1)


if __name__ == "__main__":
    _, file, most_bytes = sys.argv
    # systemd signals every process of a service, and a backup that died first would seem to fail.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    _hold_back(int(most_bytes))
    threading.Thread(target=_end_with_server, args=(file,), daemon=True).start()

    from shutbox.cli.backup import backup  # This is slow, so it comes after the priority is set.

    backup([file])
