"""Until someone has finished, no route or socket gives them what would help their go."""

import json
import re
from datetime import UTC, datetime

import pytest

from shutbox.web.callers import player_of
from shutbox_protocol import new_secret
from tests.challenges.pure import turns_in
from tests.lobbies.test_privacy_of_a_class import listen, walk
from tests.rig.challenges import new_challenge
from tests.rig.club import Club
from tests.rig.people import kept

ROLL_OR_MOVE = re.compile(r'"(dice|roll|tiles|chosen)": ?(\[[\d, ]+\])')


def rolls_and_moves(answers):
    found = {"rolls": set(), "moves": set()}
    for _, text in answers:
        for name, numbers in ROLL_OR_MOVE.findall(text):
            found["rolls" if name in ("dice", "roll") else "moves"].add(tuple(json.loads(numbers)))
    return found


@pytest.mark.slow
async def test_nothing_shows_a_later_roll_anothers_move_or_go_or_the_seed(
    server, visitors, parties
):
    club, ada = await Club(visitors, server).set(public=True), await kept(visitors, server)
    rules = {"rounds": 5, "one_die": "never"}
    challenge = await new_challenge(visitors, server, lobby=club.name, rules=rules)
    stranger = new_secret()
    wires = [
        wire for each in (ada.secret, stranger, club.owner) for wire in await listen(club, each)
    ]
    rival = await kept(visitors, server, "Bo")
    finished = await parties.state(server, (await challenge.play(rival.secret)).party["code"])
    hidden = [finished["seed"], finished["code"], await challenge.go(new_secret())]
    first, second, *_ = turns_in(await parties.history(server, finished["code"]))[0]
    following = await challenge.again(by=rival.secret)
    values = {"name": club.name, "player": rival.id, "date": str(datetime.now(UTC).date())}
    values["challenges"] = [challenge.code]

    async def asked_by(secret, codes, methods=("GET", "PUT", "POST", "GET")):
        return await walk(club, {"Shutbox-Secret": secret}, values, codes, methods)

    def leaks(answers):
        return {at for at, text in answers if any(each in text for each in hidden)}

    # An owner's other requests could close it, and then it has no secrets.
    outside = await asked_by(club.owner, [challenge.code], ["GET"])
    outside.append(("next", json.dumps(await following.read())))
    outside += await asked_by(stranger, [challenge.code])
    # No go is on the watch socket, so it has only bots, whose dice are their own.
    assert {each["source"] for wire in wires for each in wire.all("showing")} <= {"bots"}
    outside += [("socket", json.dumps(wire.heard)) for wire in wires if not wire.all("showing")]
    assert (leaks(outside), rolls_and_moves(outside)) == (set(), {"rolls": set(), "moves": set()})

    go = await challenge.begin(ada.secret, paced=True)
    codes = [go.party["code"]]
    wires = [go, *await listen(club, ada.secret, codes[0])]
    for rolls, moves in [((), ()), ([first[0]], ()), ([first[0]], [first[1]])]:
        inside = await asked_by(ada.secret, codes, ["GET"] if rolls else ["PUT", "POST", "GET"])
        for command in ("end", "go_on", "rematch"):
            fields = {"step": go.party["step"]} if command == "go_on" else {}
            assert await go.ask(command, **fields) == "not_allowed"
        inside += [("socket", json.dumps(wire.heard)) for wire in wires]
        assert (leaks(inside), rolls_and_moves(inside)) == (
            set(),
            {"rolls": {*rolls}, "moves": {*moves}},
        )
        await go.choose()  # Ada chooses as her rival did.
    race = f"{server.url}/api/parties/{codes[0]}/race"
    for secret in (rival.secret, club.owner):
        assert (
            await visitors.http.get(race, headers={"Shutbox-Secret": secret})
        ).status_code == 403

    await challenge.play(ada.secret)
    after = await asked_by(ada.secret, codes, ["GET"])
    assert second[0] in rolls_and_moves(after)["rolls"]
    shown = await challenge.read(by=ada.secret)
    assert [shown["seed"], shown["players"][0]["code"]] == hidden[:2]
    assert player_of(stranger) not in str(shown["players"])
    assert leaks([("shared", str(await challenge.read(by=stranger)))]) == set()
