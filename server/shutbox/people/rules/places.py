"""The games, challenges and lobbies that a person can go back to."""

from shutbox.people.rules.state import Draft, Followed, Tie, Whereabouts

MAX_PLACES = 30
MAX_CHALLENGES = 40
MAX_LOBBIES = 200


def note_place(draft: Draft, code: str, place: Whereabouts) -> None:
    """The oldest makes way. A game whose result has come is not a place, except to its host."""
    if code not in draft.state.games or _outlasts_its_game(place):
        others = [each for each in draft.state.places.items() if each[0] != code]
        draft.set(places=dict([*others, (code, place)][-MAX_PLACES:]))


def forget_place(draft: Draft, code: str) -> None:
    draft.set(places={other: it for other, it in draft.state.places.items() if other != code})


def note_end(draft: Draft, code: str) -> None:
    if (place := draft.state.places.get(code)) and not _outlasts_its_game(place):
        forget_place(draft, code)


def _outlasts_its_game(place: Whereabouts) -> bool:
    """A party's host comes back for its report."""
    return place.kind == "party" and place.is_host


def note_challenge(draft: Draft, code: str, followed: Followed) -> None:
    """The one that has gone longest without a change makes way."""
    others = [each for each in draft.state.challenges.items() if each[0] != code]
    draft.set(challenges=dict([*others, (code, followed)][-MAX_CHALLENGES:]))


def follow(draft: Draft, code: str) -> None:
    followed = draft.state.challenges.get(code)
    if not followed or followed.is_dismissed:
        note_challenge(draft, code, Followed())


def note_lobby(draft: Draft, name: str, tie: Tie) -> None:
    """The oldest of the weakest ties makes way, so strangers can't push out the real ones."""
    lobbies = draft.state.lobbies | {name: tie}
    if len(lobbies) > MAX_LOBBIES:
        del lobbies[min(lobbies, key=lobbies.__getitem__)]
    draft.set(lobbies=lobbies)


def forget_lobby(draft: Draft, name: str) -> None:
    draft.set(lobbies={other: it for other, it in draft.state.lobbies.items() if other != name})
