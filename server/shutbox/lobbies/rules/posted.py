"""A lobby's list of its challenges. Members can't crowd out what its owners set."""

from collections.abc import Collection

from msgspec.structs import replace

from shutbox.lobbies.rules.state import Draft, Posted, is_owner
from shutbox_protocol.errors import Refusal

MAX_OPEN = 30  # of the owners', and as many again of the members'
MAX_CLOSED = 20


def post(draft: Draft, code: str, closes_at: int, by: str) -> None:
    """It may be here already, from a request that a crash cut short."""
    listed = [each for each in draft.state.challenges if each.code != code]
    by_owner = is_owner(draft.state, by)
    still_open = [each for each in listed if each.closes_at > draft.now]
    if sum(each.by_owner == by_owner for each in still_open) >= MAX_OPEN:
        message = f"A lobby can have {MAX_OPEN} open challenges. An owner can close one."
        raise Refusal("not_allowed", message, "too_many_challenges")
    closed = [each for each in listed if each.closes_at <= draft.now]
    closed.sort(key=lambda each: (each.by_owner, each.closes_at))
    draft.set(challenges=(*closed[-MAX_CLOSED:], *still_open, Posted(code, closes_at, by_owner)))


def note_closing(draft: Draft, code: str, closes_at: int) -> None:
    listed = draft.state.challenges
    draft.set(
        challenges=tuple(
            replace(it, closes_at=closes_at) if it.code == code else it for it in listed
        )
    )


def take_down(draft: Draft, codes: Collection[str]) -> None:
    """These games are gone, so none may fill a place on the list, or be called to."""
    state = draft.state
    draft.set(
        challenges=tuple(it for it in state.challenges if it.code not in codes),
        call=None if state.call and state.call.code in codes else state.call,
    )
