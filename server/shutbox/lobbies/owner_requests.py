"""What every owner's route does: check the caller, change the lobby, and answer with it."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from msgspec.structs import asdict

from shutbox.engine.engine import Engine
from shutbox.engine.kind import Edit
from shutbox.lobbies.claims import Claim, Claims, Unclaimed
from shutbox.lobbies.directory import Directory
from shutbox.lobbies.reader import Reader
from shutbox.lobbies.rules import door, owning
from shutbox.lobbies.rules.state import Draft, State, is_owner
from shutbox.lobbies.ties import Ties
from shutbox.people.callers import required_player
from shutbox.people.rules.state import Tie
from shutbox.room_codes import lobby_code
from shutbox.web.requests import LOBBY_NAME, ApiRequest, lobby_name
from shutbox.web.routing import Cost
from shutbox_protocol.answers import LobbyList, OwnedLobby
from shutbox_protocol.errors import Refusal

SECONDS_FOR_A_DEBT = 0.0004

Lobby = LobbyList | OwnedLobby
"""A lobby as the caller may see it."""


@dataclass(frozen=True)
class LobbyApi:
    engine: Engine
    claims: Claims
    ties: Ties
    reader: Reader
    directory: Directory

    async def owner(self, request: ApiRequest, name: str, player: str) -> "CheckedOwner":
        """Raises `Refusal` unless the player owns the lobby."""
        if not (claim := await self.ties.meet(name, player)):
            raise Refusal("not_allowed", Unclaimed().message)
        owning.require_owner(claim.state, player)
        return CheckedOwner(player, claim.state, self, request)

    async def read(self, name: str, player: str) -> Lobby:
        claim, lobby = await self.reader.read(name)
        if claim and door.why_not_read(claim.state, player):
            # They have just stopped being its owner.
            lobby = LobbyList(lobby.name, [], [], None, (), None, 0)
        return await self.as_seen_by(player, claim, lobby)

    async def as_seen_by(self, player: str | None, claim: Claim | None, lobby: LobbyList) -> Lobby:
        if not claim or not is_owner(claim.state, player):
            return lobby
        state = await self.claims.with_working_code(claim.state)
        unlisted = await self.directory.why_unlisted(state)
        return OwnedLobby(
            **asdict(lobby), code=state.code, unlisted=unlisted, link_changed=state.link_changed
        )


class CheckedOwner(NamedTuple):
    """A caller who owned the lobby when the request began, and its `state` at that time."""

    player: str
    state: State
    lobbies: LobbyApi
    request: ApiRequest

    async def considering(self, *players: str) -> "CheckedOwner":
        """The same, once the lobby knows who these players, as the owner typed them, are now."""
        named = list(filter(owning.is_player, players))
        return self._replace(state=await self.lobbies.ties.settle(self.state, named, Tie.NAMED))

    async def change(self, edit: Edit[Draft], *naming: str) -> State:
        """`naming` are the players whom the lobby may come to name.

        The lobby's sockets are told at once, since reaching its games may take a while.
        """

        def if_still_owner(draft: Draft) -> None:
            owning.require_owner(draft.state, self.player)
            edit(draft)

        players = list(filter(owning.is_player, naming))
        state = await self.lobbies.ties.change(self.state, players, if_still_owner, Tie.NAMED)
        self.lobbies.engine.announce(state.name)
        charge_for_debts(self.request, len(state.debts))
        await self.lobbies.claims.pay_debts(state)
        return state

    async def lobby(self) -> Lobby:
        """As it stands now."""
        return await self.lobbies.read(self.state.name, self.player)

    async def lobby_after(self, edit: Edit[Draft]) -> Lobby:
        await self.change(edit)
        return await self.lobby()


async def _owner(request: ApiRequest) -> CheckedOwner:
    player = await required_player(request)
    return await request.part(LobbyApi).owner(request, lobby_name(request), player)


def charge_for_debts(request: ApiRequest, count: int) -> None:
    """The engine signs out or erases each of a roster's people in work that no share times."""
    if count:
        request.limits.shares.of(request.address).charge(count * SECONDS_FOR_A_DEBT)


def count_owners_change(request: ApiRequest) -> None:
    request.limits.may_move(request.address)
    request.limits.crowds_changes.take((lobby_code(lobby_name(request)), "owners"))


Owner = Annotated[
    CheckedOwner, LOBBY_NAME._replace(read=_owner, secret="required", who="The lobby's owners")
]
OWNERS_CHANGE = Cost("owners' changes to a lobby", count_owners_change)
