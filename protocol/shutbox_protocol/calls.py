"""What a bot asks of a server outside a game: new games, lobbies, challenges and the daily box.

Each call waits out a rate limit. It raises `Refusal` if the server refuses, `ConnectionError` if
the server can't be reached, and `ValueError` for an address that can't be read.
"""

import asyncio
import secrets
from collections.abc import AsyncGenerator, Awaitable, Callable, Collection, Mapping
from contextlib import aclosing
from datetime import date
from functools import partial
from typing import Any, TypedDict, Unpack
from urllib.parse import quote

import msgspec
from websockets.exceptions import WebSocketException

from shutbox_protocol import lenient, web
from shutbox_protocol.answers import LobbyList, OwnedLobby
from shutbox_protocol.challenges import Challenge, Ranked
from shutbox_protocol.codec import encode
from shutbox_protocol.complaints import quoted
from shutbox_protocol.daily import DayTotals
from shutbox_protocol.errors import Refusal
from shutbox_protocol.links import ChallengeLink, Link, SiteLink, lobby_code_in, tidy_code
from shutbox_protocol.lobbies import Counts, DirectoryRow, Points, Purpose, Standings
from shutbox_protocol.parties.party import DiceSharing, HelpStep, Language, Naming
from shutbox_protocol.party_table import party_options
from shutbox_protocol.rules import Rules
from shutbox_protocol.verify import CannotCheck, Verified, goes_to_check, verify_go

_GOES_AT_ONCE = 8


class _Options(TypedDict, total=False):
    title: str
    rules: Rules | Mapping[str, object]


class TableOptions(_Options, total=False):
    lobby: str | None
    turn_seconds: int
    seats: int
    coach: bool
    shareable: bool


class PartyOptions(_Options, total=False):
    lobby: str | None
    turn_seconds: int
    dice: DiceSharing
    names: Naming
    language: Language
    helper: HelpStep


class ChallengeOptions(_Options, total=False):
    lobby: str | None
    seconds: int
    practise: Collection[int]
    helper: HelpStep
    name: str | None
    table: str


class LobbyOptions(_Options, total=False):
    turn_seconds: int
    about: str
    names: Naming
    language: Language
    helper: HelpStep
    locked: bool
    public: bool
    purpose: Purpose
    spoken: bool
    counts: Counts
    points: Points


def new_secret() -> str:
    """A new identity. Keep it to be the same player next time."""
    return secrets.token_urlsafe(24)


# Tables and parties


async def create_table(server: str, secret: str, **options: Unpack[TableOptions]) -> str:
    """Make a table whose host is `secret`'s player, and return its link.

    If `server` is a lobby's link, the table is listed in that lobby.
    """
    return await _create(request_table, server, secret, options)


async def create_party(server: str, secret: str, **options: Unpack[PartyOptions]) -> str:
    """Like `create_table`, for a party."""
    return await _create(request_party, server, secret, options)


async def request_table(server: str, secret: str, **options: Any) -> str:
    """Ask for a table once, for a caller that counts `rate_limited` refusals."""
    server = SiteLink.parse(server).server
    made = await web.request("POST", f"{server}/api/tables", secret, options)
    return f"{server}/t/{made['code']}"


async def request_party(server: str, secret: str, **options: Any) -> str:
    """Like `request_table`, for a party."""
    server = SiteLink.parse(server).server
    made = await web.request("POST", f"{server}/api/parties", secret, party_options(options))
    return f"{server}/p/{made['code']}"


async def _create(
    ask: Callable[..., Awaitable[str]], server: str, secret: str, options: Mapping[str, object]
) -> str:
    site = SiteLink.parse(server)
    if site.lobby:
        options = {"lobby": site.lobby, **options}
    link: str = await _as_member(site, secret, partial(ask, server, secret, **options))
    return link


async def quick_play(link: str, secret: str, *, lobby: str | None = None) -> str:
    """Hold a seat at a quick-play table, and return its link.

    Open that with the same `secret`, and `sit` within 15 seconds.
    """
    site = SiteLink.parse(link, lobby)
    ask = partial(web.request, "POST", f"{site.lobby_api}/quick", secret)
    return f"{site.server}/t/{(await _as_member(site, secret, ask))['code']}"


async def fetch_history(
    link: str, after: int = 0, *, secret: str | None = None
) -> list[dict[str, Any]]:
    """The updates of a table or party whose `seq` is above `after`, as plain data.

    With a challenge's link, they are those of `secret`'s go.
    """
    if isinstance(Link.parse(link), ChallengeLink):
        link = await _own_go(link, secret)
    updates: list[dict[str, Any]] = []
    while True:
        page = await web.get(f"{Link.parse(link).api}/history?after={after + len(updates)}")
        updates += page["updates"]
        if not page["more"]:
            return updates


# Lobbies. `link` is a lobby's link, or the server's address beside `lobby`, the lobby's name.
# With neither name, it is the lobby of public games.


async def fetch_directory(server: str) -> list[DirectoryRow]:
    """The public lobbies, the busiest first."""
    directory = await web.get(f"{SiteLink.parse(server).server}/api/lobbies")
    rows: list[DirectoryRow] = lenient.read(directory["lobbies"], list[DirectoryRow])
    return rows


async def fetch_lobby(
    link: str, secret: str | None = None, *, lobby: str | None = None
) -> LobbyList:
    """A lobby's tables, parties and settings.

    A private lobby needs a member's `secret`, or its code in `link`.
    """
    site = SiteLink.parse(link, lobby)
    try:
        listed: LobbyList = lenient.read(await web.get(site.lobby_api, secret), LobbyList)
    except Refusal as refusal:
        if refusal.reason != "private" or not site.lobby_code:
            raise
        # Only the socket shows the list to someone who has the code and is no member.
        async with aclosing(watch_lobby(link, lobby=lobby)) as lists:
            listed = await anext(lists)
    return listed


async def watch_lobby(
    link: str, secret: str | None = None, *, lobby: str | None = None
) -> AsyncGenerator[LobbyList, None]:
    """Yield what `fetch_lobby` returns, now and after each change. It reconnects by itself."""
    site = SiteLink.parse(link, lobby)
    attend = encode({"type": "attend", "secret": secret, "code": site.lobby_code or None})
    latest: LobbyList | None = None
    delays, timeouts = web.retry_delays(), 0
    while True:
        try:
            async with web.open_socket(site.lobby_socket, timeouts) as socket:
                await socket.send(attend)
                async for frame in socket:
                    assert isinstance(frame, bytes)
                    match message := msgspec.msgpack.decode(frame):
                        case {"type": "error", "code": "rate_limited" | "unavailable"}:
                            break
                        case {"type": "error"}:
                            raise web.refusal_from(message)
                        case {"type": "lobby"}:
                            delays = web.retry_delays()
                            if (listed := lenient.read(message, LobbyList)) != latest:
                                latest = listed
                                yield listed
        except (OSError, WebSocketException) as error:
            if latest is None:
                raise ConnectionError(f"Could not reach {site.lobby_socket}: {error}") from error
            timeouts += isinstance(error, TimeoutError)
        await asyncio.sleep(next(delays))


async def fetch_standings(
    link: str, secret: str | None = None, *, lobby: str | None = None, season: int | None = None
) -> Standings:
    """A hosted lobby's league, for this season unless another is given."""
    site = SiteLink.parse(link, lobby)
    url = f"{site.lobby_api}/standings" + ("" if season is None else f"?season={season}")
    headers = {"Shutbox-Lobby-Code": quote(site.lobby_code)} if site.lobby_code else {}
    standings: Standings = lenient.read(await web.get(url, secret, headers), Standings)
    return standings


async def set_up_lobby(
    link: str, secret: str, *, lobby: str | None = None, **settings: Unpack[LobbyOptions]
) -> OwnedLobby:
    """Claim a lobby for `secret`'s player, or change the settings of one that they own."""
    ask = partial(web.request, "PUT", SiteLink.parse(link, lobby).lobby_api, secret, settings)
    owned: OwnedLobby = lenient.read(await web.past_rate_limits(ask), OwnedLobby)
    return owned


async def join_lobby(
    link: str, secret: str, code: str | None = None, *, lobby: str | None = None
) -> str:
    """Make `secret`'s player a member of a private lobby, and return the lobby's name.

    `link` is the lobby's, which holds its code. Beside `code`, the server's address will do.
    """
    site = SiteLink.parse(link, lobby)
    if not (code := tidy_code(code or site.lobby_code)):
        raise ValueError("That link holds no lobby's code. Give the code too.")
    return await _join(site, secret, code)


async def _join(site: SiteLink, secret: str, code: str) -> str:
    if not site.lobby:
        found = await web.get(f"{site.server}/api/codes/{quote(code)}")
        if found["kind"] != "lobby":
            raise ValueError(f"That is a {found['kind']}'s code, not a lobby's.")
        site = site._replace(lobby=found["name"])
    url = f"{site.lobby_api}/members"
    await web.past_rate_limits(partial(web.request, "POST", url, secret, {"code": code}))
    return site.lobby


async def _as_member(site: SiteLink, secret: str | None, ask: Callable[[], Awaitable[Any]]) -> Any:
    """Ask. If the lobby is private and its link has the code, join it and ask again."""
    try:
        return await web.past_rate_limits(ask)
    except Refusal as refusal:
        if refusal.reason != "private" or not site.lobby_code or secret is None:
            raise
    await _join(site, secret, site.lobby_code)
    return await web.past_rate_limits(ask)


# Challenges. In a private lobby, a link that ends in `#code=…` makes `secret`'s player a member.


async def create_challenge(server: str, secret: str, **options: Unpack[ChallengeOptions]) -> str:
    """Like `create_table`, for a challenge.

    `table` is the link or code of `secret`'s finished `shareable` table, to be its first go.
    """
    if "/" in options.get("table", ""):
        options["table"] = Link.parse(options["table"]).code
    return await _create(_request_challenge, server, secret, options)


async def _request_challenge(server: str, secret: str, **options: Any) -> str:
    server = SiteLink.parse(server).server
    made = await web.request("POST", f"{server}/api/challenges", secret, party_options(options))
    return f"{server}/c/{made['code']}"


async def start_challenge(
    link: str, secret: str, name: str | None = None, *, paced: bool = False
) -> str:
    """Begin or resume `secret`'s go, and return its link. A later `name` replaces the first."""
    go = await _ask_challenge(link, secret, "POST", "/goes", {"name": name, "paced": paced})
    return f"{Link.parse(link).server}/p/{go['code']}"


async def fetch_challenge(link: str, secret: str | None = None) -> Challenge:
    """A challenge and its standings. Until it closes, only a finisher gets its seed and goes."""
    challenge: Challenge = lenient.read(await _ask_challenge(link, secret, "GET"), Challenge)
    return challenge


async def verify_challenge(
    link: str,
    secret: str | None = None,
    commitment: str | None = None,
    *,
    on_progress: Callable[[int, int], object] = lambda done, total: None,
) -> list[Verified]:
    """Check the dice and the score of each go in the standings, in their order.

    It raises `Mismatch` or `CannotCheck`. `commitment` is what the caller noted before their go.
    `on_progress` is told how many goes are checked, and how many there are.
    """
    server, challenge = Link.parse(link).server, await fetch_challenge(link, secret)

    async def check(row: Ranked) -> Verified:
        try:
            return verify_go(await fetch_history(f"{server}/p/{row.code}"), challenge, row)
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise
            raise CannotCheck(f"Go {row.code} is in the standings, and no longer stored.") from None

    rows, checked = goes_to_check(challenge, commitment), list[Verified]()
    for first in range(0, len(rows), _GOES_AT_ONCE):
        checked += await asyncio.gather(*map(check, rows[first : first + _GOES_AT_ONCE]))
        on_progress(len(checked), len(rows))
    return checked


async def _own_go(link: str, secret: str | None) -> str:
    if secret is None:
        raise ValueError("Each go at a challenge has its own history. Give its player's secret.")
    if not (code := (await _ask_challenge(link, secret, "GET", "/own"))["code"]):
        raise Refusal("not_found", "That player has not begun this challenge.")
    return f"{Link.parse(link).server}/p/{code}"


async def _ask_challenge(
    link: str, secret: str | None, method: str, path: str = "", body: object = None
) -> Any:
    if not isinstance(challenge := Link.parse(link), ChallengeLink):
        raise ValueError(
            f"{quoted(link)} is not a challenge's link. "
            "One looks like http://localhost:8000/c/BCDF2345."
        )
    site = SiteLink(challenge.server, lobby="", lobby_code=lobby_code_in(link), day="")
    ask = partial(web.request, method, challenge.api + path, secret, body)
    return await _as_member(site, secret, ask)


# The daily box. The day is `day`, or else the one in `link`, or else today on this computer.


async def start_daily(
    link: str, secret: str, day: date | str | None = None, *, paced: bool = False
) -> str:
    """Begin or resume `secret`'s go at the daily box, and return its link.

    Open that with the same `secret`. With `paced`, every roll waits for the player.
    """
    site = SiteLink.parse(link)
    ask = partial(web.request, "POST", _daily_api(site, day), secret, {"paced": paced})
    return f"{site.server}/p/{(await web.past_rate_limits(ask))['code']}"


async def fetch_daily_totals(link: str, day: date | str | None = None) -> DayTotals:
    """How many of a day's finished goes came to each total."""
    answer = await web.get(_daily_api(SiteLink.parse(link), day))
    totals: DayTotals = lenient.read(answer, DayTotals)
    return totals


def _daily_api(site: SiteLink, day: date | str | None) -> str:
    day = day or site.day or date.today()
    if isinstance(day, str):
        try:
            day = date.fromisoformat(day.strip())
        except ValueError:
            problem = f"{quoted(str(day))} is not a day. One looks like 2026-12-25."
            raise ValueError(problem) from None
    return f"{site.server}/api/daily/{day:%Y-%m-%d}"
