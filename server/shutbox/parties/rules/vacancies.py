"""Where a newcomer sits, and who makes way when a listed party is full of people who have gone."""

from collections.abc import Collection, Mapping

from shutbox.parties.rules.state import State, hosts_of, seated, size_of
from shutbox_protocol.parties.party import MAX_PLAYERS

# A seat never moves, so after the start those of removed players are not used again.
MAX_SEATS = 2 * MAX_PLAYERS
OFFLINE_GRACE_SECONDS = 20


def seat_for_newcomer(state: State) -> int | None:
    """A free seat, or else one whose player must make way."""
    party, players = state.party, state.party.players
    if not _is_full(state):
        return players.index(None) if party.phase == "waiting" and None in players else len(players)
    if not party.lobby:
        return None
    offline, is_playing = set(state.hidden.offline), party.phase == "playing"
    gone = (
        seat
        for seat, player in seated(party)
        if (player.player in offline or (is_playing and player.away)) and _has_no_stake(state, seat)
    )
    return next(gone, None)


def long_offline(
    state: State, online: Collection[str], offline_seconds: Mapping[str, float]
) -> tuple[str, ...]:
    """What `Hidden.offline` should be. They keep their seats until somebody needs one."""
    party = state.party
    if not party.lobby or party.phase == "finished" or not _is_full(state):
        return ()
    # Another instance may have been counting for longer than this one.
    known = set(state.hidden.offline).difference(online)
    return tuple(
        each.player
        for seat, each in seated(party)
        if (each.player in known or offline_seconds.get(each.player, 0) >= OFFLINE_GRACE_SECONDS)
        and _has_no_stake(state, seat)
    )


def _is_full(state: State) -> bool:
    party = state.party
    return size_of(party) >= MAX_PLAYERS or len(party.players) >= MAX_SEATS


def _has_no_stake(state: State, seat: int) -> bool:
    """Whether its player is a guest who has made no move."""
    player = state.party.players[seat]
    has_moved = state.hidden.tallies[seat].has_moved or seat in state.pending.answers
    return not (has_moved or (player and player.player in hosts_of(state.party)))
