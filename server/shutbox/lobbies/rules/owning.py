"""What an owner can do. The caller has been checked before any of these edits runs."""

import re
from collections.abc import Mapping
from random import Random
from typing import Any

from msgspec import UNSET, UnsetType
from msgspec.structs import asdict, replace

from shutbox.lobbies.rules import identities, invitations, league, lessons, undoing
from shutbox.lobbies.rules.deeds import Merged, Renamed, SeasonBegun, Struck
from shutbox.lobbies.rules.door import add_member, known_as, refusal
from shutbox.lobbies.rules.keeping_out import NO_NAME, without_entry
from shutbox.lobbies.rules.league import League
from shutbox.lobbies.rules.standings import league_names
from shutbox.lobbies.rules.state import (
    Draft,
    Enrolment,
    State,
    chosen_scoring,
    is_member,
    is_owner,
    made_up_name,
    player_now,
)
from shutbox.locales import require_language
from shutbox.names.made_up_names import PICTURES, name_of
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
        league=League(scoring=chosen_scoring(settings), receipts=Receipts(horizon=now)),
        rulings=int(settings.names == "made_up"),
    )
    return Draft(state, now)


def require_owner(state: State, player: str) -> None:
    if not is_owner(state, player):
        raise Refusal("not_allowed", "Only an owner of this lobby can do that.")


def configure(draft: Draft, choices: LobbyChoices) -> None:
    old, new = draft.state.settings, _with_choices(draft.state.settings, choices)
    is_for_games = (old.names, old.language) != (new.names, new.language)
    standing = draft.state.league
    if not standing.rows:  # A season that has a result keeps the way that it began with.
        standing = replace(standing, scoring=chosen_scoring(new))
    (draft.rule if is_for_games else draft.set)(settings=new, league=standing)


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


def hand_over(draft: Draft, player: str) -> None:
    """An admin's key makes its taker the founder. If need be, the latest owner makes way."""
    player = player_now(draft.state, player)
    others = (owner for owner in draft.state.owners if owner != player)
    draft.set(owners=(player, *others)[: invitations.MAX_SHARERS], invitations=())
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
    """Forget all about someone, but for a ban. `past` is for `league_people.without_player`."""
    if (player := _meant_by(draft, player)) in draft.state.owners:
        raise Refusal("not_allowed", "An owner can't be removed while they are one.")
    identities.forget(draft, player, past)


def rename(draft: Draft, player: str, luck: Random, seated_as: str = "") -> None:
    """Give a player a made-up name. This doesn't make them a member.

    `seated_as` is their name at a game in play, which an undoing gives back.
    """
    known = known_as(draft.state, player := _meant_by(draft, player), luck)
    if not known.is_renamed:
        if sum(each.is_renamed for each in draft.state.known.values()) >= MAX_RENAMED:
            message = f"A lobby can replace {MAX_RENAMED} names. Use made-up names for everyone."
            raise Refusal("not_allowed", message)
        draft.record(Enrolment(player, replace(known, is_renamed=True), draft.now))
        state = draft.state
        deed = Renamed(player, _typed_name(state, player, seated_as), state.allowed.get(player))
        allowed = without_entry(state.allowed, player)
        undoing.note(draft, deed, allowed=allowed, rulings=state.rulings + 1)


def _typed_name(state: State, player: str, seated_as: str) -> str:
    """A party may have given them any animal's name, and that is not one to give back."""
    animals = {name_of(picture, state.settings.language) for picture in PICTURES}
    not_typed = {"", NO_NAME, made_up_name(state, player).name, *animals}
    names = (seated_as, league_names(state).get(player, ""), state.bans.get(player, ""))
    return next((name for name in names if name not in not_typed), "")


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
    if result := league.result_with(standing, code):
        deed = Struck(result, standing.season, standing.scoring)
        undoing.note(draft, deed, league=league.without_result(standing, code))
    elif ended_at is None:
        raise Refusal("not_found", "This lobby has no game or recent result with that code.")
    elif standing.receipts.is_news(code, ended_at, draft.now):
        # Its result has yet to arrive, and will now be taken for a repeat.
        draft.set(league=league.having_seen(standing, code, ended_at))
    elif standing.results and 0 < ended_at < standing.results[0][1].ended_at:
        raise Refusal("wrong_phase", "That game is older than the results that can be struck.")


def merge(draft: Draft, player: str, into: str) -> None:
    player, into = player_now(draft.state, player), player_now(draft.state, into)
    if (merged := league.with_merge(draft.state.league, player, into)) is not draft.state.league:
        undoing.note(draft, Merged(player, into), league=merged)


def begin_season(draft: Draft, number: int | None) -> None:
    season = draft.state.league.season
    if number is None or number == season + 1:
        begun = league.with_new_season(draft.state.league, chosen_scoring(draft.state.settings))
        undoing.note(draft, SeasonBegun(season + 1), league=begun)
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
