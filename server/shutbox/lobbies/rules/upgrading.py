"""A lobby that was stored before there were private ones."""

from collections import Counter

from msgspec.structs import replace

from shutbox.lobbies.rules.state import MAX_KNOWN, Known, State, picture_of


def with_its_people_in(state: State) -> State:
    """Whoever has had a seat or has a row is a member, unless they are banned.

    It gives the same on every instance, since each works it out until the lobby is stored again.
    """
    known = dict(state.known)
    numbers = Counter({each.picture: each.number for each in sorted(known.values(), key=_number)})
    for player in (*state.league.rows, *state.league.merged):
        if player not in known and len(known) < MAX_KNOWN:
            numbers[picture := picture_of(player)] += 1
            known[player] = Known(picture, numbers[picture])
    known |= {each: replace(known[each], is_member=False) for each in state.bans if each in known}
    return replace(state, known=known, rulings=1, link_changed=not state.settings.public)


def _number(known: Known) -> int:
    return known.number
