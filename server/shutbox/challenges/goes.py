"""Finds a player's go at any challenge, or begins it."""

import hmac
from collections.abc import Callable
from contextlib import suppress
from itertools import count

from shutbox.challenges.rules.goes import Goer, new_go
from shutbox.challenges.rules.state import Challenge
from shutbox.engine.engine import Engine
from shutbox.engine.kind import Kind
from shutbox.engine.refusals import NoSuchRoom
from shutbox.games.openings import new_origin
from shutbox.games.rules import Origin
from shutbox.parties.kind import Parties
from shutbox.parties.rules.state import Circumstances, Draft, State, seat_of
from shutbox.web.limits import Limits
from shutbox_protocol.links import CODE_ALPHABET, CODE_LENGTH

NewGo = Callable[[Challenge, Origin, Goer, Circumstances], Draft]


def code_from(digest: bytes) -> str:
    number, base = int.from_bytes(digest), len(CODE_ALPHABET)
    return "".join(CODE_ALPHABET[number // base**place % base] for place in range(CODE_LENGTH))


def code_for(challenge: Challenge, player: str, attempt: int) -> str:
    """The code of a player's go. Every instance gets the same, so a day needs no list of them."""
    return code_from(hmac.digest(challenge.key, f"{player}:{attempt}".encode(), "sha256"))


async def look_for_go(
    engine: Engine, parties: Kind[State, Draft], challenge: Challenge, player: str
) -> tuple[str, State | None]:
    """Their go and its code, or else the code that it would have: the first that no room has."""
    codes = (code_for(challenge, player, attempt) for attempt in count())
    while await engine.token_of(code := next(codes)):
        with suppress(NoSuchRoom):
            _, go = await engine.read(parties, code)
            if go.hidden.seed == challenge.seed and seat_of(go.party, player) is not None:
                return code, go
    return code, None


class Goes:
    def __init__(self, engine: Engine, parties: Parties, limits: Limits) -> None:
        self._engine = engine
        self._parties = parties
        self._limits = limits

    async def find(self, challenge: Challenge, player: str) -> State | None:
        return (await look_for_go(self._engine, self._parties, challenge, player))[1]

    async def begin(
        self, challenge: Challenge, goer: Goer, address: str, new: NewGo = new_go
    ) -> str:
        """The code of their go, which is made if there is none."""
        while True:
            code, go = await look_for_go(self._engine, self._parties, challenge, goer.player)
            if go:
                return code
            self._limits.may_store_room(address)
            origin = new_origin(self._engine, address, code, challenge.seed)
            draft = new(challenge, origin, goer, self._parties.given)
            if await self._engine.create(self._parties, code, draft):
                return code
