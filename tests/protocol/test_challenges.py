"""A challenge, as a bot makes, plays and checks it."""

from copy import deepcopy
from random import Random

import pytest
from msgspec.structs import replace

from shutbox_protocol import (
    CannotCheck,
    Client,
    Mismatch,
    Refusal,
    Rules,
    create_challenge,
    create_table,
    fetch_challenge,
    fetch_history,
    new_secret,
    set_up_lobby,
    start_challenge,
    verify_challenge,
)
from shutbox_protocol.links import new_code
from shutbox_protocol.verify import goes_to_check, verify_go
from tests.protocol.test_client import play
from tests.rig.party_crowd import Partygoer
from tests.rig.processes import eventually
from tests.rig.tabletop import refused


async def finished_by(count, link, secret):
    async def with_them():
        challenge = await fetch_challenge(link, secret)
        return challenge.finished == count and challenge

    return await eventually(with_them)


async def played(link, secret):
    """The challenge, once its first go has been played."""
    async with Partygoer(link, secret) as ada:
        await ada.play_out(Random(1))
    return await finished_by(1, link, secret)


async def test_a_bot_joins_by_a_pasted_link_and_resumes_its_go_under_its_name(server):
    page, owner, secret = f"{server.url}/l/club-{new_code()}", new_secret(), new_secret()
    club = await set_up_lobby(page, owner)
    link = await create_challenge(page, owner, rules=Rules(rounds=2), practise={7})
    with pytest.raises(Refusal) as caught:
        await Client(link, secret).__aenter__()
    assert caught.value.reason == "private"
    invite = f"Homework ({link}#code={club.code}), by Friday!"
    with refused("not_found", "not begun"):
        await fetch_history(link, secret=owner)
    async with Client(invite, secret) as ada:
        await ada.sit("Ada")
        turn = await anext(ada.turns())
        assert sum(turn.dice) == 7
        await ada.close(turn, turn.moves[0])
    with pytest.raises(CannotCheck, match="finisher's secret"):
        await verify_challenge(link, secret)

    (row,) = (await played(link, secret)).players
    assert (row.name, row.player, row.code) == ("Ada", ada.you, ada.link[-8:])
    assert await start_challenge(link, secret) == ada.link
    assert await fetch_history(link, secret=secret) == await fetch_history(ada.link)
    assert [go.practise for go in await verify_challenge(link, secret)] == [(7,)]
    with pytest.raises(ValueError, match="not a challenge's link"):
        await fetch_challenge(ada.link)


async def test_a_match_alone_becomes_a_challenge_whose_first_go_checks_out(server):
    secret = new_secret()
    table = await create_table(server.url, secret, seats=1, shareable=True, rules={"rounds": 2})
    async with Client(table, secret) as ada:
        await ada.sit("Ada")
        await ada.start()
        await play(ada)
    link = await create_challenge(table, secret, table=table)
    (row,) = (await fetch_challenge(link)).players
    assert row.total == ada.table.standings[0].total
    assert len(await verify_challenge(link, secret)) == 1


@pytest.mark.parametrize(
    "rules",
    [
        {"scoring": "digits", "tiles": 12, "start": "high"},
        {"scoring": "count", "split": "single", "start": "low", "rounds": 10},
    ],
)
async def test_a_score_is_checked_by_the_challenges_own_rules(server, rules):
    link = await create_challenge(server.url, secret := new_secret(), rules=rules)
    await played(link, secret)
    assert len(await verify_challenge(link, secret)) == 1


async def test_a_go_with_other_dice_or_a_score_that_it_did_not_earn_is_caught(server):
    link = await create_challenge(server.url, secret := new_secret(), practise=[7, 8])
    challenge = await played(link, secret)
    (row,), history = challenge.players, await fetch_history(link, secret=secret)
    for change, message in [
        ({"commitment": "00" * 32}, "the challenge's dice"),
        ({"practise": (7,)}, "the challenge's totals"),
        ({"rules": replace(challenge.rules, rounds=4)}, "3 of the challenge's 4 rounds"),
    ]:
        with pytest.raises(Mismatch, match=f"Go {row.code}: .*{message}"):
            verify_go(history, replace(challenge, **change), row)
    for change in ({"total": row.total + 1}, {"shuts": row.shuts + 1}):
        with pytest.raises(Mismatch, match="but it is listed with"):
            verify_go(history, challenge, replace(row, **change))
    for type, change, message in [
        ("rolled", {"rolls": [{"seat": 0, "dice": [1, 1]}]}, "the seed and salt give"),
        ("closed", {"moves": [{"tiles": [8, 9]}]}, "It closed"),
        ("closed", {"moves": []}, "It rolled on"),
    ]:
        altered = deepcopy(history)
        next(e for update in altered for e in update["events"] if e["type"] == type).update(change)
        with pytest.raises(Mismatch, match=message):
            verify_go(altered, challenge, row)
    with pytest.raises(Mismatch, match="twice"):
        goes_to_check(replace(challenge, players=[row, row]), None)
