"""The party socket: what each command does, and which limit it counts against."""

from collections.abc import Awaitable
from functools import partial

from msgspec.structs import replace

from shutbox.engine.room import Room
from shutbox.games.openings import Openings
from shutbox.games.socket import GameSocket, People
from shutbox.names.text import MAX_NAME_BYTES
from shutbox.parties.rules import referee
from shutbox.parties.rules.state import Draft, State
from shutbox.web.conversation import SocketEndpoint
from shutbox.web.services import Services
from shutbox_protocol.codec import CommandReader
from shutbox_protocol.commands import Rematch, Sit, Start
from shutbox_protocol.parties.commands import End, GoOn, Pair, PartyCommand, Resume

PartyRoom = Room[State, Draft]
PartySocket = GameSocket[State, Draft]

_SEAT_BYTES = 300  # what a player adds to the party's value, beside their name


def party_socket(
    services: Services, openings: Openings[State, Draft], people: People
) -> SocketEndpoint:
    handler_for = partial(GameSocket, openings, people, play)
    return SocketEndpoint(services, CommandReader(PartyCommand), handler_for)


def play(
    socket: PartySocket, room: PartyRoom, command: referee.Decided | Rematch
) -> Awaitable[int]:
    player = socket.player
    if isinstance(command, Rematch):
        return socket.rematch(room)
    if isinstance(command, referee.Answering | Start | Resume | GoOn | End):
        socket.limits.may_move(socket.address)
        return room.submit(lambda draft: referee.decide(draft, player, command))
    if isinstance(command, Sit):
        return _sit(socket, room, command)
    if player and isinstance(command, Pair) and command.partner_secret:
        return _pair(socket, room, command, command.partner_secret)
    return socket.change(room, command, referee.decide)


async def _sit(socket: PartySocket, room: PartyRoom, command: Sit) -> int:
    return _with_seat(await socket.change(room, command, referee.decide), command.name)


async def _pair(socket: PartySocket, room: PartyRoom, command: Pair, secret: str) -> int:
    player = socket.player

    async def bring_partner() -> int:
        partner = await socket.player_behind(secret, room)

        def pair(draft: Draft, given_name: str | None) -> None:
            named = replace(command, name=given_name or command.name)
            referee.decide(draft, player, named, partner=partner)

        return await socket.seat(room, partner, pair)

    return _with_seat(await socket.within_limits(room, bring_partner, is_needed=True), command.name)


def _with_seat(stored: int, name: str) -> int:
    """A sitter also counts for what they add to the value, which may hold the name three times."""
    return stored and stored + _SEAT_BYTES + 3 * min(len(name.encode()), MAX_NAME_BYTES)
