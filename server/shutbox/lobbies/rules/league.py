"""A lobby's standings, into which each result enters exactly once."""

import zlib
from collections.abc import Collection, Mapping

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from shutbox.lobbies.rules.keeping_out import without_entry
from shutbox.lobbies.rules.results import Result, Scoring
from shutbox.receipts import Receipts
from shutbox_protocol.errors import Refusal
from shutbox_protocol.lobbies import Finisher

MAX_PLAYERS_IN_A_SEASON = 1000
MAX_RESULTS = 100
MAX_FINISHERS = 2000  # in all the results that are kept
MAX_REMEMBERED_CODES = 300
MAX_PAST_SEASONS = 10
MAX_MERGES = 1000


class Row(Struct, frozen=True, array_like=True, gc=False):
    name: str
    points: int = 0
    played: int = 0
    wins: int = 0


Rows = dict[str, Row]


class Share(Struct, frozen=True):
    """What a merged row would hold by itself. It is kept for as long as the merge can be undone."""

    name: str
    earners: frozenset[str]  # its player, and those who had been merged into it
    seasons: dict[int, Row]


class League(Struct, frozen=True, kw_only=True):
    season: int = 1
    scoring: Scoring = Scoring()
    rows: Rows = {}
    results: tuple[tuple[int, Result], ...] = ()  # the latest that counted, each with its season
    merged: dict[str, str] = {}  # for each player whose row was merged, the player who has it
    joined_names: dict[str, str] = {}  # the name that each row kept in a merge
    receipts: Receipts
    past: tuple[bytes, ...] = ()  # earlier seasons' rows, packed, since they are seldom read
    past_scorings: dict[int, Scoring] = {}  # by season
    shares: dict[str, Share] = {}  # by the player whose row was merged


def with_result(league: League, result: Result) -> League:
    league = having_seen(league, result.code, result.ended_at)
    return _counted(league, result, len(league.results), is_new=True)


def with_result_back(league: League, result: Result) -> League:
    """Undo `without_result`."""
    later = (
        place
        for place, (season, kept) in enumerate(league.results)
        if season == league.season and kept.ended_at > result.ended_at
    )
    return _counted(league, result, next(later, len(league.results)), is_new=False)


def _counted(league: League, result: Result, place: int, *, is_new: bool) -> League:
    """`place` is among the results. Only a new one gives its rows the names that were typed."""
    rows, entered, made_up = dict(league.rows), [], set(result.made_up)
    is_first = any(player not in rows for player in (*made_up, *league.merged.values()))
    typed = league.joined_names | _typed_names(league) if is_first else {}
    for each in result.players:
        player = league.merged.get(each.player, each.player)
        if player in rows or len(rows) < MAX_PLAYERS_IN_A_SEASON:
            row = rows.get(player) or Row(typed.get(player, each.name))
            if is_new and player == each.player and player not in made_up:
                row = replace(row, name=each.name)
            rows[player] = adding(row, each, 1)
            entered.append(each)
    if not entered:
        return league
    counted = (league.season, replace(result, players=tuple(entered)))
    results = (*league.results[:place], counted, *league.results[place:])[-MAX_RESULTS:]
    while sum(len(kept.players) for _, kept in results) > MAX_FINISHERS:
        results = results[1:]
    shares = _shares_adding(league, entered, 1)
    for each in entered if is_new and shares else ():
        if each.player in shares and each.player not in made_up:
            shares[each.player] = replace(shares[each.player], name=each.name)
    return replace(league, rows=rows, results=results, shares=shares)


def _shares_adding(league: League, earned: Collection[Finisher], sign: int) -> dict[str, Share]:
    shares = dict(league.shares)
    for player, share in league.shares.items():
        if theirs := [each for each in earned if each.player in share.earners]:
            row = share.seasons.get(league.season, Row(""))
            for each in theirs:
                row = adding(row, each, sign)
            shares[player] = replace(share, seasons=share.seasons | {league.season: row})
    return shares


def with_names(league: League, code: str, names: Mapping[str, str]) -> League:
    """Rename these players in that game's result, and in each row that still has the old name."""
    kept = next((kept for kept in league.results if kept[1].code == code), None)
    if kept is None:
        return league
    season, result = kept
    old = {e.player: e.name for e in result.players if names.get(e.player, e.name) != e.name}
    if not old:
        return league
    new = renamed(result, names)
    results = tuple((season, new) if each is kept else each for each in league.results)
    return with_rows_renamed(replace(league, results=results), [season], old, names)


def renamed(result: Result, names: Mapping[str, str]) -> Result:
    changed = [e.player for e in result.players if names.get(e.player, e.name) != e.name]
    players = tuple(replace(e, name=names.get(e.player, e.name)) for e in result.players)
    made_up = tuple(dict.fromkeys([*result.made_up, *changed]))
    return replace(result, players=players, made_up=made_up)


def with_rows_renamed(
    league: League, seasons: Collection[int], old: Mapping[str, str], new: Mapping[str, str]
) -> League:
    """In these seasons, each row that still has its player's `old` name gets the `new` one."""
    for season in set(seasons).intersection(stored_seasons(league)):
        rows = {
            player: replace(row, name=new[player]) if old.get(player) == row.name else row
            for player, row in stored_rows(league, season).items()
        }
        league = with_rows(league, season, rows)
    shares = {
        player: replace(share, name=new[player]) if old.get(player) == share.name else share
        for player, share in league.shares.items()
    }
    return replace(league, shares=shares)


def having_seen(league: League, code: str, ended_at: int) -> League:
    receipts = league.receipts.having_seen(code, ended_at, most=MAX_REMEMBERED_CODES)
    return replace(league, receipts=receipts)


def result_with(league: League, code: str) -> Result | None:
    return next((result for _, result in league.results if result.code == code), None)


def without_result(league: League, code: str) -> League:
    season, result = next(kept for kept in league.results if kept[1].code == code)
    if season != league.season:
        raise Refusal("wrong_phase", "That result is in a season that is over.")
    rows = dict(league.rows)
    for each in result.players:
        if (player := league.merged.get(each.player, each.player)) in rows:
            rows[player] = adding(rows[player], each, -1)
    return replace(
        league,
        rows={player: row for player, row in rows.items() if row.played > 0},
        results=tuple(kept for kept in league.results if kept[1].code != code),
        shares=_shares_adding(league, result.players, -1),
    )


def with_merge(league: League, player: str, into: str) -> League:
    if league.merged.get(player) == into:
        return league
    if player == into or not {player, into} <= league.rows.keys():
        raise Refusal("not_found", "Choose two different players of this season's standings.")
    if len(league.merged) >= MAX_MERGES:
        raise Refusal("not_allowed", f"A lobby can join {MAX_MERGES} rows, and this one has.")
    rows = dict(league.rows)
    rows[into] = together(rows[into], own := rows.pop(player))
    earners = frozenset([player, *(old for old, new in league.merged.items() if new == player)])
    share = Share(own.name, earners, {league.season: replace(own, name="")})
    league = replace(league, shares=league.shares | {player: share})
    merged = {old: into if new == player else new for old, new in league.merged.items()}
    names = without_entry(league.joined_names, player) | {into: rows[into].name}
    return replace(league, rows=rows, merged=merged | {player: into}, joined_names=names)


def season_without(packed: bytes, player: str) -> bytes:
    return (
        _packed(without_entry(_unpacked(packed), player)) if _has_any(packed, [player]) else packed
    )


def with_new_season(league: League, scoring: Scoring) -> League:
    """Follow it with `with_spare_seasons`, which drops the oldest."""
    return replace(
        league,
        season=league.season + 1,
        scoring=scoring,
        rows={},
        past=(*league.past, _packed(league.rows)),
        past_scorings=league.past_scorings | {league.season: league.scoring},
    )


def with_spare_seasons(league: League, spare: int) -> League:
    """Keep this many seasons beyond those that can be read, for when a new season is undone."""
    past = league.past[-MAX_PAST_SEASONS - spare :]
    scorings = {n: it for n, it in league.past_scorings.items() if n >= league.season - len(past)}
    return replace(league, past=past, past_scorings=scorings)


def stored_seasons(league: League) -> range:
    return range(league.season - len(league.past), league.season + 1)


def seasons_of(league: League) -> range:
    """Those that can be read."""
    return stored_seasons(league)[-MAX_PAST_SEASONS - 1 :]


def scoring_of(league: League, season: int) -> Scoring:
    if season == league.season:
        return league.scoring
    return league.past_scorings.get(season, Scoring())


def rows_of(league: League, season: int) -> Rows:
    if season not in (seasons := seasons_of(league)):
        raise Refusal("not_found", f"This lobby has seasons {seasons[0]} to {seasons[-1]}.")
    return stored_rows(league, season)


def stored_rows(league: League, season: int) -> Rows:
    if season == league.season:
        return league.rows
    return _unpacked(league.past[season - league.season])


def with_rows(league: League, season: int, rows: Rows) -> League:
    if season == league.season:
        return replace(league, rows=rows)
    past = list(league.past)
    past[season - league.season] = _packed(rows)
    return replace(league, past=tuple(past))


def has_row(league: League, season: int, players: Collection[str]) -> bool:
    if season == league.season:
        return any(each in league.rows for each in players)
    return _has_any(league.past[season - league.season], players)


def _has_any(packed: bytes, players: Collection[str]) -> bool:
    """This avoids decoding the rows. No name is long enough to hold a player."""
    encoded = zlib.decompress(packed)
    return any(each.encode() in encoded for each in players)


def _packed(rows: Rows) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(rows), zlib.Z_BEST_SPEED)


def _unpacked(packed: bytes) -> Rows:
    return msgspec.msgpack.decode(zlib.decompress(packed), type=Rows)


def _typed_names(league: League) -> dict[str, str]:
    """The name that each player last typed, in the results that are kept."""
    names: dict[str, str] = {}
    for _, result in league.results:
        made_up = set(result.made_up)
        names |= {each.player: each.name for each in result.players if each.player not in made_up}
    return names


def together(row: Row, other: Row, sign: int = 1) -> Row:
    points, wins = row.points + sign * other.points, row.wins + sign * other.wins
    return Row(row.name, points, row.played + sign * other.played, wins)


def adding(row: Row, earned: Finisher, sign: int) -> Row:
    points, wins = row.points + sign * earned.points, row.wins + sign * earned.won
    return Row(row.name, points, row.played + sign, wins)
