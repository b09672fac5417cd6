"""What a class list's headings and titles say, in English, German, Spanish, French and Dutch."""

import re
from typing import Literal

from anyascii import anyascii

Heading = Literal["first", "infix", "last", "name", "child"]
"""An `infix` is the "van der" of a Dutch name. A `name` or a `child` may be all of it, or part."""

_LONGEST_HEADING = 50


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_FIRST = _set(
    "first firstname forename forenames given givenname christian preferred vorname vornamen "
    "rufname prenom prenoms pila voornaam voornamen roepnaam"
)
_INFIX = _set("tussenvoegsel tussenvoegsels voorvoegsel voorvoegsels tussenv tv")
_LAST = _set(
    "last lastname surname surnames family familyname nachname familienname zuname famille "
    "apellido apellidos achternaam familienaam"
)
_NAME = _set("name names fullname namen nom noms nombre nombres naam schulername leerlingnaam")
_CHILD = _set(
    "pupil pupils student students child children learner schuler schueler schulerin "
    "schulerinnen kind kinder eleve eleves enfant enfants alumno alumna alumnos alumnas alumnado "
    "estudiante estudiantes leerling leerlingen kinderen"
)
# A heading with any other word, such as "Parent's name" or "Student number", is about more.
_NAMING = _FIRST | _INFIX | _LAST | _NAME | _CHILD
_NAMING |= _set(
    "s of the and full legal des der und in innen schulers kindes vollstandiger de l d du et "
    "complet usage usuel del la y a completo primer segundo van en volledige"
)
_TITLES = _set(
    "class classlist list register roster grade year room teacher school total page mr mrs ms "
    "klasse klassenliste liste namensliste schulerliste schuljahr lehrer lehrerin schule gesamt "
    "summe anzahl seite frau herr clase lista listado curso grupo colegio tutor tutora pagina "
    "classe ecole annee effectif mme klas klassenlijst lijst leerlingenlijst groep juf meester "
    "leerkracht totaal aantal sep"
)


def _words(cell: str) -> list[str]:
    return re.findall("[a-z]+", anyascii(cell[: _LONGEST_HEADING + 1]).lower())


def heading_in(cell: str) -> Heading | None:
    """Which part of a child's name stands under this heading, if any."""
    words = set(_words(cell))
    if not words <= _NAMING or len(cell) > _LONGEST_HEADING:
        return None
    kinds: dict[Heading, frozenset[str]] = {
        "first": _FIRST,
        "infix": _INFIX,
        "last": _LAST,
        "name": _NAME,
        "child": _CHILD,
    }
    return next((kind for kind, known in kinds.items() if words & known), None)


def is_title(text: str) -> bool:
    """Whether it begins as the line above or below a list does, such as "Class 4B" or "Total"."""
    words = _words(text)
    # These are also names. "sep=;" tells Excel a file's separator.
    is_ambiguous = words[:1] in (["page"], ["klas"], ["sep"]) and not re.search(r"[\d=]", text)
    return text.endswith(":") or (bool(words) and words[0] in _TITLES and not is_ambiguous)
