"""The limits of a class list, and why one may be refused."""

from shutbox_protocol.errors import Refusal
from shutbox_protocol.rosters import MAX_LIST_BYTES, MAX_ROSTER

MAX_ROWS = MAX_ROSTER + 50  # with a title, headings and totals
MAX_COLUMNS = 100
MAX_CELL_LENGTH = 200  # A longer cell is cut.

_WHY = {
    "no_names": "No names were found. Give one child to a line.",
    "too_large": f"A list can have {MAX_LIST_BYTES} bytes and {MAX_COLUMNS} columns, and a "
    "workbook must be as small as a class's is. Copy the names, and send them as text.",
    "too_long": f"A list can have {MAX_ROWS} rows. Send one class at a time.",
    "password": "That workbook has a password. Save a copy with none.",
    "not_a_list": "That is not text, CSV, or an .xlsx, .xls or .ods workbook, or it is damaged.",
}


def unreadable(reason: str) -> Refusal:
    return Refusal("bad_message", _WHY[reason], reason)
