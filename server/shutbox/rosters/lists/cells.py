"""From a file or pasted text to rows of cells. These functions block, so they need a thread."""

import csv
import os
import re
import subprocess
import sys
from itertools import islice
from pathlib import Path

import msgspec
from charset_normalizer import CharsetMatch, from_bytes

from shutbox.rosters.lists.refusals import MAX_CELL_LENGTH, MAX_COLUMNS, MAX_ROWS, unreadable

WORKBOOK_SECONDS = 5

_WORKBOOK_PROGRAM = Path(__file__).with_name("workbook_process.py")
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # a zip, and Excel's older format
_OTHER_DOCUMENT = re.compile(r"\s*(%PDF|\{\\rtf|<(\?|!|html|table))|[^\0]*\0", re.IGNORECASE)
# What Excel saves text in. A short list is too little evidence to choose among all encodings.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "mac_roman", "cp850"]
_ODD_IN_A_NAME = re.compile(r"[^\0-\x7fÀ-ÖØ-öø-ÿœ\xa0\u2019\u2013•]|[a-z][À-Þ]|[À-Þ]{2}[a-z]")
_SAMPLE_LENGTH = 20_000
_SEPARATORS = "\t;|,"
_SAYS_SOMETHING = re.compile(r"[^\s,;|\"]")


class Sheet(msgspec.Struct, frozen=True):
    """`sheets` names all those of a workbook."""

    rows: list[list[str]]
    sheets: list[str] = []


def of_file(data: bytes, sheet: int) -> Sheet:
    if data.startswith(_WORKBOOK_STARTS):
        return _of_workbook(data, sheet)
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1)
    if not readings or _OTHER_DOCUMENT.match(text := str(min(readings, key=_oddness))):
        raise unreadable("not_a_list")
    return of_text(text)


def _oddness(reading: CharsetMatch) -> tuple[int, int]:
    """Names are in no one language, so the best reading is the one that looks most like names."""
    rank = min(map(_ENCODINGS.index, reading.could_be_from_charset))
    is_unicode = _ENCODINGS[rank].startswith("utf")
    return 0 if is_unicode else len(_ODD_IN_A_NAME.findall(str(reading)[:_SAMPLE_LENGTH])), rank


def _of_workbook(data: bytes, sheet: int) -> Sheet:
    limits = map(str, (sheet, MAX_ROWS, MAX_COLUMNS, MAX_CELL_LENGTH))
    command = [sys.executable, "-P", str(_WORKBOOK_PROGRAM), *limits]
    # An app that embeds the server may have put its packages on the path by itself.
    env = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    try:
        done = subprocess.run(
            command, input=data, env=env, capture_output=True, timeout=WORKBOOK_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise unreadable("too_large") from None
    if done.returncode == 1:  # Python's own failure, which comes before the file is read
        raise RuntimeError(f"The reader of workbooks did not start: {done.stderr!r}")
    answer = "too_large" if done.returncode else msgspec.json.decode(done.stdout, type=Sheet | str)
    if isinstance(answer, str):
        raise unreadable(answer)
    return answer


def of_text(text: str) -> Sheet:
    lines = list(islice(filter(_SAYS_SOMETHING.search, text.splitlines()), MAX_ROWS + 1))
    if len(lines) > MAX_ROWS:
        raise unreadable("too_long")
    separator = _separator(lines)
    if any(line.count(separator) > MAX_ROWS for line in lines):
        raise unreadable("too_large")
    try:
        ended = (f"{line}\n" for line in lines)
        rows = list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # The quotation marks are part of the names.
        rows = [line.split(separator) for line in lines]
    return Sheet([[cell[:MAX_CELL_LENGTH] for cell in row] for row in rows])


def _separator(lines: list[str]) -> str:
    """The first that half of the lines have. Lines such as "Okri, Ben" stay whole."""
    for separator in _SEPARATORS:
        parted = [line for line in lines if separator in line]
        are_turned = separator == "," and all(
            line.count(",") == line.count(", ") == 1 and '"' not in line for line in parted
        )
        if 2 * len(parted) >= len(lines) and not are_turned:
            return separator
    return "\t"
