"""Reads the file that `--masked-words` names."""

import codecs
import re
from pathlib import Path

MAX_WORD_FILE_BYTES = 1_000_000


def words_in(path: Path) -> tuple[str, ...]:
    """Its words and phrases, or a `ValueError` that says what to change."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_WORD_FILE_BYTES + 1)
    except OSError as error:
        raise ValueError(f"--masked-words: can't read {path}: {error.strerror}.") from None
    if len(data) > MAX_WORD_FILE_BYTES:
        raise ValueError(f"--masked-words: {path} is over {MAX_WORD_FILE_BYTES:,} bytes.")
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if is_wide else "utf-8-sig", errors="replace")
    words: list[str] = []
    for number, line in enumerate(text.splitlines(), 1):
        if "\ufffd" in line or "\0" in line:
            raise ValueError(f"--masked-words: line {number} of {path} is not UTF-8. Save it so.")
        if not line.lstrip().startswith("#"):
            words += (" ".join(cell.replace('"', " ").split()) for cell in re.split("[,;\t]", line))
    return tuple(filter(None, words))
