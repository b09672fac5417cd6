"""What a challenge's link says of it before it is opened."""

from shutbox.challenges.reader import ChallengeReader
from shutbox.challenges.rules.state import setup_of


async def preview_of(reader: ChallengeReader, code: str) -> dict[str, str]:
    """Its title, and once its maker has played, their name and total. A private one is refused."""
    setting, _ = await reader.open_to(code, None)
    card, entry = (
        reader.card(setting),
        setting.challenge.entries.get(setup_of(setting.challenge).maker),
    )
    facts = {"title": card.title}
    if card.maker_name and not card.is_homework:
        facts["name"] = card.maker_name
        if entry and entry.is_ranked:
            facts["total"] = str(entry.total)
    return facts
