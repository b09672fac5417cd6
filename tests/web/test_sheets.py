"""The report and the league, as a spreadsheet reads them."""

import io

import openpyxl
import pytest

from shutbox.web.sheets import SheetQuery, json_or_sheet
from tests.rig.club import Club

NAMES = ["007", "1/2", "=1+1", "{=1+1}", "<r>&</r>", "https://box.test", "Zoë 🎲"]


async def opened(rows, **query):
    answer = await json_or_sheet(SheetQuery("xlsx", **query), rows, list, "league")
    assert answer.headers["content-disposition"] == 'attachment; filename="league.xlsx"'
    return list(openpyxl.load_workbook(io.BytesIO(answer.body)).active.rows)


async def test_names_stay_text_and_numbers_are_numbers():
    _, *rows = await opened([["name", "points", "wins"], *([name, 7, ""] for name in NAMES)])
    assert [[cell.value for cell in row] for row in rows] == [[name, 7, None] for name in NAMES]
    assert {(row[0].data_type, row[0].number_format, row[1].data_type) for row in rows} == {
        ("s", "@", "n")
    }


@pytest.mark.parametrize(
    ("lang", "headings"),
    [
        ("", ["Name", "Round 12"]),
        ("de", ["Name", "Runde 12"]),
        ("es", ["Nombre", "Ronda 12"]),
        ("fr", ["Nom", "Manche 12"]),
        ("nl", ["Naam", "Ronde 12"]),
    ],
)
async def test_headings_are_in_the_readers_language(lang, headings):
    (row,) = await opened([["name", "round_12"]], lang=lang)
    assert [cell.value for cell in row] == headings


async def test_the_csv_is_the_same_in_every_language():
    answer = await json_or_sheet(SheetQuery("csv", "de"), [["wins"], [3]], list, "league")
    assert answer.body.decode("utf-8-sig") == "wins\r\n3\r\n"


@pytest.mark.parametrize(
    ("query", "choices"), [({"format": "pdf"}, "json, csv or xlsx"), ({"lang": "xx"}, "fr or nl")]
)
async def test_an_unknown_format_or_language_is_told_the_choices(server, visitors, query, choices):
    club = await Club(visitors, server).set()
    refused = await club.ask("GET", "/standings", **query)
    assert refused.status_code == 400 and choices in refused.json()["message"]
    assert (await club.ask("GET", "/standings", format="XLSX", lang="DE")).status_code == 200
