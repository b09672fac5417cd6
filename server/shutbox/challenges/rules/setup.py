"""New challenges, and the next one of a series."""

from collections.abc import Collection
from itertools import dropwhile

from msgspec import UNSET
from msgspec.structs import replace

from shutbox.challenges.rules.state import Challenge, Draft, Setup, Tally, Wins, setup_of
from shutbox.games.rules import DEFAULT_TITLE, Origin
from shutbox.lobbies.rules import door
from shutbox.lobbies.rules.state import State as HostedLobby
from shutbox.lobbies.rules.state import is_banned, is_owner, is_pupil, pupils_of, term_of
from shutbox.names.text import clean_title
from shutbox.parties.rules.setup import party_rules
from shutbox_protocol.challenges import USUAL_ROUNDS, NewChallenge
from shutbox_protocol.errors import Refusal
from shutbox_protocol.lobbies import LobbySettings
from shutbox_protocol.rules import Rules

# A go at one challenge changes the running score of each later one, so this bounds its cost.
MAX_FROM_OLDEST_OPEN = 50
MAX_IN_A_TALLY = 100


def new_challenge(
    origin: Origin, key: bytes, maker: str, options: NewChallenge, lobby: HostedLobby | None
) -> Challenge:
    """In a hosted lobby, it starts from the lobby's rules and help. `options.name` is clean."""
    settings = lobby.settings if lobby else LobbySettings(title="")
    rules: Rules = replace(settings.rules, rounds=USUAL_ROUNDS)
    if options.rules is not UNSET:
        rules = options.rules.applied_to(rules)
    if options.practise:  # A picked roll makes its total with two dice.
        rules = replace(rules, one_die="never")
    setup = Setup(
        code=origin.code,
        title=DEFAULT_TITLE if options.title is UNSET else clean_title(options.title),
        maker=maker,
        maker_name=options.name or "",
        made_at=origin.now,
        made_from=origin.maker,
        seconds=options.seconds,
        practise=tuple(sorted(set(options.practise))),
        helper=settings.helper if options.helper is UNSET else options.helper,
        lobby=lobby.name if lobby else None,
        term=term_of(lobby) if lobby else None,
        is_homework=_sets_homework(lobby, maker),
        next_code=origin.next_code,
    )
    closes_at = origin.now + 1000 * options.seconds
    return Challenge(origin.seed, key, rules=party_rules(rules), closes_at=closes_at, setup=setup)


def _sets_homework(lobby: HostedLobby | None, maker: str) -> bool:
    if not (lobby and is_owner(lobby, maker)):
        return False
    return lobby.settings.purpose == "class" or bool(pupils_of(lobby))


def is_taught(lobby: HostedLobby | None, player: str) -> bool:
    """Whether they are a pupil, or have come into a class by its link."""
    if not lobby or is_owner(lobby, player):
        return False
    return lobby.settings.purpose == "class" or is_pupil(lobby, player)


def require_may_make(lobby: HostedLobby | None, player: str) -> None:
    """A lobby's challenge waits on every member's front page."""
    if is_taught(lobby, player):
        raise Refusal("not_allowed", "Only a teacher can make a challenge for a class.", "pupils")


def next_after(
    old: Challenge,
    origin: Origin,
    key: bytes,
    maker: str,
    lobby: HostedLobby | None = None,
    erased: Collection[str] = (),
) -> Challenge:
    """A challenge like `old`, with new dice. Its score lacks the erased, and removed members."""
    was = setup_of(old)
    closings = tuple(dropwhile(lambda at: at <= origin.now, (*was.earlier_closings, old.closes_at)))
    if len(closings) >= MAX_FROM_OLDEST_OPEN:
        limit = f"{MAX_FROM_OLDEST_OPEN} challenges from its oldest open one"
        message = f"A series can have {limit}. Make a new one."
        raise Refusal("not_allowed", message, "too_many_challenges")
    entry = old.entries.get(maker)
    setup = replace(
        was,
        code=origin.code,
        maker=maker,
        maker_name=entry.name if entry else was.maker_name if maker == was.maker else "",
        made_at=origin.now,
        made_from=origin.maker,
        next_code=origin.next_code,
        is_homework=was.is_homework or _sets_homework(lobby, maker),
        previous=was.code,
        number=was.number + 1,
        earlier_closings=closings,
    )
    closes_at = origin.now + 1000 * was.seconds
    new = Challenge(origin.seed, key, rules=old.rules, closes_at=closes_at, setup=setup)
    tally = tally_of(old)
    gone = (it for it in tally.wins if it in erased or (lobby and _is_removed(lobby, it)))
    new = replace(new, left_out=frozenset(gone))
    return replace(new, earlier=tally_for(new, tally))


def _is_removed(lobby: HostedLobby, player: str) -> bool:
    """A ban can be lifted, so it only hides someone's wins."""
    return not (door.belongs(lobby, player) or is_banned(lobby, player))


def point_to_next(draft: Draft, closes_at: int) -> None:
    if not draft.state.next_closes_at:
        draft.set(next_closes_at=closes_at)


def forget_next(draft: Draft, gone: str, new_code: str) -> None:
    """The next one has been removed, or has expired. Its link must not come back to life."""
    if (setup := setup_of(draft.state)).next_code == gone:
        draft.set(setup=replace(setup, next_code=new_code), next_closes_at=0)


def tally_of(challenge: Challenge) -> Tally:
    """The series' score with this challenge as it stands. Nobody wins one that they play alone."""
    earlier, finished = challenge.earlier, challenge.finished
    wins, leaders = dict(earlier.wins), set(challenge.leaders if finished > 1 else ())
    for player in dict.fromkeys([*(go.player for go in challenge.racers), *challenge.leaders]):
        before = wins[player].count if player in wins else 0
        wins[player] = Wins(challenge.entries[player].name, before + (player in leaders))
    best = sorted(wins.items(), key=lambda each: -each[1].count)[:MAX_IN_A_TALLY]
    return Tally(earlier.version + finished, dict(best))


def tally_for(challenge: Challenge, sent: Tally) -> Tally:
    """What a challenge keeps of the score that the one before it has sent."""
    wins = {player: it for player, it in sent.wins.items() if player not in challenge.left_out}
    return Tally(sent.version, wins)


def take_tally(draft: Draft, sent: Tally) -> None:
    """One of the same version may bring a changed name. That stops at a closed challenge."""
    tally = tally_for(draft.state, sent)
    earlier, is_open = draft.state.earlier, not draft.state.is_closed(draft.now)
    is_renaming = is_open and tally.version == earlier.version and tally != earlier
    if tally.version > earlier.version or is_renaming:
        draft.set(earlier=tally)
