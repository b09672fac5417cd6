"""The system's limit on open files, and how a serving process shares them out."""

import sys
from contextlib import suppress
from typing import NamedTuple

import click

RESERVED_FILES = 64  # for the store, the event loop, the metrics port and Python's imports
RESERVED_FOR_HTTP = 512
FEWEST_FILES = 128
_PLENTY = 1 << 20
# macOS reports no hard limit, but refuses a high one. One of these works, depending on its version.
_LESSER_LIMITS = (65_536, 24_576, 10_240)


class FileBudget(NamedTuple):
    files: int

    @property
    def connections(self) -> int:
        """Sockets and plain HTTP together."""
        return self.files - RESERVED_FILES

    @property
    def sockets(self) -> int:
        """The other connections serve pages, and tell further sockets that the server is full."""
        return self.connections - min(RESERVED_FOR_HTTP, self.files // 4)


def file_budget() -> FileBudget:
    if (files := allow_many_sockets()) < FEWEST_FILES:
        raise click.ClickException(
            f"This process may open {files} files, and Shutbox needs {FEWEST_FILES}. "
            "Raise the limit with ulimit -n."
        )
    return FileBudget(files)


def allow_many_sockets() -> int:
    """Raise the limit, which starts at a thousand or less, as far as it goes, and return it."""
    if sys.platform == "win32":
        return _PLENTY
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY:
        return _PLENTY
    for wanted in (_PLENTY if hard == resource.RLIM_INFINITY else hard, *_LESSER_LIMITS):
        if wanted > soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return wanted
    return soft
