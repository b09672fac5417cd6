"""New parties and their options."""

from msgspec import UNSET
from msgspec.structs import asdict, replace

from shutbox.game.options import DEFAULT_TITLE, Basics, Origin, with_basics
from shutbox.parties.rules import seating
from shutbox.parties.rules.state import (
    Circumstances,
    Draft,
    Hidden,
    Pending,
    State,
    Tally,
    rules_of,
    seated,
)
from shutbox_protocol.dice import commitment
from shutbox_protocol.errors import Refusal
from shutbox_protocol.events import Configured
from shutbox_protocol.lobbies import LobbySettings
from shutbox_protocol.parties.commands import ConfigureParty, NewParty
from shutbox_protocol.parties.events import Joined, PartyCreated
from shutbox_protocol.parties.party import Party, PartyRules
from shutbox_protocol.rules import PARTY_RULES, Rules


def new_party(
    origin: Origin,
    host: str | None,
    options: NewParty,
    given: Circumstances,
    settings: LobbySettings | None = None,
) -> Draft:
    """In a hosted lobby, it starts from the lobby's settings."""
    party = Party(
        code=origin.code,
        title=DEFAULT_TITLE,
        host=host,
        cohosts=(),
        lobby=None,
        rules=PartyRules(),
        turn_seconds=0,
        dice="same",
        names="typed",
        language="en",
        helper="off",
        locked=False,
        commitment=commitment(origin.seed),
        next=None,
        phase="waiting",
        round=0,
        step=0,
        stage=None,
        paused=False,
        host_away=False,
        deadline=None,
        roll=None,
        split=(),
        players=(),
        winners=(),
        salt=None,
        seed=None,
    )
    hidden = Hidden(
        seed=origin.seed, next_code=origin.next_code, maker=origin.maker, made_at=origin.now
    )
    if settings:
        party = replace(
            party, rules=party_rules(settings.rules), turn_seconds=settings.turn_seconds
        )
        party = replace(
            party, names=settings.names, language=settings.language, helper=settings.helper
        )
    party = _with_options(party, options, settings is not None)
    draft = Draft(State(party, hidden, Pending()), 0, origin.now, given)
    draft.announce(PartyCreated(party.commitment))
    return draft


def configure(draft: Draft, options: ConfigureParty, is_hosted: bool) -> None:
    old = draft.party
    has_options = any(getattr(options, name) is not UNSET for name in NewParty.__struct_fields__)
    if old.phase != "waiting" and has_options:
        raise Refusal("wrong_phase", 'After the start, only "locked" can be changed.')
    new = _with_options(old, options, is_hosted) if has_options else old
    if options.locked is not UNSET:
        new = replace(new, locked=options.locked)
    if new != old:
        draft.set_outline(new)
        draft.announce(Configured())
        if (new.names, new.language) != (old.names, old.language):
            _name_again(draft)


def rematch_of(old: State, origin: Origin, given: Circumstances) -> Draft:
    """A party like `old`, with a seat held for each of its players."""
    draft = new_party(origin, old.party.host, NewParty(), given)
    kept = ("cohosts", "locked", *NewParty.__struct_fields__)
    draft.set_outline(replace(draft.party, **{name: getattr(old.party, name) for name in kept}))
    draft.hide(previous=old.party.code, removed=old.hidden.removed, renamed=old.hidden.renamed)
    for seat, (_, player) in enumerate(seated(old.party)):
        fresh = replace(player, away=True, scores=(), total=0, shuts=0, place=1, status="in")
        draft.set_seat(seat, replace(fresh, open=(), dice=None, score=None), Tally())
        draft.announce(Joined(seat, player.player))
    return draft


def daily_go(
    origin: Origin, player: str, date: str, rules: Rules, given: Circumstances, *, paced: bool
) -> Draft:
    """One player's party, which has no host and has started."""
    draft = new_party(origin, None, NewParty(), given)
    draft.set_outline(replace(draft.party, rules=party_rules(rules), daily=date, paced=paced))
    seating.join(draft, player, "Player", "")
    draft.set_outline(replace(draft.party, locked=True))
    seating.start(draft)
    return draft


def party_rules(rules: Rules) -> PartyRules:
    return PartyRules(**{name: v for name, v in asdict(rules).items() if name in PARTY_RULES})


def _name_again(draft: Draft) -> None:
    for seat, player in seated(draft.party):
        if draft.party.names == "made_up" or player.player in draft.hidden.renamed:
            seating.make_up_name(draft, seat)
        else:
            draft.set_seat(seat, replace(player, picture=None))


def _with_options(party: Party, options: NewParty, is_hosted: bool) -> Party:
    old = Basics(party.title, party.lobby, party.turn_seconds)
    basics = with_basics(old, options, "party", is_hosted)
    plain = {name: getattr(options, name) for name in ("dice", "names", "language", "helper")}
    party = replace(party, **basics._asdict(), **{k: v for k, v in plain.items() if v is not UNSET})
    if options.rules is not UNSET:
        party = replace(party, rules=party_rules(options.rules.applied_to(rules_of(party.rules))))
    return party
