"""Who may give which command at a party, and when."""

from shutbox.box.moves import require_move, require_roll
from shutbox.box.rules import box_of
from shutbox.lobbies.rules import invitations
from shutbox.lobbies.rules.keeping_out import require_not_kept_out
from shutbox.parties.rules import clock, masks, pairs, removal, seating, setup, steps
from shutbox.parties.rules.state import (
    Answer,
    Draft,
    State,
    WrongTry,
    hosts_of,
    is_asking,
    player_in,
    seat_of,
)
from shutbox.parties.rules.turns import turn_of
from shutbox_protocol.commands import Close, Leave, LetBack, Roll, Sit, Start
from shutbox_protocol.errors import Refusal
from shutbox_protocol.events import RematchOpened
from shutbox_protocol.parties.commands import (
    Allow,
    ConfigureParty,
    End,
    GoOn,
    KickFromParty,
    Pair,
    Pause,
    Rename,
    Resume,
    Tried,
)
from shutbox_protocol.parties.events import Paused, Resumed
from shutbox_protocol.parties.party import Party
from shutbox_protocol.table import Turn

MAX_TRIES = 3
MAX_UPDATES = 5000
MAX_UPDATES_BY_HOSTS = 6000  # higher, so that a host can still remove whoever filled the history
HOST_GRACE_SECONDS = 60

Answering = Roll | Close | Tried
Pacing = Pause | Resume | GoOn
Hosting = Start | KickFromParty | LetBack | Rename | Allow | ConfigureParty | End
Decided = Answering | Pacing | Hosting | Sit | Pair | Leave


def decide(
    draft: Draft,
    player: str | None,
    command: Decided,
    *,
    is_hosted: bool = False,
    partner: str | None = None,
) -> None:
    """Carry out `command` on the draft, or raise `Refusal`. `partner` has a `Pair`'s secret."""
    if isinstance(command, Answering):
        _answer(draft, player, command)
    elif player is None:
        raise Refusal("not_allowed", 'You are only watching. To play, send "hello" with a secret.')
    elif _is_past_limit(draft, player, command):
        raise Refusal(
            "not_allowed",
            f"This party has had {MAX_UPDATES} changes, which is the limit. "
            "It can still start and finish.",
        )
    elif isinstance(command, Sit):
        pairs.sit(draft, player, command)
    elif isinstance(command, Pair):
        if partner:
            pairs.pair(draft, player, partner, command.name, command.picture)
        else:
            pairs.go_alone(draft, player)
    elif isinstance(command, Leave):
        seat = seat_of(draft.party, player)
        if seat is None or player_in(draft.party, seat).player != player:
            raise Refusal("not_allowed", "You have no seat of your own at this party.")
        seating.leave(draft, seat)
    elif isinstance(command, Pacing):
        _pace(draft, player, command)
    else:
        _host(draft, player, command, is_hosted)
    if draft.events:
        steps.advance(draft)


def require_host(state: State, player: str | None) -> None:
    """Refuse anyone but a host. A host whom the lobby has barred is refused too."""
    require_not_kept_out(player, state.hidden.barred, (), "party")
    if player not in hosts_of(state.party):
        raise Refusal("not_allowed", "Only the host can do that.")


def require_rematch(state: State, player: str | None) -> None:
    require_host(state, player)
    if state.party.phase != "finished":
        raise Refusal("wrong_phase", "Another party can be opened once this one is over.")


def point_to_rematch(draft: Draft) -> None:
    if draft.party.next is None:
        draft.show(next=draft.hidden.next_code)
        draft.announce(RematchOpened(draft.hidden.next_code))


def invite_host(draft: Draft, player: str, key: str) -> None:
    require_host(draft.state, player)
    draft.hide(invitations=invitations.with_invitation(draft.hidden.invitations, key, draft.now))


def revoke_invitations(draft: Draft, player: str) -> None:
    require_host(draft.state, player)
    draft.hide(invitations=())


def dismiss_host(draft: Draft, player: str, other: str) -> None:
    require_host(draft.state, player)
    removal.dismiss_host(draft, other)


def accept_hosting(draft: Draft, player: str, key: str) -> None:
    """Use an invitation to become a co-host. Someone who already hosts leaves it unused."""
    party = draft.party
    require_not_kept_out(player, draft.hidden.barred, draft.hidden.removed, "party")
    if player not in hosts_of(party):
        left = invitations.accepted(draft.hidden.invitations, key, draft.now, len(party.cohosts))
        draft.hide(invitations=left)
        draft.show(cohosts=(*party.cohosts, player))


def _answer(draft: Draft, player: str | None, command: Answering) -> None:
    turn = _require_turn(draft, player, command.step)
    match command:
        case Roll():
            require_roll(turn, command.count)
            draft.record(Answer(turn.seat, command.count, clock.thinking_ms(draft)))
        case Close():
            move = require_move(draft.rules, turn, command.tiles)
            draft.record(Answer(turn.seat, move, clock.thinking_ms(draft)))
        case Tried():
            if not turn.moves:
                raise Refusal(
                    "illegal_move", "There are no tiles to try until the dice are rolled."
                )
            is_wrong = tuple(sorted(command.tiles)) not in turn.moves
            if is_wrong and draft.pending.tries.get(turn.seat, 0) < MAX_TRIES:
                draft.record(WrongTry(turn.seat, box_of(set(command.tiles) & set(turn.open))))


def _require_turn(draft: Draft, player: str | None, step: int) -> Turn:
    party, seat = draft.party, seat_of(draft.party, player)
    if seat is not None and (made := draft.hidden.tallies[seat].made_for_them) and made[0] == step:
        raise Refusal("stale", "That came too late, and a move was made for you.", "late")
    # The answer that ended the party may be sent twice like any other.
    if party.phase != "finished" or not 0 < step <= draft.hidden.last_step:
        _require_playing(party)
    _require_step(party, step)
    if seat in draft.pending.answers:
        raise Refusal("stale", "You have already answered this step.")
    if seat is None or seat not in draft.pending.waiting:
        raise Refusal("not_your_turn", "This step asks nothing of you.")
    return turn_of(party, seat, is_asked=True)


def _pace(draft: Draft, player: str, command: Pacing) -> None:
    party = draft.party
    if not (party.host_away and seat_of(party, player) is not None):
        require_host(draft.state, player)
    _require_playing(party)
    if isinstance(command, GoOn):
        _require_step(party, command.step)
        if draft.hidden.stopped_at:
            raise Refusal("wrong_phase", "No step ends in a pause, or with everyone away.")
        steps.end_stage(draft)
    elif party.paused != (paused := isinstance(command, Pause)):
        draft.show(paused=paused)
        draft.announce(Paused() if paused else Resumed())


def _host(draft: Draft, player: str, command: Hosting, is_hosted: bool) -> None:
    party = draft.party
    require_host(draft.state, player)
    if party.phase == "finished" and not isinstance(command, End | Rename | Allow | LetBack):
        raise Refusal("wrong_phase", "The party is over.")
    match command:
        case Start():
            if party.phase != "waiting":
                raise Refusal("wrong_phase", "The party has already started.")
            seating.start(draft)
        case KickFromParty():
            removal.kick(draft, command.seat, command.player, player)
        case LetBack():
            removal.let_back(draft, command.player)
        case Allow():
            masks.allow(draft, command.text)
        case Rename():
            seating.rename(draft, command.seat, command.player)
        case ConfigureParty():
            setup.configure(draft, command, player, is_hosted)
        case End() if party.phase != "finished":
            steps.finish(draft)


def _is_past_limit(draft: Draft, player: str, command: Decided) -> bool:
    """Whether the history is too long for this command. Those that move a party on still pass."""
    if not draft.given.limits_history or len(draft.hidden.public_seqs) < MAX_UPDATES:
        return False
    if player in hosts_of(draft.party) and len(draft.hidden.public_seqs) < MAX_UPDATES_BY_HOSTS:
        return False
    if isinstance(command, Sit):
        seat = seat_of(draft.party, player)
        return seat is not None and not ((sitter := draft.party.players[seat]) and sitter.away)
    return not isinstance(command, Start | Resume | GoOn | End)


def _require_playing(party: Party) -> None:
    if party.phase != "playing":
        is_early = party.phase == "waiting"
        raise Refusal("wrong_phase", f"The party {'has not started' if is_early else 'is over'}.")


def _require_step(party: Party, step: int) -> None:
    if step != party.step or not is_asking(party):
        raise Refusal("stale", f"Step {step} is not the one that the party is waiting at.")
