"""Who may read a hosted lobby, join it, and host or sit in it."""

import hmac
from collections.abc import Collection, Iterable
from random import Random

from msgspec.structs import replace

from shutbox.lobbies.rules.state import (
    Draft,
    Enrolment,
    Known,
    State,
    is_banned,
    is_member,
    is_owner,
    made_up_name,
    player_now,
    was_absent,
)
from shutbox.names.made_up_names import PICTURES, free_picture
from shutbox_protocol.errors import Refusal
from shutbox_protocol.lobbies import Belonging
from shutbox_protocol.table import MAX_SEATS

MAX_OWN_GAMES = 30
# How many newcomers may come in with a game that is moved here by someone who is no owner.
MAX_BROUGHT = MAX_SEATS - 1
# Each visit keeps the lobby from expiring, but only one in this long needs to be stored.
USE_WORTH_STORING_MS = 3_600_000

_REASONS = {
    "banned": "An owner has banned you from this lobby.",
    "locked": "This lobby is locked. Ask an owner to let you in.",
    "private": "This lobby is private. Ask an owner for its link or its code.",
    "removed": "An owner has removed you from this lobby.",
    "wrong_code": "That is not this lobby's code. Ask an owner for its link or its code.",
    "strangers": f"Only an owner can bring over {MAX_BROUGHT} newcomers into this lobby at once.",
}


def refusal(reason: str) -> Refusal:
    return Refusal("not_allowed", _REASONS[reason], reason)


def belongs(state: State, player: str | None) -> bool:
    return is_owner(state, player) or is_member(state, player)


def standing(state: State, player: str | None, *, knocks: bool = False) -> Belonging:
    if is_owner(state, player):
        return "owner"
    if is_member(state, player):
        return "member"
    if is_banned(state, player):
        return "banned"
    return "waiting" if knocks and state.settings.locked else "visitor"


def is_its_code(state: State, code: str | None) -> bool:
    """`code` has already been through `tidy_code`."""
    return hmac.compare_digest(code.encode(), state.code.encode()) if code else False


def why_not_read(
    state: State, player: str | None, code: str | None = None, *, is_wall: bool = False
) -> str | None:
    if state.settings.public or belongs(state, player):
        return None
    if is_banned(state, player):
        return "banned"
    if not is_its_code(state, code):
        return "wrong_code" if code else "private"
    return "locked" if state.settings.locked and not is_wall else None


def why_not_sit(state: State, player: str) -> str | None:
    """A game's own code is enough for a seat, even in a private lobby."""
    if is_banned(state, player):
        return "banned"
    return "locked" if state.settings.locked and not belongs(state, player) else None


def is_its_game(state: State, made_at: int, in_charge: Iterable[str]) -> bool:
    """Anyone could make a game under the lobby's name before it was claimed, or while it was held.

    An older game could be moved here during a hold, so the time of its making doesn't clear it.
    """
    private_since = state.absences[-1][1] if state.absences else state.claimed_at
    is_open = made_at >= private_since or (state.settings.public and not was_absent(state, made_at))
    return is_open or any(belongs(state, player) for player in in_charge)


def sponsor_of(state: State, player: str, hosts: Collection[str]) -> str:
    """Whose rights `player` has at a game. A host who isn't banned may use a fellow host's."""
    if is_banned(state, player) or player not in hosts:
        return player
    return next((host for host in hosts if belongs(state, host)), player)


def require_reader(state: State, player: str | None) -> None:
    if reason := why_not_read(state, player):
        raise refusal(reason)


def require_welcome(state: State, player: str) -> None:
    if reason := why_not_sit(state, player):
        raise refusal(reason)


def require_may_list(state: State, player: str) -> None:
    """To list a game here, or to be given a seat by quick play."""
    require_reader(state, player)
    require_welcome(state, player)


def newcomers(state: State, sitters: Iterable[str]) -> list[str]:
    return [each for each in sitters if not (is_member(state, each) or why_not_sit(state, each))]


def require_may_bring(state: State, player: str, seated: Collection[str]) -> None:
    brought = [each for each in newcomers(state, seated) if each != player]
    if len(brought) > MAX_BROUGHT and not is_owner(state, player):
        raise refusal("strangers")


def has_news(state: State, sitters: Iterable[str], now: int) -> bool:
    """Whether `enrol` would change anything."""
    return bool(newcomers(state, sitters)) or now - state.used_at > USE_WORTH_STORING_MS


def enrol(draft: Draft, sitters: Iterable[str], luck: Random) -> None:
    for player in newcomers(draft.state, sitters):
        add_member(draft, player, luck)
    if has_news(draft.state, (), draft.now):
        draft.set(used_at=draft.now)


def join(draft: Draft, player: str, code: str, luck: Random) -> None:
    if not is_its_code(draft.state, code):
        raise refusal("wrong_code")
    require_welcome(draft.state, player)
    enrol(draft, [player], luck)
    if player not in draft.state.owners:
        draft.set(link_changed=False)


def add_member(draft: Draft, player: str, luck: Random) -> None:
    if not is_member(draft.state, player := player_now(draft.state, player)):
        member = replace(known_as(draft.state, player, luck), is_member=True)
        draft.record(Enrolment(player, member, draft.now))


def known_as(state: State, player: str, luck: Random) -> Known:
    """The lobby's record of a player. A new record has an unused made-up name, as no member."""
    if known := state.known.get(player):
        return known
    everyone = state.known.values()
    if player in state.owners:  # They have been shown with it already.
        picture = made_up_name(state, player).picture
    elif len(everyone) < len(PICTURES):
        picture = free_picture((each.picture for each in everyone), luck)
    else:
        picture = luck.choice(PICTURES)
    emoji, colour = picture.emoji, picture.colour  # Comparing whole pictures takes far longer.
    taken = {e.number for e in everyone if e.picture.emoji == emoji and e.picture.colour == colour}
    number = next(number for number in range(1, len(taken) + 2) if number not in taken)
    return Known(picture, number, is_member=False)


def note_own_game(draft: Draft, listed: str, code: str) -> None:
    """Remember an owner's game, and the name of the list that it is on."""
    if (listed, code) not in draft.state.own_games:
        draft.set(own_games=(*draft.state.own_games, (listed, code))[-MAX_OWN_GAMES:])
