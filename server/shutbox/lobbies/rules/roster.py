"""The people whom a lobby makes, and clearing it of everyone for a new year."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from msgspec import UNSET
from msgspec.structs import replace

from shutbox.lobbies.rules.league import League
from shutbox.lobbies.rules.state import Draft, Known, OnRoster, State, chosen_scoring, within_limit
from shutbox.lobbies.rules.term_news import TermOver
from shutbox.names.made_up_names import free_pictures
from shutbox.names.text import clean_label, clean_name, numbered
from shutbox.people.rules.news import Dismissal
from shutbox.receipts import Receipts
from shutbox_protocol.errors import Refusal
from shutbox_protocol.rosters import MAX_ROSTER, RosterChoices


def require_room_for(state: State, count: int) -> None:
    if not count:
        raise Refusal("bad_message", '"labels" must have a label for each person, even if empty.')
    if (size := len(state.roster) + count) > MAX_ROSTER:
        message = f"A roster can have {MAX_ROSTER} people, and that would make {size}."
        raise Refusal("not_allowed", message, "roster_full")


def entry_for(state: State, label: str, name: str, others: Mapping[str, OnRoster]) -> OnRoster:
    """`others` are being added with them. A name that anyone on the roster has gets a number."""
    if not name.strip():
        return OnRoster(clean_label(label))
    taken = [it.name for it in (*state.roster.values(), *others.values()) if it.name]
    return OnRoster(clean_label(label), numbered(clean_name(name), taken))


def add(draft: Draft, entries: Mapping[str, OnRoster], luck: Random) -> None:
    """Each gets the least used picture, so a class of up to 36 has no animal twice."""
    require_room_for(draft.state, len(entries))
    known = dict(draft.state.known)
    in_order = sorted(known.values(), key=lambda each: each.number)
    numbers = Counter({each.picture: each.number for each in in_order})
    pictures = free_pictures((each.picture for each in known.values()), luck)
    for player, picture in zip(entries, pictures, strict=False):
        numbers[picture] += 1
        known[player] = Known(picture, numbers[picture])
    added = {player: replace(it, added_at=draft.now) for player, it in entries.items()}
    draft.set(roster=draft.state.roster | added)
    draft.rule(known=within_limit(draft.state, known))


def require_on_roster(state: State, player: str) -> OnRoster:
    if player not in state.roster:
        raise Refusal("not_allowed", "This lobby's roster did not make that person.", "no_roster")
    return state.roster[player]


def change(draft: Draft, player: str, choices: RosterChoices) -> None:
    state, old = draft.state, require_on_roster(draft.state, player)
    others = replace(state, roster=state.roster | {player: OnRoster("")})
    label = old.label if choices.label is UNSET else choices.label
    new = entry_for(others, label, old.name if choices.name is UNSET else choices.name, {})
    new = replace(new, added_at=old.added_at)
    (draft.set if new.name == old.name else draft.rule)(roster=state.roster | {player: new})


def clear(draft: Draft) -> None:
    """Erase every member who is no owner, the league and the term. Settings and bans stay."""
    state = draft.state
    draft.tell_people(state.roster, Dismissal())
    draft.tell_term(TermOver())
    bans = {player: name for player, name in state.bans.items() if player not in state.roster}
    draft.rule(
        known={player: it for player, it in state.known.items() if player in state.owners},
        bans=bans,
        joined_to={
            old: new for old, new in state.joined_to.items() if new in bans or new in state.owners
        },
        roster={},
        allowed={},
        lesson=None,
        pads={},
        challenges=(),
        call=None,
        league=League(scoring=chosen_scoring(state.settings), receipts=Receipts(horizon=draft.now)),
        undoable=(),
        cleared_at=max(draft.now, state.claimed_at + 1, state.cleared_at + 1),
    )
    draft.set(erased_in=draft.state.revision)
