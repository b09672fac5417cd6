"""Reads a text file that a person saved, in whichever encoding their program chose."""

from pathlib import Path

from charset_normalizer import from_bytes

# A short file is too little evidence to choose among all encodings, so only these are tried.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def read_text(path: Path, max_bytes: int) -> str:
    """Raises a `ValueError` that says what is wrong, or an `OSError`."""
    with path.open("rb") as file:
        data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise ValueError(f"{path} is over {max_bytes:,} bytes.")
    # JSON and lists of rude words are full of signs, so no reading is rejected as too messy.
    best = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if best is None or "\0" in str(best):
        raise ValueError(f"{path} is not a text file. Save it as UTF-8 text.")
    return str(best)
