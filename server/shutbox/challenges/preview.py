"""What a challenge's link says of it before it is opened."""

import re

from shutbox.challenges.reader import ChallengeReader
from shutbox.challenges.rules.state import NAMELESS, setup_of

_NO_NAME = re.compile(rf"{NAMELESS}( \d+)?")


async def preview_of(reader: ChallengeReader, code: str) -> dict[str, str]:
    """Its title, and once its maker has played, their name and total. A private one is refused."""
    setting, _ = await reader.open_to(code, None)
    challenge, card = setting.challenge, reader.card(setting)
    entry = challenge.entries.get(setup_of(challenge).maker)
    facts = {"title": card.title}
    if card.maker_name and not card.is_homework:
        facts["name"] = "" if _NO_NAME.fullmatch(card.maker_name) else card.maker_name
        # A `digits` total can spell out the tiles that were left open.
        if entry and entry.is_ranked and challenge.rules.scoring != "digits":
            facts["total"] = str(entry.total)
    return facts
