"""A league as people read it."""

from collections.abc import Callable

from msgspec.structs import replace

from shutbox.lobbies.rules import league
from shutbox.lobbies.rules.state import State, given_name
from shutbox_protocol.lobbies import LeagueRow, RecentResult, Standings

FINISHERS_SHOWN = 5


def standings_of(
    state: State, season: int, games_kept_ms: int, mask: Callable[[str], str]
) -> Standings:
    def name_of(player: str, typed: str) -> str:
        given = given_name(state, player)
        return given.name if given else mask(typed)

    rows = [
        LeagueRow(
            player,
            name_of(player, row.name),
            row.points,
            row.played,
            row.wins,
            given.picture if (given := given_name(state, player)) else None,
        )
        for player, row in league.rows_of(state.league, season).items()
    ]
    rows.sort(key=lambda row: (-row.points, -row.wins, row.played))
    results = [
        RecentResult(
            code=result.code,
            kind=result.kind,
            title=mask(result.title),
            season=its_season,
            ended_at=result.ended_at,
            kept_until=result.ended_at + games_kept_ms,
            size=len(result.players),
            winners=sum(each.won for each in result.players),
            bots_won=result.bots_won,
            players=[
                replace(each, name=name_of(each.player, each.name))
                for each in result.players[:FINISHERS_SHOWN]
            ],
        )
        for its_season, result in reversed(state.league.results)
    ]
    return Standings(season, rows, list(league.seasons_of(state.league)), results)


def sheet_of(standings: Standings) -> list[list[object]]:
    rows: list[list[object]] = [["name", "points", "played", "wins", "player"]]
    return rows + [[r.name, r.points, r.played, r.wins, r.player] for r in standings.players]
