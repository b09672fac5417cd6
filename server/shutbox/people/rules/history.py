"""How a finished game enters a person's list, records, rivals and days, exactly once."""

from collections.abc import Iterable, Iterator

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from shutbox.people.rules import days, places, records
from shutbox.people.rules.news import FinalSeat, Outcome, OwnTurns
from shutbox.people.rules.state import Draft, Meetings, Person, Tally, Tie
from shutbox.receipts import Receipts
from shutbox_protocol.people import Best, KindOfPlay

MAX_GAMES = 200
# A class's every result rewrites each child's list, so a long one would slow it as a year goes by.
MAX_GAMES_ON_A_ROSTER = 30
MAX_RIVALS = 150
# Among the rivals, this many places are kept for newcomers, however many others there are.
MET_ONCE_KEPT = 60
# The players of a bigger party are a crowd, and not each other's rivals.
MOST_WHO_MEET = 50


class Game(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """An entry in a person's list. `PlayedGame` explains the fields."""

    ended_at: int
    kind: KindOfPlay
    rules: str
    total: int
    place: int
    size: int
    won: bool
    shuts: int
    own: OwnTurns | None
    beaten: tuple[Best, ...] = ()
    date: str | None = None
    challenge: str | None = None
    closes_at: int = 0


_decode_game = msgspec.msgpack.Decoder(Game).decode


def games_of(person: Person) -> Iterator[tuple[str, Game]]:
    """With their codes, the newest first."""
    return ((code, _decode_game(game)) for code, game in reversed(person.games.items()))


def is_full(person: Person) -> bool:
    return len(person.games) >= MAX_GAMES


def is_recent(draft: Draft, outcome: Outcome) -> bool:
    """False for a game that has left the list, or that ended before the person was kept."""
    return Receipts(draft.state.horizon, {}).is_news(outcome.code, outcome.ended_at, draft.now)


def receive(draft: Draft, outcome: Outcome) -> None:
    if is_recent(draft, outcome):
        enter(draft, outcome)


def enter(draft: Draft, outcome: Outcome, *, is_counted: bool = False) -> None:
    """With `is_counted`, the person's figures include the game already, so it is only listed."""
    if outcome.code in draft.state.games:
        return
    seat, bests = outcome.seat, () if is_counted else _count(draft, outcome)
    game = Game(
        ended_at=outcome.ended_at,
        kind=outcome.kind,
        rules=outcome.rules,
        total=seat.total,
        place=seat.place,
        size=outcome.size,
        won=seat.won,
        shuts=seat.shuts,
        own=seat.own,
        beaten=bests,
        date=outcome.date,
        challenge=outcome.challenge,
        closes_at=outcome.closes_at,
    )
    add_games(draft, [(outcome.code, game)])
    add_rivals(draft, _meetings(seat, outcome.places))
    if outcome.date:
        day = days.Day(seat.total, seat.shuts, outcome.code, outcome.ended_at)
        played = days.with_days(days.unpacked(draft.state.days), [(outcome.date, day)])
        draft.set(days=days.packed(played))
    if outcome.challenge:
        places.follow(draft, outcome.challenge)
    places.note_end(draft, outcome.code)
    if outcome.lobby and draft.state.lobbies.get(outcome.lobby) != Tie.OWNED:
        places.note_lobby(draft, outcome.lobby, Tie.VISITED)


def add_games(draft: Draft, more: Iterable[tuple[str, Game]]) -> None:
    """Keep the list in order. The oldest makes way, and raises the horizon."""
    games, horizon = dict(draft.state.games), draft.state.horizon
    latest, is_in_order = _ended_at(next(reversed(games.values()))) if games else 0, True
    for code, game in more:
        games[code] = msgspec.msgpack.encode(game)
        is_in_order, latest = is_in_order and game.ended_at >= latest, game.ended_at
    # After the clock goes back, sorting would put a new game first in line to be dropped.
    if not is_in_order and horizon <= draft.now:
        games = dict(sorted(games.items(), key=lambda each: _ended_at(each[1])))
    while len(games) > (MAX_GAMES_ON_A_ROSTER if draft.state.roster else MAX_GAMES):
        horizon = max(horizon, _ended_at(games.pop(next(iter(games)))))
    draft.set(games=games, horizon=horizon)


def add_rivals(draft: Draft, more: Iterable[tuple[bytes, Meetings]]) -> None:
    """Whoever was met longest ago makes way, and first those who were met only once."""
    rivals, own = dict(draft.state.rivals), set(map(bytes.fromhex, draft.state.players))
    for player, new in more:
        if player not in own:
            rivals[player] = together(rivals.pop(player, Meetings()), new)
    if (extra := len(rivals) - MAX_RIVALS) > 0:
        once = [player for player, met in rivals.items() if met.count == 1]
        spare = once[:-MET_ONCE_KEPT]
        others = (player for player, met in rivals.items() if met.count > 1)
        for player in [*spare, *others][:extra]:
            del rivals[player]
    draft.set(rivals=rivals)


def together(earlier: Meetings, later: Meetings) -> Meetings:
    wins, losses = earlier.wins + later.wins, earlier.losses + later.losses
    return replace(later, wins=wins, losses=losses, draws=earlier.draws + later.draws)


def tally_of(game: Game | Outcome, own: OwnTurns | None) -> Tally | None:
    """What a game adds to the records. A go's dice may be picked or known, so it adds none."""
    return (
        records.tally_of(records.rules_at(game.rules), own) if own and game.kind != "go" else None
    )


def _count(draft: Draft, outcome: Outcome) -> tuple[Best, ...]:
    """Add a game to the person's figures, and return the records that it beat."""
    person, own, key = draft.state, outcome.seat.own, outcome.rules
    draft.set(played=person.played + 1, shuts=person.shuts + (own.shuts if own else 0))
    if not (tally := tally_of(outcome, own)):
        return ()
    before = person.records.get(key)
    after = records.added(key, before or Tally(), tally)
    draft.set(records=records.with_tally(person.records, key, after))
    return records.beaten(key, before, after)


def _meetings(seat: FinalSeat, others: dict[str, int]) -> Iterator[tuple[bytes, Meetings]]:
    for player, place in others.items():
        result = int(seat.place < place), int(seat.place > place), int(seat.place == place)
        yield bytes.fromhex(player), Meetings(*result, seat.name)


def _ended_at(game: bytes) -> int:
    return _decode_game(game).ended_at
