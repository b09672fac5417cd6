"""A program that reads a workbook from its input, and prints one sheet's cells as JSON.

Calamine sets aside memory for every cell between a sheet's corners, up to about 3 GB, and aborts if
it can't. So a file of 5 KB could end the server, were it read there. This imports nothing of the
server's, so that it starts quickly.
"""

import io
import json
import sys
import zipfile
from contextlib import suppress
from itertools import islice

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

MAX_UNPACKED_BYTES = 20 * 10**6
MAX_MEMORY_BYTES = 500 * 10**6
MAX_CPU_SECONDS = 10  # The server stops it sooner, unless the server has been killed.
MAX_CELLS = 10**6  # between a sheet's corners, even if empty
MAX_SHEETS = 100


def _limit_itself() -> None:
    """Windows has no such limits, and macOS may refuse the one on memory."""
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # A core file would hold the names.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CPU, (MAX_CPU_SECONDS, MAX_CPU_SECONDS))
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))


def _read(data: bytes, wanted: int, most_rows: int, most_columns: int, longest: int) -> object:
    """The `wanted` sheet among those with anything on them, or else the reason for a refusal."""
    if data.startswith(b"PK"):
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            return "too_large"
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    shown = (
        book.get_sheet_by_name(each.name)
        for each in book.sheets_metadata[:MAX_SHEETS]
        if each.visible == SheetVisibleEnum.Visible and each.typ == SheetTypeEnum.WorkSheet
    )
    sheets = [sheet for sheet in shown if sheet.height]
    if wanted >= len(sheets):
        return "no_names"
    sheet = sheets[wanted]
    if sheet.width > most_columns or sheet.height * sheet.width > MAX_CELLS:
        return "too_large"
    rows = ([str(cell).removesuffix(".0")[:longest] for cell in row] for row in sheet.to_python())
    filled = list(islice(filter(any, rows), most_rows + 1))
    return {"sheets": [each.name[:longest] for each in sheets], "rows": filled}


if __name__ == "__main__":
    _limit_itself()
    try:
        answer = _read(sys.stdin.buffer.read(), *map(int, sys.argv[1:]))
    except PasswordError:
        answer = "password"
    except MemoryError:
        answer = "too_large"
    except BaseException as error:  # A panic in calamine is no `Exception`.
        answer = "too_large" if "limit exceeded" in str(error) else "not_a_list"
    print(json.dumps(answer))
