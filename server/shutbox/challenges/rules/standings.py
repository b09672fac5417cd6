"""A challenge's players and places, as its lobby has them now: without bans, and by its names."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from shutbox.challenges.rules.setup import tally_of
from shutbox.challenges.rules.state import Challenge, Draft, Entry, enter, merit_of, setup_of
from shutbox.lobbies.rules import door
from shutbox.lobbies.rules.results import Earner, Result, finishers, places_of
from shutbox.lobbies.rules.standings import members_of
from shutbox.lobbies.rules.state import State as HostedLobby
from shutbox.lobbies.rules.state import formers_of, given_name, is_owner, player_now, term_of
from shutbox.names.text import likeness, numbered
from shutbox.parties.rules.goes import Go
from shutbox_protocol.challenges import ChallengeCard, GoState, MemberGo, Ranked, SeriesRow
from shutbox_protocol.codec import encode
from shutbox_protocol.parties.party import Picture


class Setting(NamedTuple):
    """A challenge, with its lobby if it has one."""

    challenge: Challenge
    lobby: HostedLobby | None

    def shows(self, player: str) -> bool:
        return not self.lobby or door.belongs(self.lobby, player)

    def hidden(self) -> set[str]:
        """Its players who were erased, removed or banned."""
        if not self.lobby:
            return set()
        # A list asks this of many challenges, so plain members skip the slower `shows`.
        known, entries = self.lobby.known, self.challenge.entries
        others = (it for it in entries if it not in known or not known[it].is_member)
        return {player for player in others if not self.shows(player)}

    def name(self, player: str, typed: str) -> tuple[str, Picture | None]:
        return (self.lobby and given_name(self.lobby, player)) or (typed, None)

    def person(self, player: str) -> str:
        return player_now(self.lobby, player) if self.lobby else player

    def is_owner(self, player: str) -> bool:
        return bool(self.lobby and is_owner(self.lobby, player))


def entrant_among(challenge: Challenge, players: Sequence[str]) -> str | None:
    """Which of one person's players has their go: the first to finish, or else to have begun."""
    entries = challenge.entries
    theirs = (each for each in players if each in entries)
    return min(theirs, key=lambda it: (not entries[it].code, entries[it].ended_at), default=None)


def has_finished(challenge: Challenge, players: Sequence[str]) -> bool:
    return any(state_of(challenge.entries.get(each)) == "finished" for each in players)


def state_of(entry: Entry | None) -> GoState:
    return "not_begun" if not entry else "finished" if entry.code else "begun"


def ranking(setting: Setting, *, with_codes: bool) -> list[Ranked]:
    ranked = [each for each in setting.challenge.entries.items() if each[1].is_ranked]
    firsts: dict[str, Entry] = {}  # of two people who were joined, the first to finish stands
    for player, entry in sorted(ranked, key=lambda each: each[1].ended_at):
        if setting.shows(player):
            firsts.setdefault(setting.person(player), entry)
    best_first = sorted(firsts.items(), key=lambda each: merit_of(each[1]))
    places, rows = places_of(merit_of(entry) for _, entry in best_first), []
    for (player, entry), place in zip(best_first, places, strict=True):
        name, picture = setting.name(player, entry.name)
        code = entry.code if with_codes else None
        rows.append(Ranked(player, name, entry.total, entry.shuts, place, picture, code))
    return rows


def series_of(setting: Setting) -> list[SeriesRow]:
    rows: dict[str, SeriesRow] = {}
    for player, wins in tally_of(setting.challenge).wins.items():
        if setting.shows(player):
            person = setting.person(player)
            count = wins.count + (rows[person].wins if person in rows else 0)
            rows[person] = SeriesRow(person, *setting.name(player, wins.name), count)
    # A latecomer to an earlier challenge may have the name of someone here, who keeps it.
    taken: dict[str, str] = {}  # by likeness
    for person in sorted(rows, key=lambda it: it not in setting.challenge.entries):
        if likeness(name := rows[person].name) in taken:
            rows[person] = replace(rows[person], name=(name := numbered(name, taken.values())))
        taken[likeness(name)] = name
    return sorted(rows.values(), key=lambda row: -row.wins)


def card_of(setting: Setting, now: int) -> ChallengeCard:
    challenge, setup = setting.challenge, setup_of(setting.challenge)
    entry = challenge.entries.get(setup.maker)
    name, _ = setting.name(setup.maker, entry.name if entry else setup.maker_name)
    hidden = [challenge.entries[player] for player in setting.hidden()]
    return ChallengeCard(
        code=setup.code,
        title=setup.title,
        rules=challenge.rules,
        closes_at=challenge.closes_at,
        closed=challenge.is_closed(now),
        lobby=setup.lobby,
        maker=setting.person(setup.maker),
        maker_name=name if setting.shows(setup.maker) else "",
        is_homework=setup.is_homework,
        practise=setup.practise,
        number=setup.number,
        begun=len(challenge.entries) - len(hidden),
        finished=challenge.finished - sum(each.is_ranked for each in hidden),
    )


def member_goes(challenge: Challenge, lobby: HostedLobby) -> list[MemberGo]:
    """For owners alone, since it has the labels."""
    goes = []
    for member in members_of(lobby).members:
        pupil = lobby.roster.get(member.player)
        came_after = pupil and challenge.is_closed(pupil.added_at)
        if member.player not in lobby.owners and not came_after:
            entrant = entrant_among(challenge, [member.player, *formers_of(lobby, member.player)])
            entry = challenge.entries[entrant] if entrant else None
            name = entry.name if entry and not member.picture else member.name
            how_far = state_of(entry), bool(entry and entry.is_late)
            total = entry.total if entry and entry.code else None
            goes.append(
                MemberGo(member.player, name, member.picture, member.label, *how_far, total)
            )
    return goes


def settle(draft: Draft, unheard: Iterable[Go], lobby: HostedLobby | None) -> None:
    """Fix what a closed challenge gives its lobby's league. A later term inherits nothing."""
    if draft.state.result is None:
        for go in unheard:
            enter(draft, go)
        is_its = lobby and term_of(lobby) == setup_of(draft.state).term
        result = _result_of(Setting(draft.state, lobby))
        draft.set(result=encode(result) if is_its and result.players else b"")


def _result_of(setting: Setting) -> Result:
    challenge, setup = setting.challenge, setup_of(setting.challenge)
    earners = [
        Earner(row.player, row.name, (-row.place,), row.place == 1, row.total)
        for row in ranking(setting, with_codes=False)
    ]
    movers = {setting.person(player) for player, it in challenge.entries.items() if it.is_ranked}
    return Result(
        code=setup.code,
        kind="challenge",
        title=setup.title,
        ended_at=challenge.closes_at,
        players=finishers(earners, len(movers)),
        made_at=setup.made_at,
        begun_by=(setup.maker,),
    )
