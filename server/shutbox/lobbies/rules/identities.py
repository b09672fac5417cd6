"""What a lobby does when two people are joined into one, and when a person is erased."""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from shutbox.lobbies.rules import league_people, real_boxes, undoing
from shutbox.lobbies.rules.keeping_out import without_entry
from shutbox.lobbies.rules.state import Draft, State, formers_of, player_now
from shutbox.lobbies.rules.term_news import Forget
from shutbox.people.rules.news import Dismissal
from shutbox_protocol.errors import Refusal

T = TypeVar("T")

# Past this the oldest makes way, and is remembered again if they come back to their seat.
MAX_JOINED = 1000


def names_any(state: State, players: Collection[str]) -> bool:
    """Whether the lobby holds anything under one of these very players."""
    inviters = [each.by for each in state.invitations]
    lists = (
        state.known,
        state.owners,
        state.bans,
        state.allowed,
        inviters,
        state.joined_to.values(),
        set(undoing.players_named(state)),
    )
    is_listed = any(each in listed for listed in lists for each in players)
    return is_listed or (bool(players) and league_people.names_any(state.league, players))


def has_missed_join(state: State, players: Sequence[str], comes_as: str) -> bool:
    """`players` are a person's, the present one first. `comes_as` is any of them."""
    unheard_of = [each for each in players[1:] if each not in state.joined_to]
    return names_any(state, players if comes_as in unheard_of else unheard_of)


def join(draft: Draft, player: str, formers: Collection[str]) -> None:
    """All that was the former players' is now `player`'s. Joins may come again, in any order."""
    state, player = draft.state, player_now(draft.state, player)
    moves = {player_now(state, each): player for each in formers}
    moves.pop(player, None)
    if not (moves and names_any(state, [player, *moves])):
        return
    joined_to = {old: moves.get(new, new) for old, new in state.joined_to.items()} | moves
    owners = tuple(dict.fromkeys(moves.get(each, each) for each in state.owners))
    bans, known = _moved(state.bans, moves, player), _moved(state.known, moves, player)
    if player in owners:  # An owner could lift the ban, and a lobby must not lose its last owner.
        bans = without_entry(bans, player)
    if theirs := [state.known[each] for each in (player, *moves) if each in state.known]:
        in_use = max(theirs, key=lambda each: (each.is_renamed, each.is_member))
        is_member = any(each.is_member for each in theirs) and player not in bans
        known[player] = replace(in_use, is_member=is_member)
    draft.rule(
        joined_to=dict([*joined_to.items()][-MAX_JOINED:]),
        owners=owners,
        bans=bans,
        known=known,
        allowed=_moved(state.allowed, moves, player),
        invitations=tuple(replace(it, by=moves.get(it.by, it.by)) for it in state.invitations),
        league=league_people.with_join(state.league, player, moves),
        pads=real_boxes.pads_after(state.pads, moves),
    )
    undoing.follow_join(draft, state.league, moves)


def _moved(entries: Mapping[str, T], formers: Collection[str], player: str) -> dict[str, T]:
    """The one entry has the earliest of their places, and `player`'s value if they have one."""
    moved = {player if each in formers else each: value for each, value in entries.items()}
    return moved | {player: entries[player]} if player in entries else moved


def require_other_owner(state: State, player: str) -> None:
    if state.owners == (player_now(state, player),):
        message = f"You are the last owner of {state.name}. Hand it on or give it up first."
        raise Refusal("wrong_phase", message, "last_owner")


def step_down(draft: Draft, player: str) -> None:
    require_other_owner(draft.state, player)
    player = player_now(draft.state, player)
    draft.set(owners=tuple(each for each in draft.state.owners if each != player))


def reinstate(draft: Draft, player: str, before: State) -> None:
    """Undo `step_down`, unless the lobby has since banned them or been claimed afresh."""
    state, player = draft.state, player_now(before, player)
    if state.claimed_at == before.claimed_at and player not in (*state.owners, *state.bans):
        earlier = before.owners[: before.owners.index(player)]
        place = sum(each in earlier for each in state.owners)
        draft.set(owners=(*state.owners[:place], player, *state.owners[place:]))


def erase(draft: Draft, players: Sequence[str]) -> None:
    """A person has erased themselves. A ban stays, with no name, since they may still have seats.

    A last owner is refused before it comes to this. Should one slip through, their bare `player`
    stays the owner.
    """
    player = player_now(draft.state, players[0])
    if not names_any(draft.state, [player, *players]):
        return
    join(draft, player, players[1:])
    state = draft.state
    draft.set(
        owners=tuple(each for each in state.owners if each != player) or state.owners,
        invitations=tuple(each for each in state.invitations if each.by != player),
        bans=state.bans | {player: ""} if player in state.bans else state.bans,
    )
    forget(draft, player, {})
    if state.held_until and state.owners == (player,) and not state.is_removed:
        draft.set(held_until=min(state.held_until, draft.now))  # Nobody can bring it back.


def forget(draft: Draft, player: str, past: Mapping[bytes, bytes]) -> None:
    """Forget all about someone, but for a ban. `past` is for `league_people.without_player`."""
    state = draft.state
    joined_to = {old: new for old, new in state.joined_to.items() if new != player}
    if player in state.roster:  # They are erased, so they can't come back, and need no ban.
        draft.tell_people([player], Dismissal())
        draft.set(
            roster=without_entry(state.roster, player),
            bans=without_entry(state.bans, player),
            lesson=state.lesson
            and replace(state.lesson, taps=without_entry(state.lesson.taps, player)),
        )
    draft.rule(
        known=without_entry(state.known, player),
        allowed=without_entry(state.allowed, player),
        joined_to=state.joined_to if player in state.bans else joined_to,
        league=league_people.without_player(state.league, player, past),
        pads=real_boxes.pads_after(state.pads, {player: None}),
    )
    undoing.follow_erasure(draft, state.league, player)
    if draft.state != state:
        draft.tell_term(Forget((player, *formers_of(state, player)), draft.now))
        draft.set(erased_in=draft.state.revision)
