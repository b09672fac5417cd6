"""Reads a challenge with its lobby, for someone who may see it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import asdict, replace

from shutbox.challenges.kind import Challenges
from shutbox.challenges.rules.standings import Setting, card_of, entrant_among, state_of
from shutbox.challenges.rules.state import Challenge, setup_of
from shutbox.engine.engine import Engine
from shutbox.engine.refusals import DamagedRoom, NoSuchRoom
from shutbox.engine.token_cache import CachedStates
from shutbox.lobbies.rules import door
from shutbox.lobbies.rules.state import State as HostedLobby
from shutbox.lobbies.rules.state import is_banned, term_of
from shutbox.lobbies.ties import Ties
from shutbox.names.masking import Masker
from shutbox_protocol.challenges import ChallengeCard, ListedChallenge


class Found(NamedTuple):
    setting: Setting
    lobby_seq: int  # so that an answer is worked out again when the lobby changes


class ChallengeReader:
    def __init__(self, engine: Engine, kind: Challenges, ties: Ties, masker: Masker) -> None:
        self._engine = engine
        self._kind = kind
        self._ties = ties
        self._masker = masker
        self._states = CachedStates(engine)

    async def state(self, code: str) -> Challenge | None:
        found = await self._states.of(self._kind, code)
        return found[1] if found else None

    async def open_to(self, code: str, player: str | None) -> Found:
        """Refuses someone who couldn't play it. It ends when its lobby is given up or cleared."""
        if not (challenge := await self.state(code)):
            raise NoSuchRoom("challenge")
        if not (name := setup_of(challenge).lobby):
            return Found(Setting(challenge, None), 0)
        claim = await self._ties.meet(name, player)
        if not claim or term_of(claim.state) != setup_of(challenge).term:
            raise NoSuchRoom("challenge")
        if is_banned(claim.state, player):
            raise door.refusal("banned")
        door.require_reader(claim.state, player)
        return Found(Setting(challenge, claim.state), claim.seq)

    async def next_of(self, challenge: Challenge) -> str | None:
        """The code of the next in its series, unless that is unopened, removed or expired."""
        if not challenge.next_closes_at:
            return None
        code = setup_of(challenge).next_code
        is_there = self._engine.health.is_down(code) or await self._engine.token_of(code)
        return code if is_there else None

    async def posted_in(self, lobby: HostedLobby, code: str) -> Setting | None:
        """For a caller who has been let into that lobby. One that is damaged hides no other."""
        with suppress(DamagedRoom):
            challenge = await self.state(code)
            if challenge and setup_of(challenge).term == term_of(lobby):
                return Setting(challenge, lobby)
        return None

    def masked(self, setting: Setting, text: str) -> str:
        """A challenge's link can go anywhere, so a name is masked unless an owner allows it."""
        shown = self._masker.mask(text)
        is_allowed = shown != text and setting.lobby and text in setting.lobby.allowed.values()
        return text if is_allowed else shown

    def card(self, setting: Setting) -> ChallengeCard:
        card = card_of(setting, self._engine.now())
        title, name = self.masked(setting, card.title), self.masked(setting, card.maker_name)
        return replace(card, title=title, maker_name=name)

    def listed(self, setting: Setting, players: Sequence[str]) -> ListedChallenge:
        """`players` are the caller's. Homework doesn't wait for those who set it."""
        card, entrant = self.card(setting), entrant_among(setting.challenge, players)
        state = state_of(setting.challenge.entries[entrant] if entrant else None)
        is_set_by_them = card.is_homework and any(map(setting.is_owner, players))
        waits = state == "begun" or (state == "not_begun" and not is_set_by_them)
        setup = setup_of(setting.challenge)
        return ListedChallenge(
            **asdict(card),
            made_at=setup.made_at,
            helper=setup.helper,
            state=state,
            waits=waits and not card.closed,
        )


def in_order(listed: Sequence[ListedChallenge]) -> list[ListedChallenge]:
    return sorted(listed, key=lambda it: (it.closed, -it.closes_at if it.closed else it.closes_at))
