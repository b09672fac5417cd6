"""Finds the children's names among a list's cells. The teacher can change the guess."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import TypeVar

from shutbox.rosters.lists.headings import Heading, heading_in, is_title
from shutbox.rosters.lists.refusals import MAX_COLUMNS, MAX_ROWS, unreadable
from shutbox_protocol.rosters import ClassList, ListRow

T = TypeVar("T")
Row = list[str]

_ROWS_ABOVE_HEADINGS = 12
_UNSEEN = re.compile("[\0-\x08\x0e-\x1f\x7f\u200b\ufeff]")
# Word's bullets are in Unicode's private area.
_BULLETS = r"[-*+>•·◦▪●○■□☐✓\u2013\u2014\uf000-\uf0ff]+ ?"
_BULLET = re.compile(rf"^(?:{_BULLETS}|\(?\d{{1,3}}(?:[.):] ?| -? ?))")
_DATE_OR_ADDRESS = re.compile(r" (?:[-\u2013] )?[(<]?(?:\d+[-./]\d+[-./]\d+|[^ @]+@[^ @]+)[)>]?")
_LETTER = re.compile(r"[^\W\d_]")
_NOT_IN_A_NAME = re.compile(r"[\d@:=]")
_YEAR_OR_CLASS = re.compile(r"\d{4}|\d[A-Za-z]\b")
_AND = re.compile(" (?:and|und|et|y|en|&) ")


def find_names(cells: Sequence[Row], sheets: Sequence[str] = ()) -> ClassList:
    if len(cells) > MAX_ROWS:
        raise unreadable("too_long")
    if sum(map(len, cells)) > MAX_ROWS * MAX_COLUMNS:
        raise unreadable("too_large")
    rows = [row for row in ([_tidy(cell) for cell in row] for row in cells) if any(row)]
    at = _headings_row(rows)
    rows = _padded(_one_to_a_row(rows) if at is None else rows)
    above, headings, body = (
        ([], [""] * len(rows[0]), rows) if at is None else (rows[:at], rows[at], rows[at + 1 :])
    )
    likely = [row for row in body if not is_title(_first_cell(row))]
    columns = [[row[index] for row in likely if row[index]] for index in range(len(headings))]
    chosen = _by_headings(headings, columns) or _by_contents(columns, len(likely))
    if len(chosen) == 1 and _most(columns[chosen[0]], lambda cell: cell.count(",") == 1):
        headings, above, body, chosen = _parted_at_commas(headings, above, body, chosen[0])

    def is_child(row: Row) -> bool:
        name = " ".join(row[index] for index in chosen).strip()
        return bool(_LETTER.search(name)) and row != headings and not _is_aside(row, name)

    read = [ListRow(row, False) for row in above] + [ListRow(row, is_child(row)) for row in body]
    for index in range(min(len(body) - 2, _ROWS_ABOVE_HEADINGS) if at is None else 0):
        if read[index].is_child and not _stands_out(body[index], body[index + 1 :]):
            break
        read[index] = ListRow(body[index], False)
    if not any(row.is_child for row in read):
        raise unreadable("no_names")
    return ClassList(headings, read, chosen, list(sheets))


def _tidy(cell: str) -> str:
    """A number or a bullet before a name goes, and so does a date or an address after it."""
    text = unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", cell).split()))
    bare = _DATE_OR_ADDRESS.sub("", _BULLET.sub("", text)).strip(" ,;")
    return bare if _LETTER.match(bare) else text


def _padded(rows: list[Row]) -> list[Row]:
    if not rows:
        raise unreadable("no_names")
    if len(rows) > MAX_ROWS:
        raise unreadable("too_long")
    if (width := max(map(len, rows))) > MAX_COLUMNS:
        raise unreadable("too_large")
    return [row + [""] * (width - len(row)) for row in rows]


def _first_cell(row: Row) -> str:
    return next(filter(None, row))


def _is_name(cell: str) -> bool:
    return bool(_LETTER.search(cell)) and not _NOT_IN_A_NAME.search(cell)


def _most(items: Sequence[T], test: Callable[[T], object]) -> bool:
    return 2 * sum(bool(test(each)) for each in items) > len(items)


def _is_aside(row: Row, name: str) -> bool:
    """A title or a total. A child's row may begin with their class, but then has more."""
    first = _first_cell(row)
    return is_title(name) or (is_title(first) and not _is_name(name))


def _stands_out(first: Row, others: list[Row]) -> bool:
    """Whether it is a title or headings, in words that we don't know."""
    if sum(map(bool, first)) == 1:
        texts = [" ".join(row) for row in others]
        if _YEAR_OR_CLASS.search(" ".join(first)) and not _most(texts, _YEAR_OR_CLASS.search):
            return True
        return _most(others, lambda row: sum(map(bool, row)) > 1)
    return any(
        cell.istitle() and cell.isalpha() and all(each and not _is_name(each) for each in column)
        for cell, *column in zip(first, *others, strict=True)
    )


def _headings_row(rows: list[Row]) -> int | None:
    """Kind and Child are also surnames, so one such word heads a list only above any names."""
    best, most, is_below_names = None, 0, False
    for index, row in enumerate(rows[:_ROWS_ABOVE_HEADINGS]):
        found = [kind for cell in row if (kind := heading_in(cell))]
        if len(found) > most and not (is_below_names and found == ["child"]):
            best, most = index, len(found)
        is_below_names |= sum(map(_is_name, row)) > 1 and not is_title(_first_cell(row))
    return best


def _one_to_a_row(rows: list[Row]) -> list[Row]:
    """Spreads out names that were typed one after another, as in "Ada, Ben and Cy"."""
    titles = [row for row in rows if len(row) == 1 and is_title(row[0]) and "," not in row[0]]
    lines = [row for row in rows if row not in titles]
    cells = [cell.rpartition(": ")[2] for row in lines for cell in row if cell]
    if len(lines) == 1:
        cells = [part.strip() for cell in cells for part in cell.split(",")]
    # A table that wide would have numbers, or the same value many times.
    is_run_on = len(lines) == 1 or len(set(cells)) > max(3 * len(lines), 0.9 * len(cells))
    if not is_run_on or len(cells) < 2 or sum(map(_is_name, cells)) < 0.9 * len(cells):
        return rows
    return titles + [[name.rstrip(".")] for name in cells[:-1] + _AND.split(cells[-1])]


def _by_headings(headings: Row, columns: list[Row]) -> list[int]:
    """A "Name" is the last name beside "Vorname", and the first beside "Surname"."""
    kinds = [heading_in(heading) for heading in headings]

    def under(kind: Heading) -> list[int]:
        found = [index for index, each in enumerate(kinds) if each == kind]
        return [index for index in found if _most(columns[index], _LETTER.search)]

    first, last = under("first")[:1], under("last")[:2]
    either = (under("name") or [it for it in under("child") if _most(columns[it], _is_name)])[:1]
    if either and bool(first) != bool(last):
        parts = columns[(first or last)[0]]
        wholes = "\n".join(columns[either[0]])
        if _most(parts, lambda part: f"{part} " in wholes or f" {part}" in wholes):
            return either
    if first and last:
        return first + under("infix")[:1] + last
    return first + under("infix")[:1] + either if first else either + last


def _by_contents(columns: list[Row], size: int) -> list[int]:
    """The first two that hold names. One with few values holds a class, or "m" and "f"."""
    wordy = [it for it, cells in enumerate(columns) if _most(cells, _LETTER.search)]
    full = [it for it in wordy if 2 * len(columns[it]) > size] or wordy
    varied = [
        index
        for index in full
        if _most(columns[index], lambda cell: _is_name(cell) and len(cell) > 1)
        and (size < 6 or 3 * len(set(columns[index])) > size)
    ]
    if len(varied) < 2:
        return varied or full[:1]
    left, right = (columns[index] for index in varied[:2])
    if _most(left, lambda cell: " " in cell) and _most(right, lambda cell: " " in cell):
        return varied[:1]  # A parent's name follows the child's.
    is_turned = _most(left, str.isupper) and not _most(right, str.isupper)  # DUPONT, Chloé
    return varied[1::-1] if is_turned else varied[:2]


def _parted_at_commas(
    headings: Row, above: list[Row], body: list[Row], column: int
) -> tuple[Row, list[Row], list[Row], list[int]]:
    """Makes two columns of "Last, First", so that the teacher can turn them round."""

    def parted(row: Row) -> Row:
        before, _, after = row[column].partition(",")
        return [*row[:column], before.strip(), after.strip(), *row[column + 1 :]]

    headings, above, body = parted(headings), list(map(parted, above)), list(map(parted, body))
    halves = [[row[index] for row in body if row[index]] for index in (column, column + 1)]
    chosen = [column + half for half in (1, 0) if _most(halves[half], _is_name)]
    is_in_order = headings[column + 1] and (
        heading_in(headings[column]) == "first" or heading_in(headings[column + 1]) == "last"
    )
    return headings, above, body, sorted(chosen) if is_in_order else chosen
