"""What an owner can do. The caller has been checked before any of these edits runs."""

import re
from collections.abc import Mapping
from random import Random
from typing import Any

from msgspec import UNSET, UnsetType
from msgspec.structs import asdict, replace

from shutbox.lobbies.rules import identities, invitations, league, lessons
from shutbox.lobbies.rules.door import add_member, known_as, refusal
from shutbox.lobbies.rules.keeping_out import without_entry
from shutbox.lobbies.rules.league import League
from shutbox.lobbies.rules.state import Draft, Enrolment, State, is_member, is_owner, player_now
from shutbox.locales import require_language
from shutbox.names.text import clean_about, clean_name, clean_title
from shutbox.receipts import Receipts
from shutbox_protocol.errors import Refusal
from shutbox_protocol.lobbies import Call, LobbyChoices, LobbySettings, Purpose
from shutbox_protocol.options import require_clock

MAX_BANS = 500
MAX_RENAMED = 500
MAX_ALLOWED = 200

PRESETS: dict[Purpose, dict[str, Any]] = {
    "class": {"names": "made_up", "turn_seconds": 0, "spoken": True},
    "club": {},
    "family": {"turn_seconds": 0},
}
"""The settings that a lobby begins with, if its claim says whom it is for."""


def claim(name: str, owner: str, maker: str, choices: LobbyChoices, now: int) -> Draft:
    purpose = choices.purpose or ("class" if choices.names == "made_up" else "club")
    preset = PRESETS[purpose] if choices.purpose else {}
    settings = _with_choices(LobbySettings(title=name, purpose=purpose, **preset), choices)
    state = State(
        name=name,
        settings=settings,
        owners=(owner,),
        maker=maker,
        claimed_at=now,
        used_at=now,
        league=League(receipts=Receipts(horizon=now)),
        rulings=int(settings.names == "made_up"),
    )
    return Draft(state, now)


def require_owner(state: State, player: str) -> None:
    if not is_owner(state, player):
        raise Refusal("not_allowed", "Only an owner of this lobby can do that.")


def configure(draft: Draft, choices: LobbyChoices) -> None:
    old, new = draft.state.settings, _with_choices(draft.state.settings, choices)
    is_for_games = (old.names, old.language) != (new.names, new.language)
    (draft.rule if is_for_games else draft.set)(settings=new)


def change_code(draft: Draft, code: str, kept_until: int) -> None:
    draft.set(code=code, code_kept_until=kept_until, link_changed=False)


def invite(draft: Draft, key: str, by: str) -> None:
    draft.set(invitations=invitations.with_invitation(draft.state.invitations, key, draft.now, by))


def revoke_invitations(draft: Draft) -> None:
    draft.set(invitations=())


def accept(draft: Draft, player: str, key: str) -> None:
    """Make an owner of whoever has a key. An owner who opens the link doesn't use it up."""
    state, player = draft.state, player_now(draft.state, player)
    if player not in state.owners:
        left = invitations.accepted(state.invitations, key, draft.now, len(state.owners))
        draft.set(invitations=left, owners=(*state.owners, player))
        unban(draft, player)


def remove_owner(draft: Draft, player: str, by: str) -> None:
    player = player_now(draft.state, player)
    if player == draft.state.owners[0] != by:
        raise Refusal("not_allowed", "Nobody else can remove a lobby's founder.", "founder")
    if draft.state.owners == (player,):
        raise Refusal("not_allowed", "A lobby needs an owner. Give the lobby up instead.")
    if player in draft.state.owners:
        # Their unused links go too, or they could let themselves back in.
        owners = tuple(owner for owner in draft.state.owners if owner != player)
        draft.set(owners=owners, invitations=())


def ban(draft: Draft, player: str, name: str) -> None:
    state, player = draft.state, _meant_by(draft, player)
    if player in state.owners:
        raise Refusal("not_allowed", "An owner can't be banned.")
    if player not in state.bans:
        if len(state.bans) >= MAX_BANS:
            raise Refusal("not_allowed", f"A lobby can have {MAX_BANS} bans. Undo one, or lock it.")
        draft.rule(bans=state.bans | {player: clean_name(name) if name.strip() else ""})
    if known := state.known.get(player):
        draft.set(known=state.known | {player: replace(known, is_member=False)})


def unban(draft: Draft, player: str) -> None:
    state, player = draft.state, player_now(draft.state, player)
    draft.rule(bans=without_entry(state.bans, player))
    if player in state.roster:  # They have no link to join by.
        draft.set(known=state.known | {player: replace(state.known[player], is_member=True)})


def admit(draft: Draft, player: str, luck: Random) -> None:
    if _meant_by(draft, player) in draft.state.bans:
        raise refusal("banned")
    if not is_member(draft.state, player):
        add_member(draft, player, luck)
        draft.set(rulings=draft.state.rulings + 1)


def erase(draft: Draft, player: str, past: Mapping[bytes, bytes]) -> None:
    """Forget all about someone, but for a ban. `past` is for `league.without_player`."""
    if (player := _meant_by(draft, player)) in draft.state.owners:
        raise Refusal("not_allowed", "An owner can't be removed while they are one.")
    identities.forget(draft, player, past)


def rename(draft: Draft, player: str, luck: Random) -> None:
    """Give a player a made-up name. This doesn't make them a member."""
    known = known_as(draft.state, player := _meant_by(draft, player), luck)
    if not known.is_renamed:
        if sum(each.is_renamed for each in draft.state.known.values()) >= MAX_RENAMED:
            message = f"A lobby can replace {MAX_RENAMED} names. Use made-up names for everyone."
            raise Refusal("not_allowed", message)
        draft.record(Enrolment(player, replace(known, is_renamed=True), draft.now))
        draft.set(
            allowed=without_entry(draft.state.allowed, player), rulings=draft.state.rulings + 1
        )


def allow(draft: Draft, player: str, name: str) -> None:
    allowed = draft.state.allowed | {_meant_by(draft, player): clean_name(name)}
    if len(allowed) > MAX_ALLOWED:
        raise Refusal("not_allowed", f"A lobby can allow {MAX_ALLOWED} names. Undo one first.")
    draft.rule(allowed=allowed)


def disallow(draft: Draft, player: str) -> None:
    draft.rule(allowed=without_entry(draft.state.allowed, player_now(draft.state, player)))


def call(draft: Draft, code: str, *, unless_since: Call | UnsetType | None = UNSET) -> None:
    """Call everyone to a party. With `unless_since`, only if that is still the latest call."""
    if unless_since is UNSET or unless_since == draft.state.call:
        draft.set(call=Call(code, draft.now))
        lessons.cover_party(draft)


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
    player, into = player_now(draft.state, player), player_now(draft.state, into)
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
    if choices.language is not UNSET:
        require_language(choices.language)
    if choices.about is not UNSET:
        chosen["about"] = clean_about(choices.about)
    if choices.rules is not UNSET:
        chosen["rules"] = choices.rules.applied_to(settings.rules)
    settings = replace(settings, **chosen)
    require_clock(settings.turn_seconds)
    return settings


def is_player(typed: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{32}", typed))


def _meant_by(draft: Draft, player: str) -> str:
    if not is_player(player):
        raise Refusal("bad_message", '"player" must be a person\'s, as a seat shows it.')
    return player_now(draft.state, player)
