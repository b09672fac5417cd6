"""The two ways in which a person ends: they are joined to another, or erased."""

from shutbox.people.rules import days, devices, history, places, records
from shutbox.people.rules.news import Erased, Handover, Joined, Outcome
from shutbox.people.rules.state import Debt, Draft, Person, Tally
from shutbox_protocol.codec import encode
from shutbox_protocol.errors import Refusal

MAX_FORMER = 20


def elder_first(one: Person, other: Person) -> tuple[Person, Person]:
    """The younger is always joined to the elder, so joins that race can't form a ring."""
    elder, younger = sorted((one, other), key=lambda each: (each.kept_since, each.player))
    if len(elder.former) + len(younger.players) > MAX_FORMER:
        raise Refusal("not_allowed", f"{MAX_FORMER} people can be joined to one, and no more.")
    if len(elder.devices) + len(younger.devices) > devices.MAX_DEVICES:
        message = f"A person can have {devices.MAX_DEVICES} devices. Sign some out first."
        raise Refusal("not_allowed", message, "too_many_devices")
    return elder, younger


def hand_over(draft: Draft, heir: str) -> None:
    """The room keeps only what `pass_on` needs."""
    person = draft.state
    draft.state = Person(
        player=person.player,
        kept_since=person.kept_since,
        former=person.former,
        horizon=person.horizon,
        joined_to=heir,
        debts=person.debts,
    )
    draft.owe(Debt("person", heir, encode(Handover(person))))


def pass_on(draft: Draft, heir: str, news: Outcome | Handover) -> None:
    """What the person had before the join, or never should have, could count twice for the heir."""
    if isinstance(news, Outcome):
        is_news = history.is_recent(draft, news)
    else:
        is_news = news.person.player not in draft.state.former
    if is_news:
        draft.owe(Debt("person", heir, encode(news)))


def take_over(draft: Draft, other: Person) -> None:
    """Every game of both counts once."""
    person = draft.state
    if other.player in person.former:
        return
    own = set(map(bytes.fromhex, other.players))
    draft.set(
        name=person.name or other.name,
        former=(*person.former, *other.players),
        devices=person.devices | other.devices,
        keys=person.keys | other.keys,
        imported=person.imported | other.imported,
        # Only a full list can have dropped games. Otherwise the horizon is when they were kept,
        # and a result of the elder's from before then may still be on its way.
        horizon=max(person.horizon, other.horizon if history.is_full(other) else 0),
        days=days.packed(
            days.with_days(days.unpacked(person.days), days.unpacked(other.days).items())
        ),
        rivals={player: met for player, met in person.rivals.items() if player not in own},
    )
    history.add_rivals(draft, other.rivals.items())
    _take_games(draft, other, met=_times_met(person, other))
    for code, place in sorted((person.places | other.places).items(), key=lambda it: it[1].at):
        places.note_place(draft, code, place)
    for code in [code for code in other.challenges if code not in person.challenges]:
        places.note_challenge(draft, code, other.challenges[code])
    for name, tie in other.lobbies.items():
        places.note_lobby(draft, name, max(tie, person.lobbies.get(name, tie)))
    draft.owe(*(devices.notice(each, draft.now) for each in other.devices))
    draft.owe(*news_of_join(draft.state))


def news_of_join(person: Person) -> list[Debt]:
    """What tells the rooms that may name a former player who that is now."""
    joined = encode(Joined(person.player, person.former))
    return [Debt("blocks", "", joined), *(Debt("lobby", name, joined) for name in person.lobbies)]


def _times_met(one: Person, other: Person) -> int:
    """About how many games both have counted, for when their lists can no longer say."""
    if not (history.is_full(one) or history.is_full(other)):
        return 0
    return min(
        sum(it.count for player, it in person.rivals.items() if player.hex() in rival.players)
        for person, rival in ((one, other), (other, one))
    )


def _take_games(draft: Draft, other: Person, met: int) -> None:
    person, theirs, shuts = draft.state, dict(other.records), other.shuts
    games = dict(history.games_of(other))
    shared = [games.pop(code) for code in person.games if code in games]
    for game in shared:
        shuts -= game.own.shuts if game.own else 0
        if (tally := history.tally_of(game, game.own)) and game.rules in theirs:
            theirs[game.rules] = records.without(theirs[game.rules], tally)
    played = person.played + max(0, other.played - max(met, len(shared)))
    draft.set(played=played, shuts=person.shuts + max(0, shuts))
    history.add_games(draft, games.items())
    for key, tally in theirs.items():
        both = records.added(key, draft.state.records.get(key, Tally()), tally)
        draft.set(records=records.with_tally(draft.state.records, key, both))


def erase(draft: Draft) -> None:
    person = draft.state
    draft.state = Person(
        player=person.player, kept_since=person.kept_since, is_erased=True, debts=person.debts
    )
    draft.owe(*remains_of(person, draft.now))


def remains_of(person: Person, now: int) -> list[Debt]:
    """What erases a person outside their own room."""
    erased = encode(Erased(person.players))
    lobbies = [Debt("lobby", name, erased) for name in person.lobbies]
    return [*devices.farewells(person, person.devices, now), *lobbies]
