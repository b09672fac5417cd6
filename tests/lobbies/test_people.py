"""Who the owners are told is in their lobby."""

from shutbox.web.callers import player_of
from shutbox_protocol import new_secret
from tests.rig.processes import eventually


async def test_owners_see_who_attends_who_only_has_a_seat_and_who_waits(club, pair, parties):
    zoe, emile, _absent, rascal = [await club.join() for _ in range(4)]
    await club.attend(club.owner)
    await club.attend(zoe, "Zoe", at=pair[1])
    await club.attend(emile, "Typed at the door")
    await club.attend(rascal, "Rascal")
    party = await parties.create(club.server, lobby=club.name)
    await parties.sit(pair[1], party, emile, "Émile")
    await parties.sit(pair[1], party, name="Sharer")
    await club.table(new_secret())
    await club.do("POST", "/bans", {"player": player_of(rascal), "name": "Rascal"})
    await club.do("POST", "/allowed", {"player": player_of(new_secret()), "name": "Zoe"})
    await club.set(locked=True, public=True)
    await (await club.socket()).do("attend", secret=new_secret(), name="Late", knock=True)

    async def names():
        people = await club.do("GET", "/people", at=pair[1])
        return people["waiting"] and {key: [p["name"] for p in people[key]] for key in people}

    assert await eventually(names) == {
        "waiting": ["Late"],
        "here": ["Émile", "Zoe"],
        "seated": ["Player", "Sharer"],
        "members": ["Zoe", "Émile", "", "Sharer", "Player"],
        "banned": ["Rascal"],
        "allowed": ["Zoe"],
    }
