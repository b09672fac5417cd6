"""Writing a file that only its owner can read, and that has its name only once it is whole."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkstemp


@contextmanager
def atomic_write(path: Path, instead: Callable[[], Path | None] = lambda: None) -> Iterator[Path]:
    """Gives an empty file to fill. Unless that fails, it is flushed to disk and replaces `path`.

    `instead` is called at the end, and may name another file in the same folder to replace.
    """
    descriptor, name = mkstemp(prefix=f"{path.name}.", suffix=".part", dir=path.parent)
    os.close(descriptor)
    draft = Path(name)
    try:
        yield draft
        _flush(draft, os.O_RDWR)
        draft.replace(instead() or path)
    finally:
        draft.unlink(missing_ok=True)
    with suppress(PermissionError):  # Windows can't open a folder, and has no need to.
        _flush(path.parent, os.O_RDONLY)


def _flush(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
