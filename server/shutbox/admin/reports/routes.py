"""The routes by which anyone reports a name, a title or a lobby, and admins see to it."""

import logging
from contextlib import suppress
from typing import Annotated

from shutbox.admin.admins import Admin
from shutbox.admin.finding.catalogue import Catalogue
from shutbox.admin.reports.flagged_words import FlaggedWords
from shutbox.admin.reports.flags import (
    MAX_SENDERS,
    Flags,
    FlagsRoom,
    with_dismissed,
    with_flag,
    without_flags,
)
from shutbox.challenges.reader import ChallengeReader
from shutbox.engine.engine import Engine
from shutbox.engine.refusals import NoSuchRoom
from shutbox.lobbies.claims import Unclaimed
from shutbox.lobbies.routes import hosted
from shutbox.lobbies.rules import door
from shutbox.lobbies.ties import Ties
from shutbox.names.text import clean_lobby
from shutbox.people.callers import caller_if_any
from shutbox.store.contracts import Unavailable
from shutbox.web.callers import home_of
from shutbox.web.requests import ApiRequest, room_code
from shutbox.web.routing import Cost, Routes
from shutbox_protocol.admin import Flagged, FlaggedList, Item, NewFlag
from shutbox_protocol.answers import Success
from shutbox_protocol.errors import Refusal

FLAGS_SHOWN = 30
# One IPv6 customer may have a /48, whose 65,536 homes could shut out everyone else's reports.
SENDER_PREFIX_BITS = 48

Reporter = Annotated[str | None, caller_if_any("Anyone who can see what they report")]

log = logging.getLogger(__name__)
routes = Routes("admin")


@routes.add(
    "POST /api/reports",
    "Report a game's title, a lobby, or a player's name in either, to the server's admins.",
    cost=Cost("wrong codes, different lobbies and waiting reports"),
)
async def report(
    engine: Engine,
    room: FlagsRoom,
    words: FlaggedWords,
    request: ApiRequest,
    caller: Reporter,
    body: NewFlag,
) -> Success:
    if request.guesser != request.address:  # Any site could use up a school's reports.
        raise Refusal("not_allowed", "Send a report from this server's own page.")
    id, target = await words.target_in(await _place(request, body, caller), body.player)
    # Unlike a maker, this can't be matched with the games that the address has made.
    sender = engine.signature(f"flag from {home_of(request.address, SENDER_PREFIX_BITS)}")[:6]
    is_new = False

    def add(flags: Flags) -> Flags:
        nonlocal is_new
        is_new = id not in flags.waiting
        return with_flag(flags, id, target, sender, engine.now())

    if await room.change(add) and is_new:
        engine.metrics.reports.inc()
        what = f"a name in a {target.kind}" if target.player else f"a {target.kind}"
        log.info("Someone reported %s. See /admin/reports.", what)
    return Success(ok=True)


async def _place(request: ApiRequest, body: NewFlag, caller: str | None) -> Item:
    """It refuses whatever reading that game or lobby would, and counts guesses alike."""
    catalogue = request.part(Catalogue)
    if body.code is not None and body.lobby is None:
        with request.limits.looking_up(request.guesser):
            if not (game := await catalogue.game(room_code(body.code, "game"))):
                raise NoSuchRoom("game")
            if game.kind == "challenge":
                await request.part(ChallengeReader).open_to(game.id, caller)
            return game
    if body.lobby is not None and body.code is None:
        request.limits.may_name_lobby(request.guesser, name := clean_lobby(body.lobby))
        door.require_reader(await hosted(request.part(Ties), name, caller), caller)
        if not (lobby := await catalogue.item("lobby", name)):
            raise Unclaimed
        return lobby
    raise Refusal("bad_message", 'Give either a game\'s "code" or a "lobby".')


@routes.add("GET /api/admin/reports", "The reports that wait, those from most addresses first.")
async def waiting(admin: Admin, room: FlagsRoom, words: FlaggedWords) -> FlaggedList:
    flags = (await room.read()).waiting
    shown: list[Flagged] = []
    gone: set[str] = set()
    for id in sorted(flags, key=lambda it: (-len(flags[it].senders), -flags[it].last_at)):
        if len(shown) == FLAGS_SHOWN:
            break
        with suppress(Refusal, Unavailable):  # One that is out of reach goes on waiting.
            if flagged := await words.described(id, flags[id]):
                shown.append(flagged)
            else:
                gone.add(id)
    if gone:
        await room.change(lambda latest: without_flags(latest, gone))
    return FlaggedList(shown, len(flags) - len(gone), MAX_SENDERS)


@routes.add(
    "DELETE /api/admin/reports/{id}",
    "Dismiss a report. It comes back only if another address sends it.",
)
async def dismiss(admin: Admin, room: FlagsRoom, id: str) -> Success:
    flag = (await room.read()).waiting.get(id)
    if flag and await room.change(lambda flags: with_dismissed(flags, id)):
        await admin.did("dismissed_report", flag.target.player or flag.target.id)
    return Success(ok=True)
