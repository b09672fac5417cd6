"""Who may close a challenge, and who may open the next. `players` are all one person's."""

from collections.abc import Sequence

from shutbox.challenges.rules.setup import is_taught, require_may_make
from shutbox.challenges.rules.standings import Setting, has_finished
from shutbox.challenges.rules.state import setup_of
from shutbox_protocol.errors import Refusal


def may_close(setting: Setting, players: Sequence[str]) -> bool:
    """A member can't close a lobby's challenge while they lead it, since it earns points."""
    if any(map(setting.is_owner, players)):
        return True
    is_played = bool(setting.lobby and setting.challenge.finished)
    return setup_of(setting.challenge).maker in players and not is_played


def may_repeat(setting: Setting, players: Sequence[str]) -> bool:
    setup = setup_of(setting.challenge)
    if any(map(setting.is_owner, players)):
        return True
    if setup.is_homework or is_taught(setting.lobby, players[0]):
        return False
    return setup.maker in players or has_finished(setting.challenge, players)


def require_may_repeat(setting: Setting, players: Sequence[str]) -> None:
    if not may_repeat(setting, players):
        require_may_make(setting.lobby, players[0])
        if setup_of(setting.challenge).is_homework:
            raise Refusal("not_allowed", "Only an owner of the lobby can set more homework.")
        raise Refusal("wrong_phase", "Finish your go, and then you can open the next challenge.")
