"""What may be shown to those who watch a lobby. In `main`, that is every public game."""

from contextlib import suppress
from math import inf
from time import monotonic
from typing import NamedTuple

import msgspec

from shutbox.engine.engine import Engine
from shutbox.engine.jobs import Periodic
from shutbox.engine.token_cache import CachedStates
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.directory import Directory
from shutbox.lobbies.feeds import Reading
from shutbox.lobbies.reader import Reader
from shutbox.lobbies.store_names import MAIN_LOBBY
from shutbox.tables.recent import MATCHES_KEPT, RECENT_CODE, RecentMatches
from shutbox.watching.interest import Game, live_games
from shutbox_protocol import lobbies
from shutbox_protocol.errors import Refusal
from shutbox_protocol.messages import LobbyRow
from shutbox_protocol.parties.messages import PartyRow

RECENT_MS = 7 * 86_400_000
PUBLIC_LOBBIES_FOLLOWED = 5
READ_GAP_SECONDS = 0.5
DIRECTORY_GAP_SECONDS = 3
# A lobby that has emptied is followed for a while, so that its last result stays on show.
FOLLOWED_SECONDS = 20


class Programme(NamedTuple):
    live: list[Game]  # the best first
    replays: list[Game]  # the latest first
    lobbies: frozenset[str]  # whose games may be shown


class Programmer:
    """Other lobbies' parties are left out of `main`, since their hosts can unmask any name."""

    def __init__(
        self,
        engine: Engine,
        recent: RecentMatches | None,
        claims: Claims,
        directory: Directory,
        reader: Reader,
    ) -> None:
        """`recent` is None on a server that lists nothing in `main`."""
        self._now = engine.now
        self._states = CachedStates(engine)
        self._kind = recent
        self._claims = claims
        self._directory = directory
        self._reader = reader
        self._busy_at: dict[str, float] = {}  # when each public lobby was last among the busiest
        self._public: dict[str, list[LobbyRow]] = {}
        self._recent: tuple[tuple[int, str], ...] = ()
        self._wanted_at = self._read_at = self._directory_read_at = -inf
        self.reading = Periodic(self._read)

    def of(self, reading: Reading) -> Programme | None:
        """None for `main` until the public lobbies have been read afresh."""
        lobby, claim = reading.lobby, reading.claim
        own: list[LobbyRow | PartyRow] = [*lobby.tables, *lobby.parties]
        rows, names = [(lobby.name, row) for row in own], {lobby.name}
        results = [result for _, result in claim.state.league.results] if claim else []
        ended = [(each.ended_at, each.code) for each in results if each.kind == "table"]
        if lobby.name == MAIN_LOBBY:
            is_resuming = self._is_idle()
            self._wanted_at = monotonic()
            if is_resuming:
                self._public, self._read_at = {}, -inf
                self.reading.woken.set()
            if self._read_at == -inf:
                return None
            rows += [(name, row) for name, tables in self._public.items() for row in tables]
            names.update(self._public)
            ended = list(self._recent)
        latest = sorted(ended, reverse=True)[:MATCHES_KEPT]
        codes = [code for ended_at, code in latest if ended_at > self._now() - RECENT_MS]
        replays = [Game("replay", "table", code, lobby.name) for code in codes]
        return Programme(live_games(rows), replays, frozenset(names))

    def _is_idle(self) -> bool:
        return monotonic() > self._wanted_at + DIRECTORY_GAP_SECONDS

    async def _read(self) -> float:
        if self._is_idle():
            return 3600
        public = {}
        try:
            for name in await self._busiest():
                with suppress(Refusal):
                    # The claim is read last, so no game from after it turned private is listed.
                    tables, _ = await self._reader.rows(name)
                    claim = await self._claims.of(name)
                    if claim and await self._directory.may_be_listed(claim.state):
                        public[name] = tables
            with suppress(Refusal):
                found = self._kind and await self._states.of(self._kind, RECENT_CODE)
                self._recent = found[1].matches if found else ()
        finally:
            self._public, self._read_at = public, monotonic()
        return READ_GAP_SECONDS

    async def _busiest(self) -> list[str]:
        if (now := monotonic()) > self._directory_read_at + DIRECTORY_GAP_SECONDS:
            directory = msgspec.json.decode(await self._directory.body(), type=lobbies.Directory)
            busy = [row.name for row in directory.lobbies[:PUBLIC_LOBBIES_FOLLOWED] if row.playing]
            lately = {name: at for name, at in self._busy_at.items() if now < at + FOLLOWED_SECONDS}
            self._busy_at, self._directory_read_at = lately | dict.fromkeys(busy, now), now
        return list(self._busy_at)
