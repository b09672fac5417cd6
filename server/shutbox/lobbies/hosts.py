"""Who may host under `--hosts invited`: admins, those whom they invited, and lobbies' owners.

Only a lobby says who owns it. These say which lobbies to ask about a player:

- a kept person's own index;
- the staff's `new_owners`, for bare secrets, which have no room of their own;
- a scan of the store as the instance starts, for owners from before the flag was given.
"""

import asyncio
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress

from shutbox.engine.engine import Engine
from shutbox.engine.jobs import Periodic
from shutbox.engine.refusals import RoomLost, unavailable
from shutbox.engine.values import state_of
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.rules.state import is_owner
from shutbox.lobbies.staff import Staff, StaffRoom, with_new_owner
from shutbox.people.register import Register
from shutbox.people.rules.state import Tie
from shutbox.room_codes import is_lobby_code, lobby_code
from shutbox.settings import Settings
from shutbox.store.contracts import Damaged, Unavailable
from shutbox_protocol.errors import Refusal

RESCAN_SECONDS = 86_400  # for those who have since dropped out of `new_owners`
SCAN_PATIENCE_SECONDS = 5
_RETRY_SECONDS = 1


def not_a_host() -> Refusal:
    message = "On this server only admins, lobbies' owners and invited hosts may do that."
    return Refusal("not_allowed", f"{message} Ask an admin for an invitation.", "not_host")


class Hosts:
    """Where anyone may host, it reads and writes nothing."""

    def __init__(
        self,
        engine: Engine,
        claims: Claims,
        register: Register,
        staff: StaffRoom,
        settings: Settings,
    ) -> None:
        self._engine = engine
        self._claims = claims
        self._register = register
        self._staff = staff
        self._is_open = settings.hosts == "anyone"
        self._scanned: dict[str, set[str]] = {}  # each owner's lobbies
        self._has_scanned = asyncio.Event()
        self._is_scan_whole = False
        self._scanned_without: set[int] = set()  # the parts that were down at the last scan
        self.jobs = () if self._is_open else (Periodic(self._scan),)

    async def includes(self, *players: str) -> bool:
        """Whether any of them may host. False also if the store can't tell."""
        with suppress(Refusal):
            await self.require(*players)
            return True
        return False

    async def require(self, *players: str) -> None:
        """One ground is enough, even if the rooms that might have another can't be read."""
        if self._is_open:
            return
        doubts: list[Refusal] = []
        for player in players:
            with _noting(doubts):
                if await self._has_ground(player, doubts):
                    return
        raise unavailable() if doubts else not_a_host()

    async def note_owner(self, player: str, lobby: str) -> None:
        """Call it once a player owns a lobby."""
        try:
            if not self._is_open and not await self._register.find(player):
                await self._staff.change(lambda staff: with_new_owner(staff, player, lobby))
        except Refusal:  # The other instances learn it at their next scan.
            self._scanned.setdefault(player, set()).add(lobby)

    async def _has_ground(self, player: str, doubts: list[Refusal]) -> bool:
        person = await self._register.find_even_erased(player)
        if person and (person.is_erased or person.roster):
            return False
        players, staff = person.players if person else (player,), Staff()
        with _noting(doubts):
            staff = await self._staff.read()
        if staff.has("admin", players) or staff.has("host", players):
            return True
        noted = (
            {name for name, tie in person.lobbies.items() if tie == Tie.OWNED} if person else set()
        )
        noted.update(name for owner, name in staff.new_owners if owner in players)
        if await self._owns_any(players, noted, doubts):
            return True
        with suppress(TimeoutError):
            async with asyncio.timeout(SCAN_PATIENCE_SECONDS):
                await self._has_scanned.wait()
        if not self._is_scan_whole:
            doubts.append(unavailable())
        found = {name for each in players for name in self._scanned.get(each, ())}
        return await self._owns_any(players, found - noted, doubts)

    async def _owns_any(
        self, players: Collection[str], names: Iterable[str], doubts: list[Refusal]
    ) -> bool:
        for name in names:
            with _noting(doubts), self._engine.health.reaching(lobby_code(name)):
                claim = await self._claims.of(name)
                if claim and any(is_owner(claim.state, each) for each in players):
                    return True
        return False

    async def _scan(self) -> float:
        """A lobby that is held counts too, since it may be brought back."""
        if (down := set(self._engine.health.down)) and down == self._scanned_without:
            return _RETRY_SECONDS
        self._scanned_without, found = down, dict[str, set[str]]()
        try:
            async for records in self._engine.scan(is_lobby_code):
                for record in records:
                    with suppress(Damaged, RoomLost):
                        lobby = state_of(self._claims.kind, record.value, record.later)
                        for owner in lobby.owners:
                            found.setdefault(owner, set()).add(lobby.name)
                    await asyncio.sleep(0)  # A full lobby takes a while to decode.
        except Unavailable:
            for owner, names in found.items():
                self._scanned.setdefault(owner, set()).update(names)
            return _RETRY_SECONDS
        else:
            self._scanned, self._is_scan_whole = found, True
            return RESCAN_SECONDS
        finally:
            self._has_scanned.set()


@contextmanager
def _noting(doubts: list[Refusal]) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        doubts.append(refusal)
