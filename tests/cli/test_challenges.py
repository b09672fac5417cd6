"""The commands that take a challenge's link or code."""

import json
import re

import pytest

from shutbox.web.callers import player_of
from shutbox_protocol import new_secret
from tests.rig.challenges import new_challenge
from tests.rig.classroom import stored_rooms
from tests.rig.club import Club
from tests.rig.processes import eventually, shutbox


@pytest.mark.slow
async def test_the_bot_plays_a_go_and_every_go_is_verified_once_it_has_closed(server, visitors):
    def verify(*args):
        result = shutbox("verify", *args)
        return result.returncode, result.stdout + result.stderr

    challenge = await new_challenge(visitors, server, practise=[8, 7])
    link = f"{server.url}/c/{challenge.code}"
    said = shutbox("bot", f"Beat this: {link}!", "--pause", 0, "--name", "Robbie").stdout
    total, go = re.search(r"My total is (\d+)\..* (http\S+)", said).groups()
    (row,) = (await eventually(lambda: finishers(challenge)))["players"]
    assert (row["name"], row["total"]) == ("Robbie", int(total))
    await challenge.play(new_secret())

    status, said = verify(link)
    assert status == 2 and "your own finished go by its link" in said
    status, said = verify(go)
    assert status == 0 and "had to make 7 or 8" in said
    await challenge.close()
    status, said = verify(link, "--commitment", (await challenge.read())["commitment"])
    assert status == 0 and "Each of the 2 goes" in said and "dice were picked" in said
    assert verify(link, "--commitment", "00" * 32)[0] == 1
    assert verify(link, "--entropy", "mine")[0] == 2

    shutbox("remove", go, "--store", server.store)
    status, said = verify(link)
    assert status == 2 and f"Go {go[-8:]} is in the standings, and no longer stored" in said
    private = await new_challenge(visitors, server, lobby=(await Club(visitors, server).set()).name)
    status, said = verify(f"{server.url}/c/{private.code}")
    assert status == 2 and "secret of a member" in said


async def finishers(challenge):
    return (found := await challenge.read())["players"] and found


async def test_a_challenge_is_listed_and_is_removed_with_its_goes(store_url, serve, visitors):
    def run(*args):
        result = shutbox(*args, "--store", store_url)
        return result.stdout + result.stderr

    server = serve("--bot-pause", 0, store=store_url)
    club = await Club(visitors, server).set(public=True)
    first = await new_challenge(visitors, server, title="Rude", lobby=club.name)
    rude = await first.again()
    last = await rude.again()
    await rude.play(new_secret(), name="Ada")
    playing = await rude.begin(new_secret(), name="Bo")
    spared = await last.go(new_secret())

    (item,) = (it for it in json.loads(run("list", "--json")) if it["code"] == rude.code)
    maker = re.search(r"maker (\w+)", run("block", "127.0.0.1"))[1]
    facts = [item[name] for name in ("kind", "lobby", "host", "maker")]
    assert facts == ["challenge", club.name, player_of(club.owner), maker]

    link = f"{server.url}/c/{rude.code}#code={await club.code()}"
    assert run("remove", link) == (
        f"Removed challenge {rude.code} and 2 goes.\n"
        f"The rest of its series has the same title: {first.code}, {last.code}.\n"
    )
    assert await rude.refusal("GET") == ("not_found", None)
    assert "No challenge has the code" in run("remove", link)
    assert run("remove", first.code) == f"Removed challenge {first.code} and 0 goes.\n"
    left = {room.code for room in await stored_rooms(store_url)}
    assert {code for code in left if ":" not in code} == {last.code, spared, await club.code()}
    assert await playing.closed() == 4404
