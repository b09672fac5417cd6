"""The routes by which an owner deals with a lobby's games and its league, and undoes that."""

from functools import partial
from typing import Annotated

from shutbox.engine.engine import Engine
from shutbox.lobbies.listed_games import ListedGames
from shutbox.lobbies.owner_requests import (
    OWNERS_CHANGE,
    Lobby,
    LobbyApi,
    Owner,
    count_owners_change,
)
from shutbox.lobbies.rules import owning, undoing
from shutbox.lobbies.rules.deeds import Renamed
from shutbox.lobbies.rules.state import State
from shutbox.lobbies.rulings import add_host, give_name_back
from shutbox.web.requests import ApiRequest, Input, Parameter, room_code
from shutbox.web.routing import Cost, Routes
from shutbox_protocol.errors import Refusal
from shutbox_protocol.lobbies import Merge, NewSeason, Undo, UndoList, WhichParty

# After this long, a party that was called and never finished is taken to be forgotten.
CALL_MS = 3_600_000

# An owner reaches only the lobby's own games, so a wrong code doesn't count as a guess.
GameCode = Annotated[
    str,
    Input(
        lambda request: room_code(request.in_path("code"), "game"),
        [Parameter("code", "path", about="Of the table or party")],
    ),
]

routes = Routes("lobbies")


@routes.add(
    "POST /api/lobbies/{name}/calls",
    "Ask everyone in a lobby to go to one of its parties.",
    cost=Cost(OWNERS_CHANGE.limit),
)
async def call_to_party(
    engine: Engine, games: ListedGames, request: ApiRequest, owner: Owner, body: WhichParty
) -> Lobby:
    state, code = owner.state, room_code(body.code, "party")
    found = await games.find(state.name, code)
    if not found or found[0].name != "party":
        raise Refusal("not_found", "This lobby has no party with that code.")
    count_owners_change(request)
    if not body.once:
        return await owner.lobby_after(partial(owning.call, code=code))
    called = await _lately_called(games, state, engine.now())
    edit = partial(owning.call, code=called or code, unless_since=state.call)
    call = (await owner.change(edit)).call
    if call and call.code != code:
        await games.stop(state.name, code, only_if_empty=True)
        await games.apply(add_host, state, owner.player, only_at=call.code)
    return await owner.lobby()


async def _lately_called(games: ListedGames, state: State, now: int) -> str | None:
    """The code of the party that everyone was lately called to, unless it is over."""
    if not state.call or now - state.call.at > CALL_MS:
        return None
    found = await games.find(state.name, state.call.code)
    return state.call.code if found and found[0].ended_at(found[1]) is None else None


@routes.add(
    "DELETE /api/lobbies/{name}/games/{code}",
    "End a game with no winner, or strike its result from this season.",
    cost=OWNERS_CHANGE,
)
async def end_or_strike(games: ListedGames, owner: Owner, code: GameCode) -> Lobby:
    ended_at = await games.stop(owner.state.name, code)
    return await owner.lobby_after(partial(owning.strike, code=code, ended_at=ended_at))


@routes.add(
    "POST /api/lobbies/{name}/merges",
    "Join two rows of the standings. Later results of `player` go to `into` as well.",
    cost=OWNERS_CHANGE,
)
async def merge(body: Merge, owner: Owner) -> Lobby:
    return await owner.lobby_after(partial(owning.merge, player=body.player, into=body.into))


@routes.add("POST /api/lobbies/{name}/seasons", "Begin a new season.", cost=OWNERS_CHANGE)
async def begin_season(body: NewSeason, owner: Owner) -> Lobby:
    return await owner.lobby_after(partial(owning.begin_season, number=body.season))


@routes.add(
    "GET /api/lobbies/{name}/undo",
    "The strikes, merges, renames and new seasons that can still be undone.",
)
async def undoable(lobbies: LobbyApi, owner: Owner) -> UndoList:
    now = lobbies.engine.now()
    return UndoList(undoing.list_of(owner.state, now), now, lobbies.claims.kind.hold_ms)


@routes.add(
    "POST /api/lobbies/{name}/undo",
    "Undo one of those, and keep all that has happened since. Asking again changes nothing.",
    cost=OWNERS_CHANGE,
)
async def undo(engine: Engine, games: ListedGames, body: Undo, owner: Owner) -> Lobby:
    done = undoing.find(owner.state, body.id, engine.now())
    state = await owner.change(partial(undoing.undo, id=body.id))
    if done and isinstance(done.deed, Renamed):
        await games.apply(partial(give_name_back, done.deed.typed), state, done.deed.player)
    return await owner.lobby()
