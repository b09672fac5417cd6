"""Reads the file that `--masked-words` names."""

import re
from pathlib import Path

MAX_WORD_FILE_BYTES = 1_000_000
# What people save our five languages in. A few words are too little to choose among all there are.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def words_in(path: Path) -> tuple[str, ...]:
    """Its words and phrases, or a `ValueError` that says what to change."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_WORD_FILE_BYTES + 1)
    except OSError as error:
        raise ValueError(f"--masked-words: can't read {path}: {error.strerror}.") from None
    if len(data) > MAX_WORD_FILE_BYTES:
        raise ValueError(f"--masked-words: {path} is over {MAX_WORD_FILE_BYTES:,} bytes.")
    # Imported only now, since few servers are given a file and it would slow every start.
    from charset_normalizer import from_bytes

    # A list of rude words is full of signs, so no reading is too messy.
    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if text is None or "\0" in str(text):
        raise ValueError(f"--masked-words: {path} is not a text file. Save it as UTF-8 text.")
    words: list[str] = []
    for line in str(text).splitlines():
        # A spreadsheet's file may begin by naming its separator.
        if not line.lstrip().startswith(("#", "sep=")):
            words += (" ".join(cell.replace('"', " ").split()) for cell in re.split("[,;\t]", line))
    return tuple(filter(None, words))
