"""A channel for each lobby that is being watched. It decides which game each watcher is shown."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf
from time import monotonic
from typing import NamedTuple

from msgspec.structs import replace

from shutbox.engine.jobs import Periodic
from shutbox.engine.kind import Socket
from shutbox.lobbies.feeds import Reading
from shutbox.lobbies.store_names import MAIN_LOBBY
from shutbox.names.masking import Masker
from shutbox.watching.interest import BOTS, SPARE_BOTS, Game, table_to_join
from shutbox.watching.live import LiveParty, LiveTable
from shutbox.watching.programme import Programme, Programmer
from shutbox.watching.recorded import BotsMatch, Replay
from shutbox.watching.show import Show, Studio, send_to
from shutbox_protocol.codec import encode
from shutbox_protocol.watching import FreeSeat, Lineup

LIVE_GAMES_OFFERED = 8
LIVE_GAMES_TRIED = 40  # in search of those that have not stalled
STALLED_SECONDS = 45  # without a move, after which a live game is passed over
UNWATCHED_SECONDS = 10  # for which a show goes on with nobody, in case they skip back to it
REPEAT_SECONDS = 900  # before a match that was shown is replayed unasked
RETRY_SECONDS = 3  # before a game whose show stopped by itself is tried again
ROUND_SECONDS = 0.5
_CHANNELS_AT_ONCE = 20
_TABLE_SHOWS: dict[str, Callable[..., Show]] = {
    "live": LiveTable,
    "replay": Replay,
    "bots": BotsMatch,
}


@dataclass(eq=False)
class _Watcher:
    reading: Reading  # the last that it was allowed to read
    show: Show | None = None
    skips: bool = False
    has_chosen: bool = False  # whether it skipped to its show
    declined_live: bool = False  # whether anything was live then, so that no live game interrupts
    lineup: bytes = b""


class _Stop(NamedTuple):
    at: float = -inf
    by_itself: bool = False  # because its game was over, gone or unreadable


class _Shows:
    """Those that are running, each with its task."""

    def __init__(
        self, studio: Studio, mask: Callable[[str], str], changed: Callable[[], None]
    ) -> None:
        self.running: dict[Game, Show] = {}
        self.tasks: dict[Show, asyncio.Task[None]] = {}
        self._stops: dict[Game, _Stop] = {}
        self._studio, self._mask, self._changed = studio, mask, changed

    def of(self, game: Game) -> Show:
        if not (show := self.running.get(game)):
            kind = LiveParty if game.kind == "party" else _TABLE_SHOWS[game.source]
            self.running[game] = show = kind(self._studio, game, self._mask)
            self.tasks[show] = task = asyncio.create_task(show.run(self._changed))
            task.add_done_callback(partial(self._forget, show))
        show.wanted_at = monotonic()
        return show

    def stop(self, show: Show) -> None:
        if self.running.get(show.game) is show:
            del self.running[show.game]
            task, now = self.tasks[show], monotonic()
            self._stops = {
                game: stop for game, stop in self._stops.items() if now < stop.at + REPEAT_SECONDS
            }
            self._stops[show.game] = _Stop(now, by_itself=task.done())
            task.cancel()
            show.is_stopped = True

    def can_show(self, game: Game, *, as_new: bool = False) -> bool:
        """With `as_new`, not if it was shown lately either."""
        if show := self.running.get(game):
            return not (show.has_ended or _is_stalled(show))
        stop = self._stops.get(game, _Stop())
        rest = REPEAT_SECONDS if as_new else RETRY_SECONDS if stop.by_itself else 0
        return monotonic() >= stop.at + rest

    def stop_unwatched(self) -> None:
        for show in list(filter(_is_unwatched, self.running.values())):
            self.stop(show)

    def _forget(self, show: Show, task: asyncio.Task[None]) -> None:
        self.stop(show)
        del self.tasks[show]
        self._changed()


def _is_stalled(show: Show) -> bool:
    return show.game.source == "live" and monotonic() > show.moved_at + STALLED_SECONDS


def _is_unwatched(show: Show) -> bool:
    return not show.viewers and monotonic() > show.wanted_at + UNWATCHED_SECONDS


class _Channel:
    def __init__(
        self, reading: Reading, studio: Studio, bots: _Shows, masker: Masker, woken: asyncio.Event
    ) -> None:
        self.reading = reading
        self.watchers: dict[Socket, _Watcher] = {}
        self.shows = _Shows(studio, self._mask, self.wake)
        self.due_at = -inf  # when it must next be directed
        self._woken = woken
        self._bots = bots  # Every channel shares these, so an empty lobby costs next to nothing.
        self._masker = masker
        self._featured: Show | None = None

    def wake(self) -> None:
        self.due_at = -inf
        self._woken.set()

    def direct(self, programme: Programme) -> None:
        """Stop what may no longer be shown, and give a game to each watcher who needs one."""
        tried = programme.live[:LIVE_GAMES_TRIED]
        for show in list(self.shows.running.values()):
            # A stalled show is kept, since it will know when its game moves again.
            is_needed = show.game in tried if _is_stalled(show) else not _is_unwatched(show)
            if not is_needed or show.game.lobby not in programme.lobbies:
                self.shows.stop(show)
        can_show = self.shows.can_show
        live = list(filter(can_show, tried))[:LIVE_GAMES_OFFERED]
        replays = list(filter(can_show, programme.replays))
        unseen = [
            game
            for game in replays
            if all(can_show(it, as_new=True) for it in (game, game._replace(source="live")))
        ]
        featured, best = self._featured, [*live, *unseen, BOTS][0]
        if not _stays_on(featured, yields=bool(live)):
            self._featured = featured = self._show_of(best)
        assert featured
        featured.wanted_at = monotonic()
        games = [*live, *replays, BOTS] if live or replays else [BOTS, SPARE_BOTS]
        self._move_watchers(featured, best, games, self._lineup(len(programme.live)))

    def _move_watchers(self, featured: Show, best: Game, games: list[Game], lineup: bytes) -> None:
        arrivals: defaultdict[Show, list[Socket]] = defaultdict(list)
        untold, is_live = [], games[0].source == "live"
        for socket, watcher in self.watchers.items():
            if watcher.reading is not self.reading:
                continue  # The lobby has yet to say whether it may still watch.
            show = watcher.show
            if watcher.skips and show:
                after = games.index(show.game) + 1 if show.game in games else 0
                wanted = self._show_of(games[after % len(games)])
                watcher.declined_live = is_live
            elif (
                watcher.has_chosen
                and show
                and _stays_on(show, yields=is_live and not watcher.declined_live)
            ):
                wanted = show
            elif watcher.has_chosen and featured.has_ended:
                # They skipped that game, so they aren't sent back for its result.
                wanted, watcher.declined_live = self._show_of(best), False
            else:
                wanted, watcher.has_chosen = featured, False
            if wanted.is_ready and not _is_stalled(wanted):
                if wanted is not show or watcher.skips:
                    self.leave_show(socket)
                    arrivals[wanted].append(socket)
                    watcher.has_chosen = wanted is not featured
                watcher.show, watcher.skips = wanted, False
            if watcher.lineup != lineup:
                watcher.lineup = lineup
                untold.append(socket)
        send_to(untold, [lineup])
        for show, sockets in arrivals.items():
            send_to(sockets, show.greeting())
            show.viewers.update(sockets)

    def leave_show(self, socket: Socket) -> None:
        if show := self.watchers[socket].show:
            show.viewers.discard(socket)
            show.wanted_at = monotonic()

    def _show_of(self, game: Game) -> Show:
        return (self._bots if game.source == "bots" else self.shows).of(game)

    def _lineup(self, live: int) -> bytes:
        lobby, seat = self.reading.lobby, None
        if row := table_to_join(lobby.tables):
            names = tuple(self._mask(it.name) for it in row.seats if it and not it.bot)
            seat = FreeSeat(row.code, lobby.name, row.quick, names)
        if settings := lobby.settings:
            title, about = self._mask(settings.title), self._mask(settings.about)
            settings = replace(settings, title=title, about=about)
        return encode(Lineup(lobby.name, settings, live, seat))

    def _mask(self, text: str) -> str:
        claim = self.reading.claim
        return text if claim and text in claim.state.allowed.values() else self._masker.mask(text)


def _stays_on(show: Show | None, *, yields: bool) -> bool:
    """If it `yields`, a replay or a match of bots gives way at once."""
    if not show or show.is_stopped or _is_stalled(show):
        return False
    return show.game.source == "live" or not yields


class Channels:
    def __init__(self, studio: Studio, programmer: Programmer, masker: Masker) -> None:
        self.directing = Periodic(self._direct, rest=0.1)
        self._programmer = programmer
        self._masker = masker
        self._studio = studio
        self._bots = _Shows(studio, str, self._wake_all)
        self._channels: dict[tuple[str, int], _Channel] = {}
        self._channel_of: dict[Socket, _Channel] = {}

    def admit(self, socket: Socket, reading: Reading) -> None:
        """A lobby that is claimed or given up gets a new channel, which inherits no game."""
        key = reading.lobby.name, reading.claim.state.claimed_at if reading.claim else 0
        if not (channel := self._channels.get(key)):
            channel = _Channel(
                reading, self._studio, self._bots, self._masker, self.directing.woken
            )
            self._channels[key] = channel
        if reading.began_at > channel.reading.began_at:
            channel.reading = reading
        if self._channel_of.get(socket) is not channel:
            self.remove(socket)
            self._channel_of[socket], channel.watchers[socket] = channel, _Watcher(reading)
        channel.watchers[socket].reading = reading
        channel.wake()

    def remove(self, socket: Socket) -> None:
        if channel := self._channel_of.pop(socket, None):
            channel.leave_show(socket)
            del channel.watchers[socket]
            if not channel.watchers:
                channel.wake()

    def skip(self, socket: Socket) -> None:
        if channel := self._channel_of.get(socket):
            channel.watchers[socket].skips = True
            channel.wake()

    def mask_again(self) -> None:
        """Stop every show that has names, since each keeps them as they were masked."""
        for channel in self._channels.values():
            for show in list(channel.shows.running.values()):
                channel.shows.stop(show)

    async def finish(self) -> None:
        all_shows = [self._bots, *(channel.shows for channel in self._channels.values())]
        tasks = [task for shows in all_shows for task in shows.tasks.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _wake_all(self) -> None:
        for channel in self._channels.values():
            channel.wake()

    async def _direct(self) -> float:
        """Only the channels that are due, or one watcher's skips would cost a round of them all."""
        now = monotonic()
        due = [(key, it) for key, it in self._channels.items() if it.due_at <= now]
        for number, (key, channel) in enumerate(due, 1):
            channel.due_at = now + ROUND_SECONDS / 2
            if not channel.watchers:
                channel.shows.stop_unwatched()
                if not channel.shows.tasks:
                    del self._channels[key]
            elif programme := self._programmer.of(channel.reading):
                channel.direct(programme)
                if not channel.shows.running and key[0] != MAIN_LOBBY:
                    channel.due_at = inf  # Only a reading, a watcher or the bots can change it.
            if number % _CHANNELS_AT_ONCE == 0:
                await asyncio.sleep(0)
        self._bots.stop_unwatched()
        return ROUND_SECONDS if self._channels or self._bots.tasks else 3600
