"""How much has been played in each hour, and what each instance has going on: one small room."""

from collections.abc import Collection
from itertools import islice
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from shutbox.engine.kind import FIRST_FORMAT
from shutbox.engine.lone_rooms import LoneKind
from shutbox_protocol.admin import Hour, Trouble

HOURS_KEPT = 8 * 24  # a week of whole days, in any time zone
MAX_ON_NOW = 30
MAX_SAMPLES = 256
MAX_CODES = 512  # in all the samples
HOUR_MS = 3_600_000


class Sample(Struct, frozen=True, omit_defaults=True):
    """What one instance has going on."""

    games: int = 0  # since it started, so that a sample that is sent again adds none
    sockets: int = 0
    playing: int = 0
    goes: int = 0
    attended: int = 0  # how many games and lobbies, of which `crowds` has the busiest
    crowds: dict[str, int] = {}  # by code, the largest first
    troubles: tuple[Trouble, ...] = ()


class Activity(Struct, frozen=True):
    hours: tuple[Hour, ...] = ()  # those in which anyone played, the oldest first
    samples: dict[str, Sample] = {}  # by instance
    format: int = FIRST_FORMAT
    kind: str = "activity"


class ActivityKind(LoneKind[Activity]):
    name, code = Activity().kind, "O:activity"
    state_type = Activity

    def keep_ms(self, state: Activity) -> None:
        return None


class OwnSample(NamedTuple):
    """An instance's own sample, with what else it takes to count it."""

    instance: str
    sample: Sample
    games_stored: int = 0  # of `sample.games`, in case its last sample has been dropped
    most_playing: int = 0  # now, or in any one game since its last sample, which may be over
    playing_before: int = 0  # at its last sample


def with_sample(activity: Activity, own: OwnSample, alive: Collection[str], now: int) -> Activity:
    """The activity with this instance's sample renewed, and those of dead instances dropped."""
    sample, last = own.sample, activity.samples.get(own.instance, Sample())
    others = {name: it for name, it in activity.samples.items() if name in alive}
    others.pop(own.instance, None)
    counted = max(last.games, own.games_stored)
    # Newcomers may have come from an instance that has just died, and whose sample still has them.
    together = min(sample.playing, own.playing_before) + sum(o.playing for o in others.values())
    players = max(own.most_playing, together)
    hours = _with_play(activity.hours, now, players, max(0, sample.games - counted))

    samples = {own.instance: replace(sample, games=max(counted, sample.games))} | others
    samples = {name: it for name, it in islice(samples.items(), MAX_SAMPLES) if it != Sample()}
    share = MAX_CODES // (len(samples) or 1)
    return Activity(hours, {name: _with_busiest(it, share) for name, it in samples.items()})


def _with_play(hours: tuple[Hour, ...], now: int, players: int, games: int) -> tuple[Hour, ...]:
    at = now - now % HOUR_MS
    # Another instance may be in the next hour already.
    kept = {it.at: it for it in hours if at - HOURS_KEPT * HOUR_MS < it.at <= at + HOUR_MS}
    if players or games:
        so_far = kept.get(at, Hour(at, 0, 0))
        kept[at] = Hour(at, max(so_far.players, players), so_far.games + games)
    return tuple(kept[each] for each in sorted(kept))


def _with_busiest(sample: Sample, most: int) -> Sample:
    return replace(sample, crowds=dict(islice(sample.crowds.items(), most)))
