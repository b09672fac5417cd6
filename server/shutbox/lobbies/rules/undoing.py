"""The list of what owners can undo, and undoing one of its entries."""

from collections.abc import Callable, Iterator, Mapping
from typing import Unpack

from msgspec.structs import replace

from shutbox.lobbies.rules import league, league_inverses, league_people
from shutbox.lobbies.rules.deeds import Deed, Done, Merged, Renamed, SeasonBegun, Struck
from shutbox.lobbies.rules.league import League
from shutbox.lobbies.rules.standings import league_names
from shutbox.lobbies.rules.state import Draft, Fields, State, by_person, given_name, made_up_name
from shutbox_protocol.errors import Refusal
from shutbox_protocol.lobbies import Undoable

UNDO_DAYS = 7
UNDO_MS = UNDO_DAYS * 86_400_000
MAX_UNDOABLE = 50
MAX_UNDOABLE_SEASONS = 3
MAX_UNDOABLE_PLAYERS = 2000  # in all the struck results and merged rows


def note(draft: Draft, deed: Deed, **fields: Unpack[Fields]) -> None:
    """Change these fields, and keep what it takes to undo that."""
    state = replace(draft.state, **fields)
    state = replace(state, undoable=(*state.undoable, Done(state.revision, draft.now, deed)))
    draft.set(**fields | _still_undoable(state, draft.now))


def find(state: State, id: int, now: int) -> Done | None:
    return next((it for it in state.undoable if it.id == id and now < it.at + UNDO_MS), None)


def undo(draft: Draft, id: int) -> None:
    """Asking again changes nothing."""
    if id in draft.state.undone:
        return
    if not (done := find(draft.state, id, draft.now)):
        raise Refusal("not_found", "That can no longer be undone.")
    others = tuple(each for each in draft.state.undoable if each is not done)
    draft.set(undoable=others, undone=(*draft.state.undone, id)[-MAX_UNDOABLE:])
    match done.deed:
        case Struck() as struck:
            _undo_strike(draft, struck)
        case Merged(player, into):
            if draft.state.league.merged[player] != into:
                raise _blocked_by("the later joining of that row to another", "later_merge")
            draft.set(league=league_inverses.without_merge(draft.state.league, player))
        case Renamed() as renamed:
            _undo_rename(draft, renamed, done.at)
        case SeasonBegun(season):
            _undo_season(draft, season)
    draft.set(**_still_undoable(draft.state, draft.now))


def _undo_strike(draft: Draft, struck: Struck) -> None:
    standing = draft.state.league
    if struck.season != standing.season:
        raise _blocked_by(f"the start of season {standing.season}", "later_season")
    if struck.scoring != standing.scoring:
        if standing.rows:
            raise Refusal("wrong_phase", "That result was scored in another way.", "scoring")
        standing = replace(standing, scoring=struck.scoring)  # The season began with this result.
    draft.set(league=league.with_result_back(standing, struck.result))


def _undo_season(draft: Draft, season: int) -> None:
    def moved_back(deed: Deed) -> Deed:
        is_its = isinstance(deed, Struck) and deed.season == season
        return replace(deed, season=season - 1) if is_its else deed

    if season != (standing := draft.state.league).season:
        raise _blocked_by(f"the start of season {standing.season}", "later_season")
    _rewrite(draft, league_inverses.without_new_season(standing), moved_back)


def _undo_rename(draft: Draft, renamed: Renamed, since: int) -> None:
    state, player = draft.state, renamed.player
    draft.rule(
        known=state.known | {player: replace(state.known[player], is_renamed=False)},
        allowed=state.allowed | ({player: renamed.allowed} if renamed.allowed else {}),
    )
    if not renamed.typed:
        return
    # Games since then have brought the made-up name into the league.
    old, new = {player: made_up_name(state, player).name}, {player: renamed.typed}
    results, seasons = [], set()
    for season, result in state.league.results:
        if result.ended_at >= since and any(old.get(e.player) == e.name for e in result.players):
            results.append((season, league.renamed(result, new)))
            seasons.add(season)
        else:
            results.append((season, result))
    standing = replace(state.league, results=tuple(results))
    draft.set(league=league.with_rows_renamed(standing, seasons, old, new))


def _blocked_by(what: str, reason: str) -> Refusal:
    return Refusal("wrong_phase", f"First undo {what}.", reason)


# The list follows its people


def players_named(state: State) -> Iterator[str]:
    """A merge's and a rename's are known to the rest of the lobby, but these may not be."""
    for done in state.undoable:
        if isinstance(done.deed, Struck):
            yield from (each.player for each in done.deed.result.players)


def follow_join(draft: Draft, before: League, moves: Mapping[str, str]) -> None:
    """The rest of the lobby has just taken in a join, and `before` is its league without that."""

    def moved(deed: Deed) -> Deed:
        match deed:
            case Struck():
                return replace(deed, result=by_person(draft.state, deed.result))
            case Merged(player, into):
                return Merged(moves.get(player, player), moves.get(into, into))
            case Renamed(player):
                return replace(deed, player=moves.get(player, player))
        return deed

    shares = league_inverses.shares_after_join(before, draft.state.league, moves)
    # Merges that lost their share go first, or one could pass for that of the player it has joined.
    draft.set(
        undoable=tuple(
            each
            for each in draft.state.undoable
            if not isinstance(each.deed, Merged) or each.deed.player in shares
        )
    )
    shares = {moves.get(player, player): share for player, share in shares.items()}
    _rewrite(draft, replace(draft.state.league, shares=shares), moved)


def follow_erasure(draft: Draft, before: League, player: str) -> None:
    """The rest of the lobby has just forgotten a player, and `before` is its league with them."""
    without = league_people.erasing_from_results(before, player)

    def scrubbed(deed: Deed) -> Deed:
        if isinstance(deed, Struck):
            return replace(deed, result=without(deed.season, deed.result))
        return deed

    shares = {its: share for its, share in before.shares.items() if player not in share.earners}
    _rewrite(draft, replace(draft.state.league, shares=shares), scrubbed)


def _rewrite(draft: Draft, standing: League, change: Callable[[Deed], Deed]) -> None:
    undoable = tuple(replace(each, deed=change(each.deed)) for each in draft.state.undoable)
    draft.set(
        **_still_undoable(replace(draft.state, league=standing, undoable=undoable), draft.now)
    )


def _still_undoable(state: State, now: int) -> Fields:
    """Drop the entries that are too old, too many or moot, and what the league kept for them."""
    standing, kept, shares = state.league, list[Done](), dict[str, league.Share]()
    seasons = players = 0
    for done in reversed(state.undoable):
        match done.deed:
            case Struck(result, season):
                is_live = bool(result.players) and season >= standing.season - seasons
                players += len(result.players)
            case Merged(player, into):
                is_reached = standing.merged.get(player) == into or into in shares
                is_live = is_reached and player in standing.shares
                players += len(standing.shares[player].earners) if is_live else 0
            case Renamed(player):
                is_live = player in state.known and state.known[player].is_renamed
            case SeasonBegun():
                is_live = seasons < MAX_UNDOABLE_SEASONS
        if len(kept) == MAX_UNDOABLE or players > MAX_UNDOABLE_PLAYERS:
            break
        if is_live and now < done.at + UNDO_MS:
            kept.append(done)
            seasons += isinstance(done.deed, SeasonBegun)
            if isinstance(done.deed, Merged):
                shares[done.deed.player] = standing.shares[done.deed.player]
    standing = league.with_spare_seasons(replace(standing, shares=shares), seasons)
    return {"league": standing, "undoable": tuple(reversed(kept))}


def list_of(state: State, now: int) -> list[Undoable]:
    """A name that was replaced is not in it, since the desk may be on a projector."""
    standing = state.league
    names = standing.joined_names | league_names(state)
    names |= {player: share.name for player, share in standing.shares.items()}

    def name_of(player: str) -> str:
        given = given_name(state, player)
        return given.name if given else names.get(player, "")

    def shown(done: Done) -> Undoable:
        entry = Undoable(done.id, "season", done.at + UNDO_MS)
        match done.deed:
            case Struck(result):
                entry = replace(entry, kind="strike", ended_at=result.ended_at)
                is_challenge = result.kind == "challenge"
                return replace(
                    entry, code=result.code, name=result.title, is_challenge=is_challenge
                )
            case Merged(player, into):
                entry = replace(entry, kind="merge", into=name_of(into))
                return replace(entry, player=player, name=name_of(player))
            case Renamed(player):
                return replace(entry, kind="rename", player=player, name=name_of(player))
            case SeasonBegun(season):
                return replace(entry, season=season)

    return [shown(done) for done in reversed(state.undoable) if now < done.at + UNDO_MS]
