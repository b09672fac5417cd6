"""The routes by which admins remove a game, a lobby or a person, and bring a lobby back."""

from contextlib import suppress
from functools import partial
from typing import Annotated

from shutbox.admin.admins import Admin
from shutbox.admin.finding.catalogue import Catalogue
from shutbox.admin.finding.search import Search
from shutbox.admin.moderation.removed_challenges import challenge_at, remove_series
from shutbox.engine.engine import Engine
from shutbox.engine.refusals import NoSuchRoom
from shutbox.lobbies.claims import Claims, Unclaimed
from shutbox.lobbies.hold_routes import bring_back
from shutbox.lobbies.listed_games import ListedGames
from shutbox.lobbies.owner_requests import LobbyApi
from shutbox.lobbies.rules import giving_up, posted
from shutbox.lobbies.rules.owning import is_player
from shutbox.lobbies.staff import StaffRoom
from shutbox.lobbies.ties import Ties
from shutbox.names.text import clean_lobby
from shutbox.people.register import Caller, Register
from shutbox.people.rules import endings
from shutbox.web.requests import Input, Parameter, room_code
from shutbox.web.routing import Routes
from shutbox_protocol.admin import Items
from shutbox_protocol.answers import Success
from shutbox_protocol.errors import Refusal

# An admin who clears up after a flood must not meet the limits on guessing names and codes.
AnyLobby = Annotated[
    str,
    Input(
        lambda request: clean_lobby(request.in_path("name")),
        [Parameter("name", "path", about="Of the lobby")],
    ),
]

routes = Routes("admin")


@routes.add(
    "DELETE /api/admin/games/{code}",
    "Delete a table, a party, or a challenge with its goes and the rest of its series.",
)
async def remove_game(
    admin: Admin, engine: Engine, catalogue: Catalogue, claims: Claims, code: str
) -> Success:
    if not (game := await catalogue.game(room_code(code, "game"))):
        raise NoSuchRoom("game")
    if challenge := await challenge_at(engine, game.id):
        codes = await remove_series(engine, challenge)
    else:
        await engine.remove(game.id)
        codes = [game.id]
    await admin.did("removed_game", game.id)
    if game.lobby:
        with suppress(Refusal):  # The game is gone, whatever has become of its lobby.
            await claims.change(game.lobby, partial(posted.take_down, codes=codes), even_held=True)
        engine.announce(game.lobby)
    return Success(ok=True)


@routes.add(
    "DELETE /api/admin/lobbies/{name}",
    "Remove a lobby. It is held for a while, in which only an admin can bring it back.",
)
async def remove_lobby(admin: Admin, engine: Engine, claims: Claims, name: AnyLobby) -> Success:
    claim = await claims.of(name, even_held=True)
    if not claim or giving_up.is_erased(claim.state):
        raise Unclaimed
    if not claim.state.is_removed:
        await claims.with_code(claim.state)  # Its code and its term must outlast the hold.
        remove = partial(giving_up.remove, hold_ms=claims.kind.hold_ms)
        await claims.change(name, remove, even_held=True)
        await admin.did("removed_lobby", name)
    await engine.directory.drop(name)
    engine.announce(name)
    return Success(ok=True)


@routes.add("GET /api/admin/removed", "The lobbies that can be brought back, the latest first.")
async def removed_lobbies(admin: Admin, search: Search) -> Items:
    return await search.removed_lobbies()


@routes.add("POST /api/admin/lobbies/{name}/restore", "Bring back a removed lobby, as it was.")
async def restore_lobby(
    admin: Admin, lobbies: LobbyApi, games: ListedGames, name: AnyLobby
) -> Success:
    await bring_back(lobbies, games, name, giving_up.undo_removal)
    await admin.did("restored_lobby", name)
    return Success(ok=True)


@routes.add(
    "DELETE /api/admin/lobbies/{name}/hold",
    "Erase a removed lobby, for good and at once, and free its name.",
)
async def erase_lobby(admin: Admin, engine: Engine, claims: Claims, name: AnyLobby) -> Success:
    if not await claims.of(name, even_held=True):
        raise Unclaimed
    await claims.delete(name, giving_up.erase_removed)
    await admin.did("erased_lobby", name)
    engine.announce(name)
    return Success(ok=True)


@routes.add(
    "DELETE /api/admin/people/{player}",
    "Erase a person, even one on a roster. An admin is refused, and so is a lobby's last owner.",
)
async def remove_person(
    admin: Admin, register: Register, ties: Ties, staff: StaffRoom, player: str
) -> Success:
    if not (person := await register.find(player) if is_player(player) else None):
        raise Refusal("not_found", "The server keeps nobody as that player. They can be blocked.")
    if (await staff.read()).has_admin(Caller(player, person)):
        raise Refusal("not_allowed", "An admin can't be erased while they are one.", "is_admin")
    if names := await ties.owned_alone_by(person):
        message = f"First give away or remove the lobbies that only they own: {', '.join(names)}"
        raise Refusal("wrong_phase", message, "last_owner")
    await ties.step_down(person)
    await register.change(person, endings.erase)
    ties.tell_pages(person)
    await admin.did("removed_person", person.player)
    return Success(ok=True)
