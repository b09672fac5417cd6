"""Reads the file that `--masked-words` names."""

import re
from pathlib import Path

from shutbox.cli.text_file import read_text

MAX_WORD_FILE_BYTES = 1_000_000


def words_in(path: Path) -> tuple[str, ...]:
    """The file's words and phrases. Raises a `ValueError` that says what to change."""
    try:
        text = read_text(path, MAX_WORD_FILE_BYTES)
    except OSError as error:
        raise ValueError(f"--masked-words: can't read {path}: {error.strerror}.") from None
    except ValueError as error:
        raise ValueError(f"--masked-words: {error}") from None
    words: list[str] = []
    for line in text.splitlines():
        # A spreadsheet's file may begin by naming its separator.
        if not line.lstrip().startswith(("#", "sep=")):
            words += (" ".join(cell.replace('"', " ").split()) for cell in re.split("[,;\t]", line))
    return tuple(filter(None, words))
