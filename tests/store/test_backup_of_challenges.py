"""A challenge, its goes and its successor have plain codes, and are backed up in any order."""

import time
from collections import Counter

import pytest

from shutbox_protocol import verify_challenge
from tests.rig.challenges import new_challenge
from tests.rig.classroom import Classroom, answer_all, stored_rooms
from tests.rig.processes import eventually, shutbox
from tests.store.test_backup import DAY, succeed

FLAGS = ("--no-rate-limits", "--bot-pause", 0)


class Homework:
    """A class of three. Ann has done it, and Bob has begun."""

    async def set(self, visitors, server):
        self.room, self.asked = Classroom(visitors, server), 0
        cards = await self.room.enrol("Ann", "Bob", "Cy")
        self.ann, self.bob, self.cy = [(await self.room.scan(card)).secret for card in cards]
        options = {"lobby": self.room.name, "rules": {"rounds": 1}, "seconds": 30 * 86_400}
        self.challenge = await new_challenge(visitors, server, **options)
        await self.play(self.ann)
        self.bobs_go = await self.challenge.go(self.bob)
        return self

    async def play(self, secret):
        (totals,) = await answer_all([await self.challenge.begin(secret)])
        self.asked += len(totals)
        await self.challenge.counted(secret)

    async def finish(self):
        for secret in (self.bob, self.cy):
            await self.play(secret)

    def move_to(self, server):
        self.room.server = self.challenge.server = server

    async def settled(self):
        """What its readers see, once it is in its league and its term."""
        await self.room.counted(self.challenge.code)
        grid = await self.room.progress_with(self.asked)
        assert sum(row["asked"] for row in grid.values()) == self.asked
        link = f"{self.room.server.url}/c/{self.challenge.code}"
        assert len(await verify_challenge(link, self.ann)) == 3
        return await self.challenge.read(), (await self.room.standings())["players"], grid


async def expiries(url):
    return {room.code: room.kept_until for room in await stored_rooms(url) if ":" not in room.code}


@pytest.mark.parametrize("command", ["restore", "copy"])
async def test_a_challenge_moves_to_another_store_and_ends_there(
    command, tmp_path, redis, serve, visitors
):
    homework = await Homework().set(visitors, server := serve(*FLAGS))
    before = await homework.challenge.read()
    server.stop()
    if command == "copy":
        assert shutbox("copy", server.store, redis.url).returncode == 0
    else:
        succeed("backup", tmp_path / "backup", server.store)
        succeed("restore", tmp_path / "backup", redis.url)
    kept_until = await expiries(redis.url)
    assert kept_until == pytest.approx(await expiries(server.store), abs=60_000)
    for code in (homework.challenge.code, homework.bobs_go):
        assert kept_until[code] == pytest.approx(before["closes_at"] + 7 * DAY, abs=60_000)

    homework.move_to(serve(*FLAGS, store=redis.url))
    assert await homework.challenge.read() == before
    assert await homework.challenge.go(homework.bob) == homework.bobs_go
    await homework.finish()
    await homework.challenge.close()
    _, league, _ = await homework.settled()
    assert [row["played"] for row in league] == [1, 1, 1]


@pytest.mark.slow  # It waits for goes to be packed, since until then they are due in any case.
async def test_each_go_counts_once_wherever_in_a_backup_it_ends(
    redis, serve, visitors, restored_after
):
    server, reads = serve(*FLAGS, store=redis.url), Counter()
    works = [await Homework().set(visitors, server) for _ in range(4)]
    goes_ahead, challenge_ahead, lobby_behind, series_ahead = works
    successor = await series_ahead.challenge.again()
    newest, tomorrow = [], time.time() * 1000 + DAY

    async def change_after(codes):
        reads.update(codes)
        if codes == [series_ahead.challenge.code] and reads[codes[0]] == 1:
            for homework in works:
                await homework.finish()
            for homework in (challenge_ahead, lobby_behind):
                await homework.challenge.close()
                await homework.room.counted(homework.challenge.code)
            newest.append(await goes_ahead.challenge.again())
            await eventually(lambda: not redis.call("ZCOUNT", "shutbox:due", 0, tomorrow))

    # These are read before the goes end, as all lobbies and terms are. The rest are read after.
    first = [goes_ahead.challenge.code, challenge_ahead.bobs_go, series_ahead.challenge.code]
    restored = await restored_after(change_after, first=first)
    for homework in (goes_ahead, series_ahead):
        await homework.challenge.close()
    series = [(await each.read())["series"] for each in (successor, *newest)]
    expected = [await homework.settled() for homework in works]

    for homework in works:
        homework.move_to(restored)
    for homework in (goes_ahead, series_ahead):
        await homework.challenge.close()
    for homework, (challenge, league, grid) in zip(works, expected, strict=True):
        found, found_league, found_grid = await homework.settled()
        assert (found | {"closes_at": 0}) == (challenge | {"closes_at": 0})
        assert (found_league, found_grid) == (league, grid)
    assert [(await each.read(at=restored))["series"] for each in (successor, *newest)] == series
    listed = (await goes_ahead.room.do("GET", "/challenges"))["challenges"]
    assert {each["code"] for each in listed} == {goes_ahead.challenge.code, newest[0].code}
