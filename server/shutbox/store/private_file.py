"""Writing a file that only its owner can read, and that has its name only once it is whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkstemp


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Gives an empty file to fill. If that ends well, it is flushed to disk and replaces `path`."""
    descriptor, name = mkstemp(prefix=f"{path.name}.", suffix=".part", dir=path.parent)
    os.close(descriptor)
    draft = Path(name)
    try:
        yield draft
        _flush(draft, os.O_RDWR)
        draft.replace(path)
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
