"""A party's time: the clock for a step, and the pauses that show what happened."""

from shutbox.games.rules import resumed
from shutbox.parties.rules.state import Draft, State, is_asking, is_go, seated
from shutbox_protocol.parties.party import Party, Stage

# The time to see what happened, in units of `--bot-pause`.
PAUSES = {"shown": 2.0, "round_over": 7.0}
# When nobody could move, their step took no time, so the dice are shown this much longer.
_NOBODY_MOVED_PAUSES = 1.0


def due_time(state: State, pause_ms: int) -> int | None:
    party = state.party
    if party.stage not in PAUSES or state.hidden.stopped_at:
        return party.deadline
    return state.hidden.clock_from + int(_pauses(party, party.stage) * pause_ms)


def thinking_ms(draft: Draft) -> int:
    """How long this step has taken, but at most the whole clock, since a timer may fire late."""
    ms = max(0, (draft.hidden.stopped_at or draft.now) - draft.hidden.clock_from)
    return min(ms, draft.party.turn_seconds * 1000 or ms)


def set_deadline(draft: Draft) -> None:
    """The clock stops in a pause, and while a step has nobody present to play it."""
    party, hidden = draft.party, draft.hidden
    is_idle = is_asking(party) and not draft.pending.waiting and _is_deserted(party)
    if party.paused or is_idle:
        if not hidden.stopped_at:
            draft.hide(stopped_at=draft.now)
    elif hidden.stopped_at:
        draft.hide(stopped_at=None, clock_from=hidden.clock_from + draft.now - hidden.stopped_at)
    is_running = is_asking(party) and party.turn_seconds and not draft.hidden.stopped_at
    deadline = draft.hidden.clock_from + party.turn_seconds * 1000 if is_running else None
    if deadline != party.deadline:
        draft.show(deadline=deadline)


def resume(draft: Draft, at: int) -> None:
    """Restart the current clock or pause, after downtime that lasted until `at`."""
    began = draft.hidden.clock_from
    if due_time(draft.state, draft.given.pause_ms) and not at <= began <= draft.now:
        draft.hide(clock_from=resumed(began, 0, at, draft.now))
        set_deadline(draft)


def show_dice_longer(draft: Draft) -> None:
    draft.hide(clock_from=draft.now + int(_NOBODY_MOVED_PAUSES * draft.given.pause_ms))


def _pauses(party: Party, stage: Stage) -> float:
    """A go has nobody else to watch, so it pauses only to show how a box ended."""
    if not is_go(party):
        return PAUSES[stage]
    is_over = all(player.status != "in" for _, player in seated(party))
    return PAUSES[stage] if is_over and stage == "shown" else 0


def _is_deserted(party: Party) -> bool:
    return all(player.away for _, player in seated(party))
