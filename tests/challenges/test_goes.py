import asyncio
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from shutbox_protocol import new_secret
from tests.challenges.players import best_counts, best_moves, chance, is_a_days
from tests.rig.processes import eventually, shutbox


def day(ago=0):
    return str(datetime.now(UTC).date() - timedelta(days=ago))


async def begin(visitors, server, date, secret, **options):
    response = await visitors.post(server, f"/api/daily/{date}", secret, json=options or None)
    assert response.status_code == 200, response.text
    return response.json()["code"]


async def play_perfectly(guest):
    while await guest.is_asked_before(lambda party: party["phase"] == "finished"):
        turn, box = guest.turn, frozenset(guest.turn["open"])
        if turn["moves"]:
            # Ties go to the highest tiles, so any other move is a gain on those.
            tiles = max(map(sorted, best_moves(box, turn["dice"])), key=lambda move: move[::-1])
            await guest.do("close", step=turn["step"], tiles=tiles)
        else:
            await guest.do("roll", step=turn["step"], count=best_counts(box)[-1])


async def test_everyone_has_one_go_with_the_same_dice_and_each_counts_once(
    serve_two, visitors, parties
):
    servers, date = serve_two("--bot-pause", "0"), day()
    secrets = [new_secret() for _ in range(6)]
    asking = [begin(visitors, server, date, s) for s in secrets for server in servers * 2]
    codes = await asyncio.gather(*asking)
    assert codes == [code for code in codes[::4] for _ in range(4)]
    assert len(set(codes)) == 6

    expert, *others, idle = [
        await parties.watch(servers[n % 2], codes[4 * n], s) for n, s in enumerate(secrets)
    ]
    assert idle.is_asked()
    await asyncio.gather(play_perfectly(expert), *(guest.play_out() for guest in others))
    ended = [await parties.state(servers[0], code) for code in codes[:20:4]]
    assert ended[0]["players"][0]["scores"] == [0, 0, 0]
    (seed,) = {party["seed"] for party in ended}
    assert is_a_days(bytes.fromhex(seed))
    expected = {"host": None, "salt": "", "dice": "same", "turn_seconds": 0, "daily": date}
    assert expected.items() <= ended[0].items()
    review = await visitors.get(servers[1], f"/api/parties/{codes[0]}/review")
    assert review.json()["aim"] == "shut"
    choice = review.json()["key_choice"]
    box = frozenset(choice["open"])
    gain = chance(box - set(choice["chosen"])) - chance(box - set(choice["obvious"]))
    assert gain > 0 and choice["worth"] == pytest.approx(gain)
    assert (await visitors.get(servers[1], f"/api/parties/{codes[-1]}/review")).status_code == 409

    async def totals():
        answer = (await visitors.get(servers[1], f"/api/daily/{date}")).json()
        return answer["players"] >= 5 and answer

    counts = Counter(party["players"][0]["total"] for party in ended)
    answer = await eventually(totals)
    assert answer["totals"] == [{"total": t, "players": n} for t, n in sorted(counts.items())]
    assert (answer["date"], answer["players"]) == (date, 5)
    standing = (await visitors.get(servers[1], f"/api/daily/{date}?total=0")).json()["standing"]
    assert (standing["place"], standing["size"], standing["level"]) == (1, 5, counts[0] - 1)
    assert await begin(visitors, servers[1], date, secrets[0]) == codes[0]
    listed = shutbox("list", "--store", servers[0].store).stdout
    (row,) = (line.split() for line in listed.splitlines() if codes[0] in line)
    assert row[:3] == ["go", "at", date]
    assert "unreadable" not in listed


async def test_each_day_has_its_own_dice_and_nobody_else_sits_at_a_go(server, visitors, parties):
    secret = new_secret()
    codes = [await begin(visitors, server, day(ago), secret) for ago in (0, 5)]
    assert len({(await parties.state(server, code))["commitment"] for code in codes}) == 2
    stranger = await parties.watch(server, codes[0], new_secret())
    assert await stranger.ask("sit", name="Bo") == "not_allowed"
    assert "daily box" in stranger.last("error")["message"]
    player = await parties.watch(server, codes[0], secret)
    assert [await player.ask(command) for command in ("end", "pause")] == ["not_allowed"] * 2


async def test_a_paced_go_waits_for_each_roll_and_for_nothing_else(serve, visitors, parties):
    server, secret = serve("--bot-pause", "10"), new_secret()
    code = await begin(visitors, server, day(), secret, paced=True)
    player = await parties.watch(server, code, secret)
    assert (player.turn["dice"], player.turn["can_roll"]) == (None, [2])
    await player.choose()
    await player.choose()  # Every first roll has a move.
    assert (player.party["stage"], player.party["step"]) == ("roll", 3)
    assert player.turn["can_roll"]


async def test_asking_for_ones_own_go_begins_none(server, visitors):
    date, secret = day(), new_secret()

    async def own_code():
        headers = {"Authorization": f"Bearer {secret}"}
        answer = await visitors.http.get(f"{server.url}/api/daily/{date}/own", headers=headers)
        return answer.json()["code"]

    await begin(visitors, server, date, new_secret())
    assert [await own_code(), await own_code()] == [None, None]
    assert await begin(visitors, server, date, secret) == await own_code()


async def test_a_day_that_is_too_old_or_still_to_come_is_refused(server, visitors):
    for date in (day(8), day(-2), "yesterday"):
        path = f"/api/daily/{date}"
        for response in (await visitors.post(server, path), await visitors.get(server, path)):
            assert (response.status_code, response.json()["code"]) == (400, "bad_message")
    assert (await visitors.http.post(f"{server.url}/api/daily/{day()}")).status_code == 401


async def test_a_day_and_its_goes_outlast_keep_days(serve, redis, visitors):
    server, date = serve("--keep-days", "0.01", store=redis.url), day(1)
    unplayed = (await visitors.get(server, f"/api/daily/{date}")).json()
    assert (unplayed["players"], unplayed["totals"]) == (0, [])
    code = await begin(visitors, server, date, new_secret())
    for room in (code, f"D:{date}"):
        assert redis.call("TTL", f"shutbox:t:{room}") > (8 * 24 + 2) * 3600
