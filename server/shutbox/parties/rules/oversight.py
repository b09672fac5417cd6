"""A party as its lobby deals with it: its result, and what an owner can do to it."""

from msgspec.structs import replace

from shutbox.lobbies.rules.invitations import MAX_SHARERS
from shutbox.lobbies.rules.keeping_out import MAX_BARRED, NO_NAME, with_entry, without_entry
from shutbox.lobbies.rules.lessons import LessonOver
from shutbox.lobbies.rules.results import Earner, Result, finishers
from shutbox.lobbies.rules.state import State as HostedLobby
from shutbox.lobbies.rules.state import is_owner, is_pupil, term_of
from shutbox.parties.rules import pairs, removal, seating, steps
from shutbox.parties.rules.state import (
    Draft,
    State,
    has_places,
    hosts_of,
    player_in,
    seat_of,
    seated,
    sitter_of,
    sitters,
)
from shutbox.progress.rules.sums import Attendance, GameSums, Score
from shutbox_protocol.events import Configured
from shutbox_protocol.parties.party import MAX_PLAYERS, Picture
from shutbox_protocol.table import KeptOut


def result_of(state: State) -> Result:
    party, hidden, earners, made_up = state.party, state.hidden, [], []
    for seat, sitter in sitters(party):
        if hidden.tallies[seat].has_moved:
            kept = hidden.removed_seats.get(sitter.player)  # if they were barred after the end
            each, known_as = player_in(party, seat), kept.player if kept else sitter
            outcome = ((-each.place,), each.place == 1, each.total, each.tie_break_ms)
            earners.append(Earner(sitter.player, known_as.name, *outcome))
            if known_as.picture:
                made_up.append(sitter.player)
    # A pair is one mover, since it takes two seats to make a game.
    moved = (each.player for seat, each in seated(party) if hidden.tallies[seat].has_moved)
    movers = {*hidden.removed_movers, *moved}
    players = finishers(earners, len(movers)) if len(movers) > 1 else ()
    idle = sum(not hidden.tallies[seat].has_moved for seat in party.winners)
    result = Result(
        party.code, "party", party.title, hidden.ended_at, players, tuple(made_up), (), idle
    )
    return replace(result, made_at=hidden.made_at, begun_by=tuple(hosts_of(party)))


def sums_of(state: State, term: str) -> GameSums:
    """What a finished party adds to its lobby's progress."""
    party, hidden, is_ranked = state.party, state.hidden, has_places(state.party)
    by_seat = {
        seat: Score(each.total, each.shuts, each.place if is_ranked else None)
        for seat, each in seated(party)
    }
    scores = {each.player: by_seat[seat] for seat, each in sitters(party)}
    rows = {
        player: Attendance(log.sums(), scores.get(player))
        for player, log in hidden.logs.items()
        if log.answers and player not in hidden.barred
    }
    times = (hidden.made_at, hidden.finished_at)
    return GameSums(term, party.code, party.title, *times, hidden.is_lesson, rows)


def follow_lobby(draft: Draft, hosted: HostedLobby) -> None:
    if draft.party.phase != "finished":
        is_lesson = any(is_owner(hosted, host) for host in hosts_of(draft.party))
        if draft.hidden.term not in (None, term_of(hosted)):  # A later term inherits nothing.
            draft.hide(logs={})
        if (draft.hidden.term, draft.hidden.is_lesson) != (term_of(hosted), is_lesson):
            draft.hide(term=term_of(hosted), is_lesson=is_lesson)
        is_unknown = hosted.roster and not draft.hidden.has_pupils
        if is_unknown and any(is_pupil(hosted, it.player) for _, it in sitters(draft.party)):
            draft.hide(has_pupils=True)


def named(state: State) -> set[str]:
    """Everyone whom the party names, or whom its lobby keeps out."""
    players = (each.player for _, each in sitters(state.party))
    return {*players, *state.hidden.removed_seats, *state.hidden.barred}


def stop(draft: Draft) -> None:
    if draft.party.phase != "finished":
        steps.finish(draft, has_winners=False)


def end_with_lesson(draft: Draft, news: LessonOver) -> None:
    """As if its host had ended it, so its answers and whole rounds count."""
    is_its = draft.party.lobby == news.lobby and draft.hidden.made_at <= news.at
    if is_its and draft.party.phase == "playing":
        steps.finish(draft)


def add_host(draft: Draft, player: str) -> None:
    cohosts = draft.party.cohosts
    if player not in hosts_of(draft.party) and len(cohosts) < MAX_SHARERS:
        draft.show(cohosts=(*cohosts, player))


def unlist(draft: Draft) -> None:
    draft.set_options(replace(draft.party, lobby=None))
    draft.hide(term=None)
    draft.announce(Configured())


def expel(draft: Draft, player: str) -> None:
    """Make a player leave. If they are the host, the party stops."""
    removal.dismiss_cohost(draft, player)
    if draft.party.host == player:
        stop(draft)
    elif (seat := seat_of(draft.party, player)) is not None:
        if draft.party.phase == "finished" or not pairs.part(draft, player):
            seating.leave(draft, seat, "removed")
        steps.advance(draft)


def bar(draft: Draft, player: str, reason: KeptOut) -> None:
    """Keep a player out. A finished party drops only their name, to agree with the league."""
    party, hidden = draft.party, draft.hidden
    draft.hide(barred=with_entry(hidden.barred, player, reason, most=MAX_BARRED))
    removal.dismiss_cohost(draft, player)
    is_news = player not in hidden.barred and player not in hidden.removed_seats
    seat, sitter = seat_of(party, player), sitter_of(party, player)
    if is_news and sitter and seat is not None:
        removal.keep_seat(draft, seat, sitter)
        if party.phase == "finished":
            seating.set_name(draft, seat, player, NO_NAME, None)
        else:
            removal.remove(draft, seat, player)
            if party.host != player:
                steps.advance(draft)
    if party.host == player:
        stop(draft)
    if reason == "removed":  # Their lobby has erased them.
        draft.hide(logs=without_entry(draft.hidden.logs, player))


def unbar(draft: Draft, player: str) -> None:
    hidden = draft.hidden
    if player not in hidden.barred:
        return
    draft.hide(barred=without_entry(hidden.barred, player))
    kept, seat = hidden.removed_seats.get(player), seat_of(draft.party, player)
    if player not in hidden.removed:
        removal.restore(draft, player)
    if kept and seat is not None:
        rename(draft, player, kept.player.name, kept.player.picture)


def rename(draft: Draft, player: str, name: str, picture: Picture | None) -> None:
    removed_seats = draft.hidden.removed_seats
    if kept := removed_seats.get(player):
        kept = replace(kept, player=replace(kept.player, name=name, picture=picture))
        draft.hide(removed_seats=removed_seats | {player: kept})
    elif (seat := seat_of(draft.party, player)) is not None:
        seating.set_name(draft, seat, player, name, picture)


def restore_name(draft: Draft, player: str, given: str, typed: str) -> None:
    kept = draft.hidden.removed_seats.get(player)
    shown = kept.player if kept else sitter_of(draft.party, player)
    if shown and shown.name == given and not seating.must_be_made_up(draft, player):
        rename(draft, player, seating.distinct(draft.party, player, typed), None)


def allow(draft: Draft, player: str, name: str | None) -> None:
    allowed = draft.hidden.allowed_by_lobby
    if name is None and player in allowed:
        draft.hide(allowed_by_lobby=without_entry(allowed, player))
    elif name and allowed.get(player) != name and seat_of(draft.party, player) is not None:
        draft.hide(allowed_by_lobby=with_entry(allowed, player, name, most=MAX_PLAYERS))
