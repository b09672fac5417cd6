"""The headings of the report and the league, in each of the page's languages."""

LANGUAGES = ("en", "de", "es", "fr", "nl")

# By the CSV's heading, and in the order of `LANGUAGES`.
_HEADINGS = {
    "place": ("Place", "Platz", "Puesto", "Place", "Plaats"),
    "name": ("Name", "Name", "Nombre", "Nom", "Naam"),
    "total": ("Total", "Gesamt", "Total", "Total", "Totaal"),
    "shuts": (
        "Boxes shut",
        "Geschlossene Boxen",
        "Cajas cerradas",
        "Boîtes fermées",
        "Dozen dicht",
    ),
    "round": ("Round", "Runde", "Ronda", "Manche", "Ronde"),
    "accuracy_percent": (
        "Accuracy (%)",
        "Genauigkeit (%)",
        "Precisión (%)",
        "Précision (%)",
        "Nauwkeurigheid (%)",
    ),
    "decisions": ("Decisions", "Entscheidungen", "Decisiones", "Décisions", "Keuzes"),
    "thinking_seconds": (
        "Thinking time (s)",
        "Bedenkzeit (s)",
        "Tiempo para pensar (s)",
        "Temps de réflexion (s)",
        "Bedenktijd (s)",
    ),
    "wrong_tries": (
        "Wrong tries",
        "Fehlversuche",
        "Intentos fallidos",
        "Essais ratés",
        "Foute pogingen",
    ),
    "own_rounds": (
        "Rounds played alone",
        "Selbst gespielte Runden",
        "Rondas jugadas sin ayuda",
        "Manches jouées sans aide",
        "Zelf gespeelde rondes",
    ),
    "own_total": (
        "Total in those rounds",
        "Summe dieser Runden",
        "Total de esas rondas",
        "Total de ces manches",
        "Totaal van die rondes",
    ),
    "helped_rounds": (
        "Rounds partly by a stand-in",
        "Runden teils mit Vertretung",
        "Rondas en parte del suplente",
        "Manches en partie du remplaçant",
        "Rondes deels door de invaller",
    ),
    "stand_in_rounds": (
        "Rounds by a stand-in",
        "Runden der Vertretung",
        "Rondas del suplente",
        "Manches du remplaçant",
        "Rondes door de invaller",
    ),
    "late_rounds": (
        "Rounds missed",
        "Verpasste Runden",
        "Rondas no jugadas",
        "Manches manquées",
        "Gemiste rondes",
    ),
    "unplayed_rounds": (
        "Rounds the party didn't finish",
        "Nicht beendete Runden der Party",
        "Rondas sin terminar de la fiesta",
        "Manches non terminées de la fête",
        "Niet afgemaakte rondes van het feest",
    ),
    "points": ("Points", "Punkte", "Puntos", "Points", "Punten"),
    "played": ("Played", "Gespielt", "Jugadas", "Parties jouées", "Gespeeld"),
    "wins": ("Wins", "Siege", "Victorias", "Victoires", "Gewonnen"),
    "player": ("Player ID", "Spieler-ID", "ID de jugador", "Identifiant", "Speler-ID"),
}


def heading_in(language: str, heading: str) -> str:
    """`round_3` is "Round 3"."""
    stem, _, number = heading.rpartition("_")
    if number.isdecimal():
        return f"{heading_in(language, stem)} {number}"
    return _HEADINGS[heading][LANGUAGES.index(language)]
