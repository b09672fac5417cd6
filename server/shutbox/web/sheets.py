"""Answers that a spreadsheet opens."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Mapping

from starlette.responses import Response

from shutbox_protocol.errors import Refusal


def wants_sheet(query: Mapping[str, str]) -> bool:
    chosen = query.get("format", "").lower() or "json"
    if chosen not in ("json", "csv"):
        raise Refusal("bad_message", '"format" must be json or csv.')
    return chosen == "csv"


def sheet_response(rows: Iterable[Iterable[object]], file_name: str) -> Response:
    """Excel reads UTF-8 only after a byte-order mark."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_as_text, row) for row in rows)
    headers = {"Content-Disposition": f'attachment; filename="{file_name}.csv"'}
    return Response(text.getvalue().encode("utf-8-sig"), headers=headers, media_type="text/csv")


def _as_text(cell: object) -> object:
    """An apostrophe keeps a name from being a formula, even where semicolons split the row."""
    if not isinstance(cell, str):
        return cell
    return ";".join(f"'{part}" if _is_formula(part) else part for part in cell.split(";"))


def _is_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip(' "').startswith(("=", "+", "-", "@"))
