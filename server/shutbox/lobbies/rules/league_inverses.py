"""A league as it would be had a merge not been made, or its season not been begun."""

from collections.abc import Mapping

from msgspec.structs import replace

from shutbox.lobbies.rules.keeping_out import without_entry
from shutbox.lobbies.rules.league import (
    MAX_PLAYERS_IN_A_SEASON,
    League,
    Row,
    Share,
    scoring_of,
    stored_rows,
    stored_seasons,
    together,
    with_rows,
)
from shutbox_protocol.errors import Refusal

_NOTHING = Row("")


def without_merge(league: League, player: str) -> League:
    """The player's share leaves the row that holds it, in every season since the merge."""
    share, holder = league.shares[player], league.merged[player]
    for season, own in share.seasons.items():
        if own.played and season in stored_seasons(league):
            rows = dict(stored_rows(league, season))
            rows[holder] = together(rows.get(holder, _NOTHING), own, -1)
            rows[player] = together(rows.get(player, Row(share.name)), own)
            league = with_rows(league, season, {p: it for p, it in rows.items() if it.played > 0})
    merged = without_entry(league.merged | dict.fromkeys(share.earners, player), player)
    names = league.joined_names | {player: share.name}
    holders = set(merged.values())
    names = {p: name for p, name in names.items() if p in holders or p not in (player, holder)}
    shares = without_entry(league.shares, player)
    return replace(league, merged=merged, joined_names=names, shares=shares)


def without_new_season(league: League) -> League:
    """This season's results and merges go to the one before, which goes on."""
    new, old = league.season, league.season - 1
    if league.rows and league.scoring != scoring_of(league, old):
        message = f"Seasons {old} and {new} are scored differently. Strike the new results first."
        raise Refusal("wrong_phase", message, "scoring")
    earlier, rows = stored_rows(league, old), dict[str, Row]()
    names = league.joined_names | {p: it.name for p, it in (earlier | league.rows).items()}
    for player, row in (*earlier.items(), *league.rows.items()):
        holder = league.merged.get(player, player)
        rows[holder] = together(rows.get(holder) or Row(names.get(holder, row.name)), row)
    if league.rows and len(rows) > max(MAX_PLAYERS_IN_A_SEASON, len(earlier)):
        message = f"Together, the two seasons have over {MAX_PLAYERS_IN_A_SEASON} players."
        raise Refusal("wrong_phase", message, "season_full")

    def moved_back(share: Share) -> Share:
        row = together(share.seasons.get(old, _NOTHING), share.seasons.get(new, _NOTHING))
        for player in share.earners.intersection(earlier):
            row = together(row, earlier[player])
        before = {season: it for season, it in share.seasons.items() if season < old}
        return replace(share, seasons=before | {old: row})

    return replace(
        league,
        season=old,
        scoring=scoring_of(league, old),
        rows=rows,
        results=tuple((min(season, old), result) for season, result in league.results),
        past=league.past[:-1],
        past_scorings={season: it for season, it in league.past_scorings.items() if season != old},
        shares={player: moved_back(share) for player, share in league.shares.items()},
    )


def shares_after_join(before: League, after: League, moves: Mapping[str, str]) -> dict[str, Share]:
    """`moves` maps former players to the one whom they have joined.

    The shares keep their keys. One is left out if the join ties it to another merged row, since no
    undoing could part them.
    """
    joined, shares = {*moves, *moves.values()}, {}
    in_merges = {*before.merged, *before.merged.values()}
    met_in = {
        season
        for season, result in (before.results if before.shares else ())
        if season != before.season and sum(each.player in joined for each in result.players) > 1
    }
    for player, share in before.shares.items():
        if joined.isdisjoint(share.earners):
            shares[player] = share
        elif in_merges.isdisjoint(joined - share.earners) and met_in.isdisjoint(share.seasons):
            holder, season = before.merged[player], before.season
            row = together(share.seasons.get(season, _NOTHING), after.rows.get(holder, _NOTHING))
            row = together(row, before.rows.get(holder, _NOTHING), -1)
            earners = frozenset(moves.get(each, each) for each in share.earners)
            seasons = share.seasons | {season: row}
            shares[player] = Share(share.name, earners, seasons)
    return shares
