"""What an owner can do. Each edit is for a caller who has been found to be one."""

import re
from random import Random

from msgspec import UNSET
from msgspec.structs import asdict, replace

from shutbox.game import invitations
from shutbox.game.options import require_clock
from shutbox.game.receipts import Receipts
from shutbox.game.text import clean_about, clean_name, clean_title
from shutbox.lobbies.rules import league
from shutbox.lobbies.rules.door import add_member
from shutbox.lobbies.rules.league import League
from shutbox.lobbies.rules.state import Draft, State
from shutbox_protocol.errors import Refusal
from shutbox_protocol.lobbies import Call, LobbyChoices, LobbySettings

MAX_BANS = 500


def claim(name: str, owner: str, maker: str, choices: LobbyChoices, now: int) -> Draft:
    state = State(
        name=name,
        settings=_with_choices(LobbySettings(title=name), choices),
        owners=(owner,),
        maker=maker,
        claimed_at=now,
        used_at=now,
        league=League(receipts=Receipts(horizon=now)),
    )
    return Draft(state, now)


def require_owner(state: State, player: str) -> None:
    if player not in state.owners:
        raise Refusal("not_allowed", "Only an owner of this lobby can do that.")


def configure(draft: Draft, choices: LobbyChoices) -> None:
    draft.set(settings=_with_choices(draft.state.settings, choices))


def invite(draft: Draft, key: str) -> None:
    draft.set(invitations=invitations.with_invitation(draft.state.invitations, key, draft.now))


def accept(draft: Draft, player: str, key: str) -> None:
    """For anyone with a key. An owner who opens the link again doesn't use it up."""
    state = draft.state
    if player not in state.owners:
        left = invitations.accepted(state.invitations, key, draft.now, len(state.owners))
        draft.set(invitations=left, owners=(*state.owners, player))
        unban(draft, player)


def remove_owner(draft: Draft, player: str) -> None:
    if draft.state.owners == (player,):
        raise Refusal("not_allowed", "A lobby needs an owner. Give the lobby up instead.")
    if player in draft.state.owners:
        # Their unused links go too, or they could let themselves back in.
        owners = tuple(owner for owner in draft.state.owners if owner != player)
        draft.set(owners=owners, invitations=())


def ban(draft: Draft, player: str, name: str) -> None:
    state = draft.state
    if _checked(player) in state.owners:
        raise Refusal("not_allowed", "An owner can't be banned.")
    if player not in state.bans:
        if len(state.bans) >= MAX_BANS:
            raise Refusal("not_allowed", f"A lobby can have {MAX_BANS} bans. Undo one, or lock it.")
        draft.set(bans=state.bans | {player: clean_name(name) if name.strip() else ""})


def unban(draft: Draft, player: str) -> None:
    draft.set(bans={each: name for each, name in draft.state.bans.items() if each != player})


def rename(draft: Draft, player: str, luck: Random) -> None:
    add_member(draft, _checked(player), luck)
    members = draft.state.members
    draft.set(members=members | {player: replace(members[player], is_renamed=True)})


def call(draft: Draft, code: str) -> None:
    draft.set(call=Call(code, draft.now))


def strike(draft: Draft, code: str, ended_at: int | None) -> None:
    """Take a game out of the league. `ended_at` is None unless it is stored, and this lobby's."""
    standing = draft.state.league
    if league.has_result(standing, code):
        draft.set(league=league.without_result(standing, code))
    elif ended_at is None:
        raise Refusal("not_found", "This lobby has no game or recent result with that code.")
    elif standing.receipts.is_news(code, ended_at, draft.now):
        # Its result has yet to arrive, and will now be taken for a repeat.
        draft.set(league=league.having_seen(standing, code, ended_at))
    elif standing.results and 0 < ended_at < standing.results[0][1].ended_at:
        raise Refusal("wrong_phase", "That game is older than the results that can be struck.")


def merge(draft: Draft, player: str, into: str) -> None:
    draft.set(league=league.with_merge(draft.state.league, player, into))


def begin_season(draft: Draft, number: int | None) -> None:
    season = draft.state.league.season
    if number is None or number == season + 1:
        draft.set(league=league.with_new_season(draft.state.league))
    elif number != season:
        raise Refusal("stale", f"This is season {season}.")


def _with_choices(settings: LobbySettings, choices: LobbyChoices) -> LobbySettings:
    chosen = {name: value for name, value in asdict(choices).items() if value is not UNSET}
    if choices.title is not UNSET and choices.title != settings.title:
        chosen["title"] = clean_title(choices.title)
    if choices.about is not UNSET:
        chosen["about"] = clean_about(choices.about)
    if choices.rules is not UNSET:
        chosen["rules"] = choices.rules.applied_to(settings.rules)
    settings = replace(settings, **chosen)
    require_clock(settings.turn_seconds)
    return settings


def _checked(player: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{32}", player):
        raise Refusal("bad_message", '"player" must be a person\'s, as a seat shows it.')
    return player
