"""A lobby that is given up is held for a while, so that its owners can bring it back.

One that an admin removes is held in the same way, but only an admin can end that hold.
"""

from shutbox.lobbies.rules import lessons, roster
from shutbox.lobbies.rules.state import Draft, State, is_owner
from shutbox_protocol.errors import Refusal
from shutbox_protocol.lobbies import LobbySettings

MAX_ABSENCES = 10


def give_up(draft: Draft, hold_ms: int) -> None:
    if draft.state.lesson:
        lessons.end(draft)
    absences = (*draft.state.absences, (draft.now, draft.now + hold_ms))[-MAX_ABSENCES:]
    draft.set(held_until=draft.now + hold_ms, absences=absences)


def is_held(state: State, now: int) -> bool:
    """Whether it has been given up, and can still be brought back."""
    return bool(state.owners) and now < state.held_until


def is_erased(state: State) -> bool:
    """All that is left is its debts."""
    return bool(state.held_until) and not state.owners


def hides_games(state: State) -> bool:
    """Whether nothing is listed under its name while it is held."""
    return bool(state.held_until) and (state.is_removed or not state.settings.public)


def not_yours() -> Refusal:
    return Refusal("not_allowed", "No lobby of yours is held under that name.")


def _require_former_owner(draft: Draft, player: str) -> None:
    if not (is_held(draft.state, draft.now) and is_owner(draft.state, player)):
        raise not_yours()
    if draft.state.is_removed:
        raise Refusal("not_allowed", "One of this server's admins has removed this lobby.", "held")


def bring_back(draft: Draft, player: str) -> None:
    """Asking again changes nothing."""
    state = draft.state
    if state.held_until or not is_owner(state, player):
        _require_former_owner(draft, player)
        _end_hold(draft)


def _end_hold(draft: Draft) -> None:
    *earlier, (began_at, _) = draft.state.absences
    draft.rule(held_until=0, is_removed=False, absences=(*earlier, (began_at, draft.now)))


def erase_now(draft: Draft, player: str) -> None:
    _require_former_owner(draft, player)
    _erase(draft)


def remove(draft: Draft, hold_ms: int) -> None:
    """One that was given up is held no longer than its owners were told."""
    if not draft.state.held_until:
        give_up(draft, hold_ms)
    draft.set(is_removed=True)


def _require_removed(draft: Draft) -> None:
    if not (draft.state.is_removed and is_held(draft.state, draft.now)):
        raise Refusal("not_found", "No lobby that an admin removed is held under that name.")


def undo_removal(draft: Draft) -> None:
    _require_removed(draft)
    _end_hold(draft)


def erase_removed(draft: Draft) -> None:
    _require_removed(draft)
    _erase(draft)


def erase_if_due(draft: Draft) -> None:
    if draft.state.owners and 0 < draft.state.held_until <= draft.now:
        _erase(draft)


def _erase(draft: Draft) -> None:
    roster.clear(draft)
    settings = LobbySettings(title=draft.state.name)
    draft.set(settings=settings, owners=(), known={}, bans={}, joined_to={}, invitations=())
