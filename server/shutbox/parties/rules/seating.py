"""Who is at a party, under what name, and who is away."""

from msgspec.structs import replace

from shutbox.game.made_up_names import free_picture, name_of
from shutbox.game.text import clean_name
from shutbox.parties.rules import standings, steps
from shutbox.parties.rules.state import Draft, Tally, hosts_of, seat_of, seated
from shutbox_protocol.errors import Refusal
from shutbox_protocol.events import CameBack, Left, Reason, WentAway
from shutbox_protocol.parties.events import Joined
from shutbox_protocol.parties.party import MAX_PLAYERS, PartyPlayer, Picture

# A seat never moves, so after the start those of removed players are not used again.
MAX_SEATS = 2 * MAX_PLAYERS
MAX_REMOVED = 1000


def sit(draft: Draft, player: str, name: str, entropy: str) -> None:
    party, seat = draft.party, seat_of(draft.party, player)
    if player in draft.hidden.removed:
        raise Refusal("not_allowed", "The host removed you from this party. You can still watch.")
    if seat is None:
        join(draft, player, name, entropy)
        return
    old, tally = _player_in(draft, seat), draft.hidden.tallies[seat]
    if party.phase == "waiting":
        new = replace(old, away=False, name=old.name if old.picture else clean_name(name))
        if (new, entropy) != (old, tally.entropy):
            draft.set_seat(seat, new, Tally(entropy))
            draft.announce(Joined(seat, player))
    elif party.phase == "playing" and old.away:
        draft.set_seat(seat, replace(old, away=False), replace(tally, misses=0))
        draft.announce(CameBack(seat))
        steps.await_answers(draft)


def join(draft: Draft, player: str, name: str, entropy: str) -> None:
    party, worsts = draft.party, draft.hidden.worsts
    if party.daily and party.players:
        raise Refusal("not_allowed", "This is someone else's go at the daily box. Play your own.")
    if party.locked and player not in hosts_of(party):
        raise Refusal("not_allowed", "This party is locked. Ask the host to let you in.")
    if party.phase == "finished" or party.round == party.rules.rounds:
        raise Refusal("wrong_phase", "It is too late to join this party. You can watch.")
    players = party.players
    seat = players.index(None) if party.phase == "waiting" and None in players else len(players)
    if sum(1 for _ in seated(party)) >= MAX_PLAYERS or seat >= MAX_SEATS:
        raise Refusal("table_full", f"This party has its {MAX_PLAYERS} players. You can watch.")
    picture = (
        _picture(draft) if party.names == "made_up" or player in draft.hidden.renamed else None
    )
    newcomer = PartyPlayer(
        player=player,
        name=name_of(picture, party.language) if picture else clean_name(name),
        picture=picture,
        away=False,
        scores=tuple(worst.score for worst in worsts),
        total=sum(worst.score for worst in worsts),
        shuts=0,
        place=1,
        status="in" if party.phase == "waiting" else "late",
        open=(),
        dice=None,
        score=None,
    )
    draft.set_seat(seat, newcomer, Tally(entropy, clock_ms=sum(each.clock_ms for each in worsts)))
    draft.announce(Joined(seat, player))
    if worsts:
        standings.rank(draft)


def leave(draft: Draft, seat: int, reason: Reason = "left") -> None:
    player = _player_in(draft, seat)
    if draft.party.phase == "waiting":
        vacate(draft, seat, reason)
    elif draft.party.phase == "playing" and not player.away:
        draft.set_seat(seat, replace(player, away=True))
        draft.announce(WentAway(seat, reason))
        steps.await_answers(draft)


def kick(draft: Draft, seat: int, expected: str | None, by: str) -> None:
    if not (player := _target(draft, seat, expected)):
        return
    vacate(draft, seat, "removed")
    if player.player not in (by, draft.party.host):  # They only lose their seat.
        draft.hide(removed=(*draft.hidden.removed, player.player)[-MAX_REMOVED:])
        dismiss_cohost(draft, player.player)
    if draft.party.phase == "playing":
        standings.rank(draft)
        steps.await_answers(draft)
        if not any(draft.party.players):
            steps.finish(draft)


def dismiss_cohost(draft: Draft, player: str) -> None:
    """Unused links go too, or they could let themselves back in."""
    if player in draft.party.cohosts:
        draft.show(cohosts=tuple(host for host in draft.party.cohosts if host != player))
        draft.hide(invitations=())


def rename(draft: Draft, seat: int, expected: str | None) -> None:
    if (player := _target(draft, seat, expected)) and not player.picture:
        draft.hide(renamed=(*draft.hidden.renamed, player.player)[-MAX_REMOVED:])
        make_up_name(draft, seat)
        draft.announce(Joined(seat, player.player))


def make_up_name(draft: Draft, seat: int) -> None:
    player = _player_in(draft, seat)
    picture = player.picture or _picture(draft)
    name = name_of(picture, draft.party.language)
    draft.set_seat(seat, replace(player, picture=picture, name=name))


def start(draft: Draft) -> None:
    if all(player.away for _, player in seated(draft.party)):
        raise Refusal("not_allowed", "Someone must join before the party can start.")
    for seat, player in seated(draft.party):
        if player.away:
            vacate(draft, seat, "offline")
    steps.begin(draft)


def vacate(draft: Draft, seat: int, reason: Reason) -> None:
    draft.set_seat(seat, None, Tally())
    draft.announce(Left(seat, reason))


def _picture(draft: Draft) -> Picture:
    taken = (player.picture for _, player in seated(draft.party) if player.picture)
    return free_picture(taken, draft.given.luck)


def _target(draft: Draft, seat: int, expected: str | None) -> PartyPlayer | None:
    players = draft.party.players
    player = players[seat] if seat < len(players) else None
    if expected is not None and (player is None or player.player != expected):
        raise Refusal("stale", "That player is no longer in that seat.")
    return player


def _player_in(draft: Draft, seat: int) -> PartyPlayer:
    player = draft.party.players[seat]
    assert player
    return player
