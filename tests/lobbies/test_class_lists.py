"""A class list is read as its teacher means it, or refused with the cause."""

import base64
import io
import sys
import zipfile
from datetime import date

import openpyxl
import pytest

from shutbox.rosters.lists.route import names_in
from shutbox_protocol import new_secret
from shutbox_protocol.errors import Refusal
from shutbox_protocol.rosters import ListToRead
from tests.rig.classroom import Classroom

NAMES = ["Zoë Müller", "José Núñez", "Chloé Müller"]
LISTS = [
    "Zoë Müller\r\n\r\n  José   Núñez\rChloé Müller\n",
    "Class 4B\nZoë Müller\nJosé Núñez\nChloé Müller\nTotal: 3",
    "Otters 2026\nZoë Müller\nJosé Núñez\nChloé Müller",
    "1. Zoë Müller\n2) José Núñez\n3 Chloé Müller",
    "• Zoë Müller\n- José Núñez\n\uf0b7 Chloé Müller",
    "1.\tZoë Müller\n2.\tJosé Núñez\n3.\tChloé Müller",
    "Zoë Müller, José Núñez, Chloé Müller",
    "Class 4B: Zoë Müller, José Núñez and Chloé Müller.",
    "Klasse 2a\nZoë Müller; José Núñez; Chloé Müller",
    "Müller, Zoë\nNúñez, José\nMüller, Chloé",
    'Name,Born\n"Müller, Zoë",1/2/2020\n"Núñez, José",3/4/2020\n"Müller, Chloé",1/2/2020',
    "First name, Last name\nZoë, Müller\nJosé, Núñez\nChloé, Müller",
    "Zoë Müller, 4B\nJosé Núñez, 4B\nChloé Müller, 4B",
    "Zoë Müller <z@example.org>\nJosé Núñez - 03.04.2020\nChloé Müller (1/2/2020)",
    "sep=;\nKlasse 2a;;\n;;\nNr.;Name;Vorname\n1;Müller;Zoë\n2;Núñez;José\n3;Müller;Chloé",
    "Apellidos|Nombre|Clase\nMüller|Zoë|Azul\nNúñez|José|Azul\nMüller|Chloé|Azul",
    "NOM\tPrénom de l’élève\nMüller\tZoë\nNúñez\tJosé\nNOM\tPrénom de l’élève\nMüller\tChloé",
    "Achternaam;Tussenvoegsel;Roepnaam\nMüller;;Zoë\nNúñez;;José\nMüller;;Chloé",
    "Student,Parent name,Name,Surname\n7,A Bo,Zoë,Müller\n8,C Do,José,Núñez\n9,A Bo,Chloé,Müller",
    "First name,Full name\nZoë,Zoë Müller\nJosé,José Núñez\nChloé,Chloé Müller",
    "4B;Zoë;Müller;f;z@example.org\n4B;José;Núñez;m;\n4B;Chloé;Müller;f;c@example.org",
    "# Exported: 2026-05-18\n# Otters\nZoë,Müller\nJosé,Núñez\nChloé,Müller",
    "Imię;Nazwisko;Rok\nZoë;Müller;2020\nJosé;Núñez;2020\nChloé;Müller;2020",
]


def labels_in(**given):
    read = names_in(ListToRead(**given))
    rows = [row.cells for row in read.rows if row.is_child]
    return [" ".join(filter(None, (row[at] for at in read.name_columns))) for row in rows]


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, cells in sheets.items():
        sheet = book.create_sheet(title)
        for place, value in cells.items():
            sheet[place] = value
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(**parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("text", LISTS)
def test_each_way_of_writing_a_list_gives_the_same_names(text):
    assert labels_in(text=text) == NAMES


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Sam Lee\nSam Lee", ["Sam Lee", "Sam Lee"]),
        ("Ada", ["Ada"]),
        ("Emma 2\nSep\nCy", ["Emma 2", "Sep", "Cy"]),
        ("Ada;n/a\nBen;6\nCy;7", ["Ada", "Ben", "Cy"]),
        ("Al, Bo, Cy, Di\nEd, Flo, Gus, Hal", ["Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]),
        ("Ada\nEmma 2\nEmma B.", ["Ada", "Emma 2", "Emma B."]),
        ("Ada;Page\nBen;Kind\nKlas;Berg", ["Ada Page", "Ben Kind", "Klas Berg"]),
        ('"Ada\nBen "Bo" Okri', ['"Ada', 'Ben "Bo" Okri']),
        ("DUPONT;Chloé\nLE GALL;Noé", ["Chloé DUPONT", "Noé LE GALL"]),
        ("Achternaam;Tussenvoegsel;Voornaam\nBerg;van den;Daan", ["Daan van den Berg"]),
        ("Nombre;Apellido 1;Apellido 2\nAna;Ruiz;Gil", ["Ana Ruiz Gil"]),
        ("李明\nمريم\nОля", ["李明", "مريم", "Оля"]),
    ],
)
def test_no_child_is_lost_to_an_unusual_name(text, names):
    assert labels_in(text=text) == names


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252", "mac_roman", "cp850"])
def test_accents_survive_each_encoding_that_excel_saves(encoding):
    assert labels_in(file="\r\n".join(NAMES).encode(encoding)) == NAMES


def test_a_workbook_is_read_inside_an_app_that_sets_its_own_path(monkeypatch):
    monkeypatch.setattr(sys, "executable", sys._base_executable)  # It has none of our packages.
    assert labels_in(file=workbook(Class={"A1": "Zoë", "A2": "José"})) == ["Zoë", "José"]


def test_a_workbook_gives_its_first_filled_sheet_and_offers_the_others():
    cells = {"B2": "Class 4B", "B4": "Surname", "C4": "First name", "D4": "Born", "E4": "No."}
    for row, name in enumerate(NAMES, 5):
        first, last = name.split()
        cells |= {f"B{row}": last, f"C{row}": first, f"D{row}": date(2020, 1, row), f"E{row}": row}
    file = workbook(Otters=cells, Owls={"A1": "Ada"})
    assert labels_in(file=file) == NAMES
    owls = names_in(ListToRead(file=file, sheet=1))
    assert owls.sheets == ["Otters", "Owls"] and owls.rows[0].cells == ["Ada"]


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b" \n;;\n", "no_names"),
        (lambda: b"1;2\n3;4", "no_names"),
        (lambda: b"First name;Last name", "no_names"),
        (lambda: b"Ada\n" * 451, "too_long"),
        (lambda: b"A" * 1_000_001, "too_large"),
        (lambda: b"%PDF-1.7\nAda", "not_a_list"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0", "not_a_list"),
        (lambda: zipped(document="Ada"), "not_a_list"),
        (lambda: zipped(sheet=bytes(20_000_001)), "too_large"),
        (lambda: workbook(Wide={"A1": "Ada", "XFD1048576": "Ben"}), "too_large"),
        (lambda: workbook(Long={"A1": "Ada", "CA1048576": "Ben"}), "too_large"),
    ],
)
def test_what_is_no_class_list_is_refused_with_the_cause(make, reason):
    with pytest.raises(Refusal) as refused:
        labels_in(file=make())
    assert refused.value.reason == reason


async def test_only_an_owner_has_a_list_read_and_nothing_of_it_is_kept(server, visitors):
    await (room := Classroom(visitors, server)).set(purpose="class")
    body = {"file": base64.b64encode(workbook(Otters={"A1": "Quirinus"})).decode()}
    read = await room.do("POST", "/lists", body)
    assert read["rows"] == [{"cells": ["Quirinus"], "is_child": True}]
    assert (await room.do("GET", "/roster"))["members"] == []
    assert "Quirinus" not in server.log()
    for secret in (await room.join(), new_secret()):
        path = f"/api/lobbies/{room.name}/lists"
        assert (await visitors.post(server, path, secret, json=body)).status_code == 403
