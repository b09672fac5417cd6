"""Everyone that a lobby's owners deal with: who is here, who has a seat, members and bans."""

from collections.abc import Iterable, Mapping
from unicodedata import normalize

from msgspec.structs import replace

from shutbox.lobbies.rules.standings import bans_of, members_of
from shutbox.lobbies.rules.state import State, given_name, player_now
from shutbox_protocol.lobbies import People, Person


def people_of(state: State, attending: Iterable[Person], seats: Mapping[str, str]) -> People:
    """`seats` has the name of each person at one of the lobby's games."""
    present = {person.player: person for person in attending}
    attends = set(present)
    for seated, name in seats.items():
        player = player_now(state, seated)
        # A seat's name wins, since that is the one that others see.
        if player not in present or present[player].name != name:
            present[player] = Person(player, name)
    members = {row.player: row.name for row in members_of(state).members}
    present = {
        player: replace(person, name=person.name or members.get(player, ""))
        for player, person in present.items()
        if player not in state.owners and player not in state.bans
    }
    by_name = sorted(present.values(), key=_alphabetical)
    inside = [person for person in by_name if person.standing != "waiting"]
    return People(
        waiting=[person for person in by_name if person.standing == "waiting"],
        here=[person for person in inside if person.player in attends],
        seated=[person for person in inside if person.player not in attends],
        members=[
            present.get(player) or Person(player, name)
            for player, name in members.items()
            if player not in state.owners
        ],
        banned=bans_of(state).bans,
        allowed=[Person(*it) for it in state.allowed.items() if not given_name(state, it[0])],
    )


def _alphabetical(person: Person) -> tuple[bool, str]:
    """Those with no name come last, and "É" goes with "E"."""
    return not person.name, normalize("NFD", person.name.casefold())
