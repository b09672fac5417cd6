"""The server's constants that the page needs too. `make schema` copies them into its code."""

import json
from typing import get_args

from shutbox.admin.record import RECORD_DAYS
from shutbox.admin.reports.flags import FLAG_DAYS
from shutbox.challenges.calendar import CATCH_UP
from shutbox.challenges.rules.state import NAMELESS
from shutbox.games.rules import DEFAULT_TITLE, LISTED_TURN_SECONDS
from shutbox.lobbies.rules.results import POINTS_FOR_A_WIN
from shutbox.lobbies.rules.undoing import UNDO_DAYS
from shutbox.me.browser_routes import COOKIE, COOKIE_SECONDS
from shutbox.names import text
from shutbox.names.made_up_names import PICTURES
from shutbox.parties.rules.goes import DAY_KEEP_MS
from shutbox.people import keys
from shutbox.progress.rules.views import LEAST_FOR_A_TOTAL, SECURE
from shutbox.tables.rules.absence import HURRY_ONLINE_MS
from shutbox.tables.rules.quick import QUICK_TITLE
from shutbox.web.limits import REACTIONS_A_SECOND, REACTIONS_AT_ONCE
from shutbox_protocol import challenges
from shutbox_protocol.links import CODE_ALPHABET, LOOK_ALIKES
from shutbox_protocol.lobbies import MAX_PAD_PLAYERS, MAX_PAD_ROUNDS
from shutbox_protocol.people import MAX_PEOPLE_IN_A_BROWSER
from shutbox_protocol.rosters import MAX_LESSON_MINUTES, MAX_LIST_BYTES, MAX_ROSTER
from shutbox_protocol.table import Level

CONSTANTS = {
    "LEVELS": get_args(Level),
    "CHALLENGE": {
        "longestSeconds": challenges.MAX_SECONDS,
        "mostPlayers": challenges.MAX_ENTRANTS,
        "usualSeconds": challenges.USUAL_SECONDS,
        "usualRounds": challenges.USUAL_ROUNDS,
    },
    "CODE_ALPHABET": CODE_ALPHABET,
    "DAYS_TO_CATCH_UP": CATCH_UP.days,
    "DEFAULT_TITLE": DEFAULT_TITLE,
    "HURRIED_SECONDS": HURRY_ONLINE_MS // 1000,
    "LISTED_SECONDS": LISTED_TURN_SECONDS,
    "LONGEST": {
        "name": text.MAX_NAME_LENGTH,
        "title": text.MAX_TITLE_LENGTH,
        "label": text.MAX_LABEL_LENGTH,
        "lobby": text.MAX_LOBBY_LENGTH,
        "about": text.MAX_ABOUT_LENGTH,
    },
    "LOOK_ALIKES": {chr(typed): chr(meant) for typed, meant in LOOK_ALIKES.items()},
    "ANIMALS": list(dict.fromkeys(picture.emoji for picture in PICTURES)),
    "COLOURS": list(dict.fromkeys(picture.colour for picture in PICTURES)),
    "KEY_LENGTHS": [keys.ONE_TIME_LENGTH, keys.LASTING_LENGTH],
    "MAX_LIST_BYTES": MAX_LIST_BYTES,
    "MAX_LESSON_MINUTES": MAX_LESSON_MINUTES,
    "MAX_PEOPLE": MAX_PEOPLE_IN_A_BROWSER,
    "MAX_ROSTER": MAX_ROSTER,
    "NAMELESS": NAMELESS,
    "PAD": {"players": MAX_PAD_PLAYERS, "rounds": MAX_PAD_ROUNDS},
    "PRIVACY": {
        "cookie": COOKIE,
        "cookieDays": COOKIE_SECONDS // 86_400,
        "dailyDays": DAY_KEEP_MS // 86_400_000,
        "recordDays": RECORD_DAYS,
        "reportDays": FLAG_DAYS,
    },
    "PROGRESS": {"leastAnswers": LEAST_FOR_A_TOTAL, "securePercent": int(100 * SECURE)},
    "POINTS_FOR_A_WIN": POINTS_FOR_A_WIN,
    "UNDO_DAYS": UNDO_DAYS,
    "QUICK_TITLE": QUICK_TITLE,
    "REACTIONS": {"atOnce": REACTIONS_AT_ONCE, "everyMs": round(1000 / REACTIONS_A_SECOND)},
}

if __name__ == "__main__":
    print(json.dumps(CONSTANTS, indent=2))
