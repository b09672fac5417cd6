"""A person, as they are shown to themselves. Nobody else can read any of it."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from itertools import islice

from msgspec.structs import asdict

from shutbox.challenges.calendar import earliest_today
from shutbox.challenges.rules.day import BAND_RANGES, band_of
from shutbox.lobbies.rules.state import picture_of
from shutbox.lobbies.ties import Ties
from shutbox.names.masking import Masker
from shutbox.parties.rules.goes import DAY_KEEP_MS
from shutbox.people.register import Register
from shutbox.people.rules import days, devices, history
from shutbox.people.rules.records import rules_at
from shutbox.people.rules.state import Meetings, Person
from shutbox.web.requests import ApiRequest
from shutbox.web.services import Services
from shutbox_protocol.parties.party import Picture
from shutbox_protocol.people import (
    DailyRecord,
    Device,
    Me,
    OwnBand,
    Place,
    PlayedDay,
    PlayedGame,
    Records,
    Rival,
)

RECENT_GAMES = 4
RECENT_DAYS = 14
_RIVALS_AT_ONCE = 10


class Views:
    def __init__(self, services: Services, register: Register, ties: Ties, masker: Masker) -> None:
        self._now = services.engine.now
        self._games_kept_ms = services.settings.keep_ms
        self._register = register
        self._ties = ties
        self._masker = masker

    async def me(self, person: Person, device: str, today: date | None = None) -> Me:
        """Without `today`, a streak stands while it could still go on anywhere on Earth."""
        now, played = self._now(), days.unpacked(person.days)
        return Me(
            player=person.player,
            name=person.name,
            picture=picture_for(person),
            played=person.played,
            shuts=person.shuts,
            streak=streak_at(played, today or earliest_today(now), is_exact=today is not None),
            lobbies=await self._ties.lobbies_of(person),
            devices=[
                Device(other, other == device, it.system, it.used_at)
                for other, it in reversed(person.devices.items())
            ],
            records=[
                Records(rules_at(key), **asdict(tally))
                for key, tally in reversed(person.records.items())
                if tally.turns
            ],
            places=[Place(code, **asdict(it)) for code, it in reversed(person.places.items())],
            recent=self.games(person, RECENT_GAMES),
            days=_latest_days(played, RECENT_DAYS),
            former=person.former,
            has_lasting_key=bool(devices.lasting_keys(person)),
            open_keys=len(devices.open_keys(person, now)),
            roster=person.roster,
        )

    def games(self, person: Person, most: int | None = None) -> list[PlayedGame]:
        return [
            PlayedGame(
                code=code,
                kind=game.kind,
                ended_at=game.ended_at,
                total=game.total,
                place=game.place,
                size=game.size,
                won=game.won,
                shuts=game.shuts,
                rules=rules_at(game.rules),
                beaten=game.beaten,
                date=game.date,
                kept_until=max(
                    game.ended_at + (DAY_KEEP_MS if game.date else self._games_kept_ms),
                    game.closes_at + self._games_kept_ms,
                ),
                challenge=game.challenge,
            )
            for code, game in islice(history.games_of(person), most)
        ]

    async def rivals(self, person: Person, request: ApiRequest) -> list[Rival]:
        """Each name is read from its own person, so an erased person's is nowhere."""
        met: dict[str, Meetings] = {}
        names: dict[str, str] = {}
        entries = iter(person.rivals.items())
        while some := list(islice(entries, _RIVALS_AT_ONCE)):
            finding = (self._register.find(it.hex()) for it, _ in some)
            others = await request.gather(finding, _RIVALS_AT_ONCE)
            for (known_as, meetings), other in zip(some, others, strict=True):
                player = other.player if other else known_as.hex()
                met[player] = history.together(met.get(player, Meetings()), meetings)
                names[player] = _name_shown(other, to=person) if other else ""
        return [
            Rival(player, self._masker.mask(names[player]), it.wins, it.losses, it.draws)
            for player, it in sorted(met.items(), key=lambda each: -each[1].count)
            if it.count > 1
        ]


def picture_for(person: Person) -> Picture:
    return person.picture or picture_of(person.player)


def daily_record(person: Person) -> DailyRecord:
    played = days.unpacked(person.days)
    in_band = Counter(band_of(day.total) for day in played.values() if day.total is not None)
    best = max(((last - first).days + 1 for first, last in _runs(played)), default=0)
    spread = [OwnBand(least, most, in_band[least]) for least, most in BAND_RANGES]
    return DailyRecord(_latest_days(played), best, spread)


def streak_at(dates: Iterable[str], today: date, *, is_exact: bool = True) -> int:
    """How many days in a row are finished, up to `today` or, while that is unplayed, yesterday."""
    going = [run for run in _runs(dates) if (today - run[1]).days <= 1]
    begun = [run for run in going if run[0] <= today or not is_exact]
    return (begun[-1][1] - begun[-1][0]).days + 1 if begun else 0


def _runs(dates: Iterable[str]) -> list[tuple[date, date]]:
    """The first and last day of each unbroken run. The dates are in order."""
    runs: list[tuple[date, date]] = []
    for day in map(date.fromisoformat, dates):
        first = runs.pop()[0] if runs and (day - runs[-1][1]).days == 1 else day
        runs.append((first, day))
    return runs


def _latest_days(played: days.Days, most: int | None = None) -> list[PlayedDay]:
    latest = islice(reversed(played.items()), most)
    return [PlayedDay(its_date, day.code, day.total, day.shuts) for its_date, day in latest]


def _name_shown(other: Person, to: Person) -> str:
    """Their own name may be one that this person was never told."""
    own = set(map(bytes.fromhex, to.players))
    return next((it.own_name for who, it in reversed(other.rivals.items()) if who in own), "")
