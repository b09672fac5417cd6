"""New parties and their options."""

from collections.abc import Collection, Iterable

from msgspec import UNSET
from msgspec.structs import asdict, replace

from shutbox.games.rules import DEFAULT_TITLE, Basics, Origin, with_basics
from shutbox.locales import require_language
from shutbox.parties.rules import seating
from shutbox.parties.rules.state import (
    Circumstances,
    Draft,
    Hidden,
    Masks,
    Pending,
    RemovedSeat,
    Sitter,
    State,
    Tally,
    hosts_of,
    rules_of,
    seated,
    without,
)
from shutbox_protocol.dice import commitment
from shutbox_protocol.errors import Refusal
from shutbox_protocol.events import Configured
from shutbox_protocol.lobbies import LobbySettings
from shutbox_protocol.parties.commands import ConfigureParty, NewParty
from shutbox_protocol.parties.events import Joined, PartyCreated
from shutbox_protocol.parties.party import Party, PartyPlayer, PartyRules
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
        seed=origin.seed,
        next_code=origin.next_code,
        maker=origin.maker,
        made_at=origin.now,
        masks=Masks(given.masker.edition if given.masker else ""),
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


def configure(draft: Draft, options: ConfigureParty, player: str, is_hosted: bool) -> None:
    old = draft.party
    has_options = any(getattr(options, name) is not UNSET for name in NewParty.__struct_fields__)
    if old.phase != "waiting" and has_options:
        raise Refusal("wrong_phase", 'After the start, only "locked" can be changed.')
    new = _with_options(old, options, is_hosted) if has_options else old
    if new.lobby != old.lobby and player != old.host:
        # In a lobby of their own, a co-host could ban the host after all.
        raise Refusal("not_allowed", "Only whoever opened a party can move it.", "founder")
    if options.locked is not UNSET:
        new = replace(new, locked=options.locked)
    if new != old:
        draft.set_options(new)
        draft.announce(Configured())
        if new.lobby != old.lobby:
            draft.hide(term=None)
        if (new.names, new.language) != (old.names, old.language):
            seating.name_again(draft)


def named_players(state: State) -> set[str]:
    sitting = _people_in(state.party, state.hidden.removed_seats.values())
    return {*(each.player for each in sitting), *state.hidden.allowed_by_lobby}


def rematch_of(
    old: State,
    origin: Origin,
    given: Circumstances,
    *,
    is_hosted: bool = False,
    erased: Collection[str] = (),
) -> Draft:
    """A party like `old`, with a seat held for each of its players."""
    hidden = old.hidden
    host, *cohosts = (each for each in hosts_of(old.party) if each not in hidden.barred)
    draft = new_party(origin, host, NewParty(), given)
    kept = {name: getattr(old.party, name) for name in ("locked", *NewParty.__struct_fields__)}
    party = replace(draft.party, cohosts=tuple(cohosts), **kept)
    draft.set_options(_with_options(party, NewParty(), is_hosted))
    draft.hide(previous=old.party.code, removed=hidden.removed, barred=hidden.barred)
    draft.hide(renamed=hidden.renamed, readmitted=hidden.readmitted)
    draft.hide(
        allowed_by_lobby={
            p: name for p, name in hidden.allowed_by_lobby.items() if p not in erased
        },
        removed_seats={
            player: RemovedSeat(_held(left), Tally(), None)
            for player, seat in hidden.removed_seats.items()
            if player not in erased and (left := _without_any(seat.player, erased))
        },
    )
    gone = {*hidden.barred, *erased}
    welcome = (_without_any(each, gone) for _, each in seated(old.party))
    players = tuple(_held(each) for each in welcome if each)
    draft.show(players=players)
    draft.hide(tallies=(Tally(),) * len(players))
    _copy_masks(draft, hidden)
    for seat, player in enumerate(players):
        draft.announce(Joined(seat, player.player))
    return draft


def party_rules(rules: Rules) -> PartyRules:
    return PartyRules(**{name: v for name, v in asdict(rules).items() if name in PARTY_RULES})


def _held(player: PartyPlayer) -> PartyPlayer:
    held = seating.newcomer(player.player, player.name, player.picture, away=True)
    return replace(held, partner=player.partner)


def _people_in(party: Party, removed: Iterable[RemovedSeat]) -> list[Sitter]:
    seats = [*filter(None, party.players), *(each.player for each in removed)]
    return [*seats, *(seat.partner for seat in seats if seat.partner)]


def _copy_masks(draft: Draft, old: Hidden) -> None:
    """Only for the texts that the new party has, since each is stored as it was typed."""
    people = _people_in(draft.party, draft.hidden.removed_seats.values())
    texts = {draft.party.title, *(each.name for each in people)}
    shown = {typed: masked for typed, masked in old.masks.shown.items() if typed in texts}
    allowed = tuple(text for text in old.allowed if text in texts)
    draft.hide(masks=Masks(old.masks.edition, shown), allowed=allowed)


def _without_any(seat: PartyPlayer, gone: Collection[str]) -> PartyPlayer | None:
    is_partner_gone = seat.partner and seat.partner.player in gone
    kept = without(seat, seat.partner.player) if seat.partner and is_partner_gone else seat
    return without(kept, kept.player) if kept and kept.player in gone else kept


def _with_options(party: Party, options: NewParty, is_hosted: bool) -> Party:
    old = Basics(party.title, party.lobby, party.turn_seconds)
    basics = with_basics(old, options, "party", is_hosted)
    if options.language is not UNSET:
        require_language(options.language)
    plain = {name: getattr(options, name) for name in ("dice", "names", "language", "helper")}
    party = replace(party, **basics._asdict(), **{k: v for k, v in plain.items() if v is not UNSET})
    if options.rules is not UNSET:
        party = replace(party, rules=party_rules(options.rules.applied_to(rules_of(party.rules))))
    return party
