"""A lobby's league, members and bans, as people read them."""

from msgspec.structs import replace

from shutbox.lobbies.rules import door, league
from shutbox.lobbies.rules.results import places_of
from shutbox.lobbies.rules.state import State, given_name
from shutbox_protocol.lobbies import (
    Bans,
    LeagueRow,
    MemberRow,
    Members,
    Pad,
    Person,
    RecentResult,
    Standings,
)

FINISHERS_SHOWN = 5


def standings_of(state: State, season: int, games_kept_ms: int) -> Standings:
    def name_of(player: str, typed: str) -> str:
        given = given_name(state, player)
        return given.name if given else typed

    rows: list[LeagueRow] = []
    best_first = sorted(league.rows_of(state.league, season).items(), key=_best_first)
    places = places_of((row.points, row.wins) for _, row in best_first)
    for (player, row), place in zip(best_first, places, strict=True):
        name, picture = given_name(state, player) or (row.name, None)
        rows.append(LeagueRow(player, name, row.points, row.played, row.wins, picture, place))
    results = [
        RecentResult(
            code=result.code,
            kind=result.kind,
            title=result.title,
            season=its_season,
            ended_at=result.ended_at,
            kept_until=0 if result.kind == "real_box" else result.ended_at + games_kept_ms,
            size=len(result.players),
            winners=sum(each.won for each in result.players),
            bots_won=result.bots_won,
            stand_ins_won=result.stand_ins_won,
            players=[
                replace(each, name=name_of(each.player, each.name))
                for each in result.players[:FINISHERS_SHOWN]
            ],
        )
        for its_season, result in reversed(state.league.results)
    ]
    pads = [pad_shown(state, pad) for pad in state.pads.values()]
    seasons, scoring = (
        list(league.seasons_of(state.league)),
        league.scoring_of(state.league, season),
    )
    return Standings(season, rows, seasons, results, pads, scoring.counts, scoring.points)


def pad_shown(state: State, pad: Pad) -> Pad:
    """It has only members, so it can be sent back as it is. Lifting a ban makes nobody one."""
    lines = ((line, given_name(state, line.player)) for line in pad.players)
    shown = (replace(line, name=given.name) if given else line for line, given in lines)
    return replace(pad, players=tuple(line for line in shown if door.belongs(state, line.player)))


def _best_first(entry: tuple[str, league.Row]) -> tuple[int, int, int]:
    _, row = entry
    return -row.points, -row.wins, row.played


def league_names(state: State) -> dict[str, str]:
    """The name that each player last went by in the league."""
    results = state.league.results
    names = {each.player: each.name for _, result in results for each in result.players}
    return names | {player: row.name for player, row in state.league.rows.items()}


def members_of(state: State) -> Members:
    """For owners alone, since it has the labels."""
    names, members = league_names(state), []
    for player, known in state.known.items():
        if known.is_member:
            name, picture = given_name(state, player) or (names.get(player, ""), None)
            own = state.roster.get(player)
            members.append(MemberRow(player, name, picture, own.label if own else ""))
    return Members(members)


def bans_of(state: State) -> Bans:
    bans = []
    for player, name in state.bans.items():
        given = given_name(state, player)
        bans.append(Person(player, given.name if given else name))
    return Bans(bans)


def sheet_of(standings: Standings) -> list[list[object]]:
    rows: list[list[object]] = [["name", "points", "played", "wins", "player"]]
    return rows + [[r.name, r.points, r.played, r.wins, r.player] for r in standings.players]
