"""Answers that a spreadsheet opens: CSV for programs, and Excel's own format for people."""

import asyncio
import csv
import io
import unicodedata
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal, TypeVar

import msgspec
import xlsxwriter

from shutbox.locales import ENGLISH, language_tagged, require_language, words_in
from shutbox.web.responses import Encoded

T = TypeVar("T")
Rows = Sequence[Sequence[object]]
"""The first row has the CSV's headings. An empty cell is `""` or None."""

SHEET_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_ROWS_IN_A_SLICE = 10
_WIDEST_COLUMN = 40
# One thread, since the event loop waits for the GIL behind each that is busy.
_closing = ThreadPoolExecutor(1, "workbooks")


class SheetQuery(msgspec.Struct, frozen=True):
    """`lang` is the language of a workbook's headings."""

    format: Literal["json", "csv", "xlsx"] = "json"
    lang: str = ""


async def json_or_sheet(
    query: SheetQuery, value: T, rows_of: Callable[[T], Rows], file_name: str
) -> Encoded[T]:
    language = _language(query.lang)
    if query.format == "json":
        return Encoded.of(value)
    rows = rows_of(value)
    file = await (_csv(rows) if query.format == "csv" else _xlsx(rows, language))
    headers = {"Content-Disposition": f'attachment; filename="{file_name}.{query.format}"'}
    return Encoded(file, headers=headers, media_type=SHEET_TYPES[query.format])


def _language(asked: str) -> str:
    language = (language_tagged(asked) or asked) if asked else ENGLISH
    require_language(language, "lang")
    return language


def _heading_in(language: str, heading: str) -> str:
    """Translate a CSV's heading: `round_3` is "Round 3"."""
    stem, _, number = heading.rpartition("_")
    if number.isdecimal():
        return f"{_heading_in(language, stem)} {number}"
    return words_in(language)[f"heading.{heading}"]


async def _csv(rows: Rows) -> bytes:
    """Excel reads UTF-8 only after a byte-order mark."""
    writer = csv.writer(text := io.StringIO())
    for number, row in enumerate(rows, 1):
        writer.writerow(map(_as_text, row))
        if number % _ROWS_IN_A_SLICE == 0:
            await asyncio.sleep(0)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    """An apostrophe keeps a name from being a formula, even where semicolons split the row."""
    if not isinstance(cell, str):
        return cell
    return ";".join(f"'{part}" if _is_formula(part) else part for part in cell.split(";"))


def _is_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip(' "').startswith(("=", "+", "-", "@"))


async def _xlsx(rows: Rows, language: str) -> bytes:
    # In memory, since a container may have nowhere to write.
    book = xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True})
    sheet = book.add_worksheet("Shut the Box")
    bold, as_text = book.add_format({"bold": True}), book.add_format({"num_format": "@"})
    headings = [_heading_in(language, str(heading)) for heading in rows[0]]
    sheet.write_row(0, 0, headings, bold)
    sheet.freeze_panes(1, 0)
    widths = list(map(len, headings))
    for number, row in enumerate(rows[1:], 1):
        for column, cell in enumerate(row):
            _write_cell(sheet, number, column, cell, as_text)
            widths[column] = max(widths[column], len(str(cell)))
        if number % _ROWS_IN_A_SLICE == 0:
            await asyncio.sleep(0)
    for column, width in enumerate(widths):
        sheet.set_column(column, column, min(width, _WIDEST_COLUMN) + 2)
    # Closing does all the encoding, and can't be sliced.
    await asyncio.get_running_loop().run_in_executor(_closing, book.close)
    return file.getvalue()


def _write_cell(sheet: Any, row: int, column: int, cell: object, as_text: object) -> None:
    if isinstance(cell, str) and cell.startswith("<r>"):
        # xlsxwriter takes such a string for its own XML, and would not escape it.
        sheet.write_rich_string(row, column, *cell[:2], cell[2:], as_text)
    elif isinstance(cell, str) and cell:
        sheet.write_string(row, column, cell, as_text)
    else:
        sheet.write(row, column, cell)
