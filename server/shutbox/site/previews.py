"""What a link's preview says, in its reader's language."""

import re
from typing import NamedTuple

from starlette.requests import Request

from shutbox.site.places import PageKind
from shutbox.tables.rules.quick import QUICK_TITLE

_GAME = "Shut the Box"
_MOST_OFFERED_CHARACTERS = 500
_OFFER = re.compile(r"\s*([a-z]+)(?:-[\w-]*)?\s*(?:;\s*q=([01](?:\.[0-9]*)?)\s*)?")


class _Words(NamedTuple):
    quick: str
    front: str
    table: str
    party: str
    lobby: str
    daily: str
    missing: str


LANGUAGES = {
    "en": _Words(
        quick="Quick play",
        front="Play the dice game live, with friends or alone.",
        table="Take a seat at this table, or watch it live.",
        party="Join this party: everyone plays at once.",
        lobby="Join a table in this lobby, or watch its matches live.",
        daily="The daily box: three boxes, the same dice for everyone. Can you shut them all?",
        missing="There is no page at this address.",
    ),
    "de": _Words(
        quick="Schnellstart",
        front="Spiel das Würfelspiel live, mit Freunden oder allein.",
        table="Setz dich an diesen Tisch oder schau live zu.",
        party="Mach bei dieser Party mit: Alle spielen gleichzeitig.",
        lobby="Setz dich an einen Tisch in dieser Lobby oder schau live zu.",
        daily="Die Box des Tages: drei Boxen, dieselben Würfel für alle. Schaffst du sie?",
        missing="Unter dieser Adresse gibt es keine Seite.",
    ),
    "es": _Words(
        quick="Partida rápida",
        front="Juega a los dados en directo, con amigos o a solas.",
        table="Siéntate a esta mesa o mira la partida en directo.",
        party="Únete a esta fiesta: todos juegan a la vez.",
        lobby="Únete a una mesa de esta sala o mira sus partidas en directo.",
        daily="La caja del día: tres cajas, los mismos dados para todos. ¿Las cierras todas?",
        missing="No hay ninguna página en esta dirección.",
    ),
    "fr": _Words(
        quick="Partie express",
        front="Joue à ce jeu de dés en direct, entre amis ou en solo.",
        table="Prends place à cette table, ou regarde la partie en direct.",
        party="Rejoins cette fête : tout le monde joue en même temps.",
        lobby="Rejoins une table de ce salon, ou regarde ses parties en direct.",
        daily="La boîte du jour : trois boîtes, les mêmes dés pour tous. À toi de les fermer.",
        missing="Aucune page ne se trouve à cette adresse.",
    ),
    "nl": _Words(
        quick="Snel spelen",
        front="Speel het dobbelspel live, met vrienden of alleen.",
        table="Schuif aan bij deze tafel, of kijk live mee.",
        party="Doe mee met dit feest: iedereen speelt tegelijk.",
        lobby="Schuif aan bij een tafel in deze lobby, of kijk live mee.",
        daily="De doos van de dag: drie dozen, dezelfde worpen voor iedereen. Lukt het jou?",
        missing="Op dit adres staat geen pagina.",
    ),
}


def language_of(request: Request) -> str:
    """The link's own language comes first, since a chat app's fetcher seldom names one."""
    linked = request.query_params.get("lang", "")[:2].lower()
    if linked in LANGUAGES:
        return linked
    accepted = request.headers.get("accept-language", "")[:_MOST_OFFERED_CHARACTERS]
    offers = map(_OFFER.fullmatch, accepted.lower().split(","))
    weighed = [(offer[1], float(offer[2] or 1)) for offer in offers if offer]
    known = [(code, weight) for code, weight in weighed if code in LANGUAGES and weight]
    return max(known, key=lambda offer: offer[1])[0] if known else "en"


def preview(language: str, kind: PageKind, name: str | None) -> tuple[str, str]:
    """The title and description of a page. `name` is its table's title, or its lobby's name."""
    words = LANGUAGES[language]
    if name == QUICK_TITLE:
        name = words.quick
    return _GAME if name in (None, _GAME) else f"{name} · {_GAME}", getattr(words, kind)
