"""Who may host or sit in a hosted lobby, and what it remembers of them."""

from collections.abc import Iterable
from random import Random

from shutbox.game.made_up_names import free_picture
from shutbox.lobbies.rules.state import Draft, Member, State
from shutbox_protocol.errors import Refusal

MAX_MEMBERS = 2000
MAX_OWN_GAMES = 30
# Coming in counts as a use of the lobby, but need not be stored every time.
USE_WORTH_STORING_MS = 3_600_000


def is_welcome(state: State, player: str) -> bool:
    is_known = player in state.owners or player in state.members
    return player not in state.bans and (is_known or not state.settings.locked)


def require_welcome(state: State, player: str) -> None:
    if player in state.bans:
        raise Refusal("not_allowed", "An owner has banned you from this lobby. You can watch.")
    if not is_welcome(state, player):
        raise Refusal("not_allowed", "This lobby is locked. Ask an owner to let you in.")


def has_news(state: State, sitters: Iterable[str], now: int) -> bool:
    """Whether `enrol` would change anything."""
    is_new = any(is_welcome(state, player) and player not in state.members for player in sitters)
    return is_new or now - state.used_at > USE_WORTH_STORING_MS


def enrol(draft: Draft, sitters: Iterable[str], luck: Random) -> None:
    for player in sitters:
        if is_welcome(draft.state, player):
            add_member(draft, player, luck)
    if has_news(draft.state, (), draft.now):
        draft.set(used_at=draft.now)


def add_member(draft: Draft, player: str, luck: Random) -> None:
    state, members = draft.state, dict(draft.state.members)
    if player in members:
        return
    if len(members) >= MAX_MEMBERS:
        # The oldest who is not in the standings makes way.
        del members[min(members, key=state.league.rows.__contains__)]
    picture = free_picture((member.picture for member in members.values()), luck)
    taken = {member.number for member in members.values() if member.picture == picture}
    number = next(number for number in range(1, len(taken) + 2) if number not in taken)
    draft.set(members=members | {player: Member(picture, number)})


def note_own_game(draft: Draft, listed: str, code: str) -> None:
    """Remember an owner's game, and the name of the list that it is on."""
    if (listed, code) not in draft.state.own_games:
        draft.set(own_games=(*draft.state.own_games, (listed, code))[-MAX_OWN_GAMES:])
