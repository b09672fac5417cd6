"""Who may join a party, where they sit, under what name, and who is away."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from shutbox.lobbies.rules.keeping_out import require_not_kept_out
from shutbox.names.made_up_names import PICTURES, free_picture, free_pictures, name_of
from shutbox.names.text import clean_name, numbered
from shutbox.parties.rules import masks, standings, steps
from shutbox.parties.rules.state import (
    Draft,
    Hidden,
    Sitter,
    State,
    Tally,
    has_moved,
    head_count,
    hosts_of,
    is_go,
    player_in,
    seat_of,
    seated,
    sitter_of,
    sitters,
    with_name,
)
from shutbox_protocol.errors import Refusal
from shutbox_protocol.events import CameBack, Left, Reason, WentAway
from shutbox_protocol.parties.events import Joined
from shutbox_protocol.parties.party import MAX_PLAYERS, Party, PartyPlayer, Picture

MAX_RENAMED = 1000
# A seat never moves, so after the start those of removed players are not used again.
MAX_SEATS = 2 * MAX_PLAYERS
OFFLINE_GRACE_SECONDS = 20


def sit(draft: Draft, player: str, name: str, entropy: str, wanted: Picture | None) -> None:
    party, seat = draft.party, seat_of(draft.party, player)
    require_not_kept_out(player, draft.hidden.barred, draft.hidden.removed, "party")
    if seat is None:
        join(draft, player, name, entropy, wanted)
        return
    old, tally = player_in(party, seat), draft.hidden.tallies[seat]
    if party.phase == "waiting":
        name = old.name if old.picture else distinct(party, player, clean_name(name))
        if ((new := replace(old, away=False, name=name)), entropy) != (old, tally.entropy):
            put_in_seat(draft, seat, new, Tally(entropy))
    elif party.phase == "playing" and old.away:
        draft.set_seat(seat, replace(old, away=False), replace(tally, misses=0))
        draft.announce(CameBack(seat))
        steps.update_waiting(draft)


def join(draft: Draft, player: str, name: str, entropy: str, wanted: Picture | None = None) -> None:
    party = draft.party
    if is_go(party):
        what = "the daily box" if party.daily else "a challenge"
        raise Refusal("not_allowed", f"This is someone else's go at {what}. Play your own.")
    require_not_locked_out(draft, player)
    if is_too_late(party):
        raise Refusal("wrong_phase", "It is too late to join this party. You can watch.")
    if (seat := seat_for_newcomer(draft.state)) is None:
        raise Refusal("table_full", f"This party has its {MAX_PLAYERS} players. You can watch.")
    if seat < len(party.players) and party.players[seat]:
        _lose_seat(draft, seat)  # Their name is then free.
    seat_newcomer(draft, seat, named(draft, player, name, wanted), Tally(entropy))


def named(draft: Draft, player: str, typed: str, wanted: Picture | None) -> PartyPlayer:
    """A newcomer, under a name that nobody else here has."""
    if not must_be_made_up(draft, player):
        return newcomer(player, distinct(draft.party, player, clean_name(typed)), None)
    if wanted and wanted in PICTURES and wanted not in _pictures(draft):
        return newcomer(player, name_of(wanted, draft.party.language), wanted)
    return newcomer(player, *_made_up_name(draft))


def require_not_locked_out(draft: Draft, player: str) -> None:
    if is_locked_out(draft.party, draft.hidden, player):
        raise Refusal("not_allowed", "This party is locked. Ask the host to let you in.", "locked")


def is_locked_out(party: Party, hidden: Hidden, player: str | None) -> bool:
    """A lock doesn't stop the hosts, or those who had a seat and lost it."""
    return party.locked and player not in hosts_of(party) and player not in hidden.readmitted


def is_too_late(party: Party) -> bool:
    return party.phase == "finished" or party.round == party.rules.rounds


def is_full(party: Party) -> bool:
    return head_count(party) >= MAX_PLAYERS or len(party.players) >= MAX_SEATS


def seat_for_newcomer(state: State) -> int | None:
    """A free seat. At a full party in a lobby, the seat of someone who went without playing."""
    party, players = state.party, state.party.players
    if not is_full(party):
        return players.index(None) if party.phase == "waiting" and None in players else len(players)
    if not party.lobby:
        return None
    offline, is_playing = set(state.hidden.offline), party.phase == "playing"
    gone = (
        seat
        for seat, player in seated(party)
        if (player.player in offline or (is_playing and player.away))
        and _can_be_replaced(state, seat)
    )
    return next(gone, None)


def long_offline(
    state: State, online: Collection[str], offline_seconds: Mapping[str, float]
) -> tuple[str, ...]:
    """The players who would lose their seats to newcomers, which is `Hidden.offline`."""
    party = state.party
    if not party.lobby or party.phase == "finished" or not is_full(party):
        return ()
    # Another instance may have been counting for longer than this one.
    known = set(state.hidden.offline).difference(online)
    return tuple(
        each.player
        for seat, each in seated(party)
        if (each.player in known or offline_seconds.get(each.player, 0) >= OFFLINE_GRACE_SECONDS)
        and _can_be_replaced(state, seat)
    )


def newcomer(player: str, name: str, picture: Picture | None, *, away: bool = False) -> PartyPlayer:
    return PartyPlayer(
        player=player,
        name=name,
        picture=picture,
        away=away,
        scores=(),
        total=0,
        shuts=0,
        place=1,
        status="in",
        open=(),
        dice=None,
        score=None,
    )


def seat_newcomer(draft: Draft, seat: int, player: PartyPlayer, tally: Tally) -> None:
    """Anyone in that seat loses it. The newcomer gets the worst score of each missed round."""
    if seat < len(draft.party.players) and draft.party.players[seat]:
        _lose_seat(draft, seat)
    if not player.picture and must_be_made_up(draft, player.player):
        player = with_name(player, player.player, *_made_up_name(draft))
    elif not player.picture:
        player = replace(player, name=distinct(draft.party, player.player, player.name))
    if draft.party.phase == "waiting":
        put_in_seat(draft, seat, player, tally)
        return
    put_in_seat(draft, seat, *standings.caught_up(player, tally, draft.hidden.worsts))
    if draft.hidden.worsts:
        standings.rank(draft)
    steps.update_waiting(draft)


def put_in_seat(draft: Draft, seat: int, player: PartyPlayer, tally: Tally | None = None) -> None:
    draft.set_seat(seat, player, tally)
    for each in (player, player.partner):
        if each and not each.picture:
            masks.store_mask(draft, each.name)
    draft.announce(Joined(seat, player.player))


def set_name(draft: Draft, seat: int, player: str, name: str, picture: Picture | None) -> None:
    old = player_in(draft.party, seat)
    if (new := with_name(old, player, name, picture)) != old:
        put_in_seat(draft, seat, new)


def leave(draft: Draft, seat: int, reason: Reason = "left") -> None:
    player = player_in(draft.party, seat)
    if draft.party.phase == "waiting":
        vacate(draft, seat, reason)
    elif draft.party.phase == "playing" and not player.away:
        draft.set_seat(seat, replace(player, away=True))
        draft.announce(WentAway(seat, reason))
        steps.update_waiting(draft)


def rename(draft: Draft, seat: int, expected: str | None) -> None:
    player = target(draft.party, seat, expected)
    if player and not player.picture and player.player not in draft.hidden.barred:
        draft.hide(renamed=(*draft.hidden.renamed, player.player)[-MAX_RENAMED:])
        set_name(draft, seat, player.player, *_made_up_name(draft))


def name_again(draft: Draft) -> None:
    """Bring every name into line, after the party's `names` or `language` has changed."""
    players = dict(seated(draft.party))
    unused = free_pictures(_pictures(draft), draft.given.luck)
    for seat, each in sitters(draft.party):
        picture = (each.picture or next(unused)) if must_be_made_up(draft, each.player) else None
        name = name_of(picture, draft.party.language) if picture else each.name
        players[seat] = with_name(players[seat], each.player, name, picture)
    draft.show(players=tuple(map(players.get, range(len(draft.party.players)))))


def start(draft: Draft) -> None:
    if all(player.away for _, player in seated(draft.party)):
        raise Refusal("not_allowed", "Someone must join before the party can start.")
    for seat, player in seated(draft.party):
        if player.away:
            _lose_seat(draft, seat)
    steps.begin(draft)


def vacate(draft: Draft, seat: int, reason: Reason) -> None:
    draft.set_seat(seat, None, Tally())
    draft.forget_chooser(seat)
    draft.announce(Left(seat, reason))


def readmit(draft: Draft, player: str) -> None:
    """Let them join again, even if the party is locked by then."""
    if player not in draft.hidden.readmitted:
        draft.hide(readmitted=(*draft.hidden.readmitted, player)[-MAX_PLAYERS:])


def target(party: Party, seat: int, expected: str | None) -> Sitter | None:
    """The person whom a host's command is about. It is refused if the seat has changed hands."""
    if expected is None:
        return party.players[seat] if seat < len(party.players) else None
    if seat_of(party, expected) != seat:
        raise Refusal("stale", "That player is no longer in that seat.")
    return sitter_of(party, expected)


def _can_be_replaced(state: State, seat: int) -> bool:
    """Whether the seat has no host in it, and has made no move."""
    player, hosts = player_in(state.party, seat), hosts_of(state.party)
    has_host = any(each and each.player in hosts for each in (player, player.partner))
    return not (has_moved(state, seat) or has_host)


def _lose_seat(draft: Draft, seat: int) -> None:
    lost = player_in(draft.party, seat)
    readmit(draft, lost.player)
    if lost.partner:
        readmit(draft, lost.partner.player)
    draft.hide(offline=tuple(other for other in draft.hidden.offline if other != lost.player))
    vacate(draft, seat, "offline")


def distinct(party: Party, player: str, name: str) -> str:
    return numbered(name, [each.name for _, each in sitters(party) if each.player != player])


def must_be_made_up(draft: Draft, player: str) -> bool:
    return draft.party.names == "made_up" or player in draft.hidden.renamed


def _made_up_name(draft: Draft) -> tuple[str, Picture]:
    picture = free_picture(_pictures(draft), draft.given.luck)
    return name_of(picture, draft.party.language), picture


def _pictures(draft: Draft) -> list[Picture]:
    """The pictures that are in use, or kept for someone who may be let back."""
    removed = (kept.player for kept in draft.hidden.removed_seats.values())
    here = (each for _, each in sitters(draft.party))
    return [each.picture for each in (*here, *removed) if each.picture]
