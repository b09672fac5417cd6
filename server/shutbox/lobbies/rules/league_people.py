"""A league once two of its people are joined into one, or one is erased."""

from collections.abc import Callable, Collection, Mapping

from msgspec.structs import replace

from shutbox.lobbies.rules.keeping_out import without_entry
from shutbox.lobbies.rules.league import (
    League,
    Row,
    Rows,
    adding,
    has_row,
    season_without,
    stored_rows,
    stored_seasons,
    together,
    with_rows,
)
from shutbox.lobbies.rules.results import Result
from shutbox_protocol.lobbies import Finisher


def with_join(league: League, player: str, formers: Collection[str]) -> League:
    """Give `player` all that the former players have earned, in every season."""
    played_in = {
        season
        for season, result in league.results
        if any(e.player in formers for e in result.players)
    }
    # Repacking a past season is slow, so it is done once, and only for those that may change.
    seasons = {
        season: dict(stored_rows(league, season))
        for season in stored_seasons(league)
        if season == league.season or season in played_in or has_row(league, season, formers)
    }
    for former in formers:
        league = _joined(league, seasons, former, player)
    for season, rows in seasons.items():
        league = with_rows(league, season, rows)
    return league


def _joined(league: League, seasons: Mapping[int, Rows], former: str, player: str) -> League:
    """This changes the rows in `seasons`.

    Where an owner merged either's row into someone else's, that holds for both. Where each was
    merged into a different row, what they have earned stays there, and the merge of `player` holds.
    """
    both, merged, names = (former, player), league.merged, league.joined_names
    holders = [merged[each] for each in (player, former) if merged.get(each, player) not in both]
    holder = holders[0] if holders else player
    earner = holders[1] if len(set(holders)) > 1 else player
    results = []
    for season, result in league.results:
        if any(each.player == former for each in result.players):
            best, *worse = (each for each in result.players if each.player in both)
            for each in worse:  # Of a game's two seats, only the better earns.
                _take_back(seasons.get(season, {}), merged, each)
            kept = replace(best, player=player)
            if best.player == former and earner != player:
                kept = replace(best, player=earner, name=names.get(earner, ""))
            results.append((season, _with_one_seat(result, both, kept)))
        else:
            results.append((season, result))
    for season, rows in seasons.items():
        into = holder if season == league.season else player
        for row in [rows.pop(each) for each in both if each != into and each in rows]:
            first = Row(row.name if into == player else names.get(into, row.name))
            rows[into] = together(rows.get(into, first), row)
    merged = {old: holder if new in both else new for old, new in merged.items() if old not in both}
    name = names.get(player) or names.get(former)
    names = {each: its_name for each, its_name in names.items() if each not in both}
    if holders:
        merged[player] = holder
    elif name:
        names[player] = name
    return replace(league, results=tuple(results), merged=merged, joined_names=names)


def _with_one_seat(result: Result, both: Collection[str], kept: Finisher) -> Result:
    """`kept` takes the place of the best seat of those two players, and any other goes."""
    place, best = next((n, each) for n, each in enumerate(result.players) if each.player in both)
    players = [each for each in result.players if each.player not in both]
    players.insert(place, kept)
    made_up = [each for each in result.made_up if each not in both]
    if best.player in result.made_up and kept.player in both:
        made_up.append(kept.player)
    return replace(result, players=tuple(players), made_up=tuple(made_up))


def _take_back(rows: Rows, merged: Mapping[str, str], earned: Finisher) -> None:
    """`merged` doesn't say when a merge was made, so a past season may not show whose row it is."""
    holders = [earned.player]
    if earned.player not in rows:
        holders = [each for each in rows if merged.get(each, each) == merged.get(earned.player)]
    if len(holders) == 1:
        rows[holders[0]] = row = adding(rows[holders[0]], earned, -1)
        if not row.played:
            del rows[holders[0]]


def names_any(league: League, players: Collection[str]) -> bool:
    """Whether a row of any season, a result or a merge has one of these players."""
    return (
        any(each in league.merged or each in league.joined_names for each in players)
        or any(has_row(league, season, players) for season in reversed(stored_seasons(league)))
        or any(each.player in players for _, result in league.results for each in result.players)
    )


def without_player(league: League, player: str, past: Mapping[bytes, bytes]) -> League:
    """Erase a player's row, and their part in each result.

    Repacking every past season at once is too slow, so the caller does it first, one at a time:
    `past` maps each packed season to its `season_without`.
    """
    gone = {player, *(old for old, new in league.merged.items() if new == player)}
    without = erasing_from_results(league, player)
    results = ((season, without(season, result)) for season, result in league.results)
    return replace(
        league,
        rows=without_entry(league.rows, player),
        joined_names=without_entry(league.joined_names, player),
        results=tuple(kept for kept in results if kept[1].players),
        merged={old: new for old, new in league.merged.items() if old not in gone},
        past=tuple(past.get(packed) or season_without(packed, player) for packed in league.past),
    )


def erasing_from_results(league: League, player: str) -> Callable[[int, Result], Result]:
    """What erasing a player does to a result of some season. Points in another's row stay there."""
    heir = league.merged.get(player)  # the player whose row theirs was merged into, if any
    gone = {player, *(old for old, new in league.merged.items() if new == player)}
    before_merge = {n for n in stored_seasons(league) if heir and has_row(league, n, [player])}

    def without(season: int, result: Result) -> Result:
        if heir in league.rows and season not in before_merge:
            as_heir = {"player": heir, "name": league.rows[heir].name}
            players = [replace(e, **as_heir) if e.player == player else e for e in result.players]
        else:
            players = [each for each in result.players if each.player not in gone]
        made_up = tuple(each for each in result.made_up if each not in gone)
        return replace(result, players=tuple(players), made_up=made_up)

    return without
