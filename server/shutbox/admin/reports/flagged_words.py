"""The words that a flag is about. They are looked up, since a flag stores none."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from shutbox.admin.finding.catalogue import Catalogue
from shutbox.admin.kinds import readers
from shutbox.admin.reports.flags import Flag, Target
from shutbox.challenges.reader import ChallengeReader
from shutbox.challenges.rules.setup import tally_of
from shutbox.engine.engine import Engine
from shutbox.engine.refusals import RoomLost
from shutbox.engine.token_cache import TokenCache
from shutbox.lobbies.claims import Claims
from shutbox.lobbies.rules import door
from shutbox.lobbies.rules.standings import league_names
from shutbox_protocol.admin import Flagged, Item

_CACHED_HISTORIES = 64

Said = tuple[str | None, str]
"""A player and a name of theirs, or None and a title."""


class FlaggedWords:
    def __init__(
        self, engine: Engine, catalogue: Catalogue, claims: Claims, challenges: ChallengeReader
    ) -> None:
        self._engine = engine
        self._catalogue = catalogue
        self._claims = claims
        self._challenges = challenges
        self._histories: TokenCache[list[Said]] = TokenCache(_CACHED_HISTORIES)

    async def target_in(self, place: Item, player: str | None) -> tuple[str, Target]:
        """With its flag's id. For a player who was never there it is the place itself.

        A refusal would tell a stranger who belongs to a lobby.
        """
        if (words := await self._latest(place, player)) is None:
            return await self.target_in(place, None)
        target = Target(place.kind, place.id, player)
        return self._id_of(target, words), target

    async def described(self, id: str, flag: Flag) -> Flagged | None:
        """None once its target is gone. A person who is kept can be blocked after their game."""
        target, player = flag.target, flag.target.player
        place = await self._catalogue.item(target.kind, target.id)
        place = None if place and place.held_until else place
        person = await self._catalogue.item("person", player) if player else None
        latest = await self._latest(place, player) if place else None
        if player and not person and place:
            person = Item(kind="person", id=player, title=latest or "", made_at=flag.first_at)
        if not (items := [it for it in (person, place) if it]):
            return None
        current = items[0].title if latest is None else latest
        words = current if self._id_of(target, current) == id else None
        if words is None and place:
            earlier = await self._earlier(place, player)
            words = next((it for it in earlier if self._id_of(target, it) == id), None)
        return Flagged(
            id=id,
            items=items,
            words=words,
            is_changed=words != current,
            count=len(flag.senders),
            first_at=flag.first_at,
            last_at=flag.last_at,
        )

    def _id_of(self, target: Target, words: str) -> str:
        signed = f"flag {target.kind} {target.id} {target.player} {words}"
        return self._engine.signature(signed)[:8].hex()

    async def _latest(self, place: Item, player: str | None) -> str | None:
        """The place's own words, or the name that this player last had there, if any."""
        if player is None:
            return f"{place.title}\n{place.about}".strip()
        if place.kind == "lobby":
            return await self._name_in_lobby(place.id, player)
        if seated := next((it for it in place.people if it.player == player), None):
            return seated.name
        if place.kind == "challenge":
            challenge = await self._challenges.state(place.id)
            wins = tally_of(challenge).wins.get(player) if challenge else None
            return wins.name if wins else None
        return next(iter(await self._earlier(place, player)), None)

    async def _name_in_lobby(self, name: str, player: str) -> str | None:
        if not (claim := await self._claims.of(name)):
            return None
        if in_league := league_names(claim.state).get(player):
            return in_league
        belongs = door.belongs(claim.state, player)
        person = await self._catalogue.item("person", player) if belongs else None
        return person.title if person else None

    async def _earlier(self, place: Item, player: str | None) -> list[str]:
        """A table's titles, or a player's names there, the latest first. Other kinds keep none."""

        async def read() -> list[Said]:
            with suppress(RoomLost):
                # Names and titles are chosen before the start, so the first page is enough.
                updates, _ = await self._engine.history(readers()["table"], place.id, 0)
                said = (it for update in reversed(updates) for it in _said_in(update["changes"]))
                return list(dict.fromkeys(said))
            return []

        if place.kind != "table":
            return []
        said = await self._histories.get(place.id, await self._engine.token_of(place.id), read)
        return [words for who, words in said if who == player]


def _said_in(changes: dict[str, Any]) -> Iterator[Said]:
    if "title" in changes:
        yield None, changes["title"]
    for seat in changes.get("seats", ()):
        if seat and not seat["bot"]:
            yield seat["player"], seat["name"]
