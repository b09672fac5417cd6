"""A school of 600 on one address is refused nothing, though it asks as fast as it is answered."""

import asyncio
from datetime import UTC, datetime

import pytest

from shutbox.cli.open_files import allow_many_sockets
from shutbox.web.callers import player_of
from tests.rig.processes import eventually
from tests.rig.school import CLASS_SIZE, CLASSES, FLAGS, Page, School, claim, open_party

pytestmark = pytest.mark.slow


@pytest.fixture
async def school(serve):
    allow_many_sockets()
    async with School(serve(*FLAGS)) as school:
        yield school
        await school.finish()


async def lessons(school):
    """Each class comes to its lobby and plays a party's round. Returns the reports' rows."""
    everyone_is_seated = asyncio.Barrier(CLASSES)

    async def lesson(lobby):
        async def answer_the_call(pupil, line):
            await line.until(lambda: line.last["lobby"]["call"])
            await line.socket.close()
            seat = await pupil.enter(f"/ws/parties/{party}", "Player")
            await pupil.attend(lobby, game=party)
            return seat

        async def play(pupil, seat):
            await seat.play_out()
            await pupil.see_the_end(party)

        teacher, pupils = Page(school), [Page(school) for _ in range(CLASS_SIZE)]
        code = await claim(teacher, lobby)
        await teacher.come_in(lobby, code)
        lines = await asyncio.gather(*(pupil.come_in(lobby, code) for pupil in pupils))
        party, screen = await open_party(teacher, lobby)
        await teacher.json("POST", f"/api/lobbies/{lobby}/calls", {"code": party, "once": True})
        seats = await asyncio.gather(*map(answer_the_call, pupils, lines))
        await everyone_is_seated.wait()
        await screen.do("start")
        await asyncio.gather(*map(play, pupils, seats))
        return (await teacher.json("GET", f"/api/parties/{party}/report"))["players"]

    return await asyncio.gather(*(lesson(f"class-{number}") for number in range(CLASSES)))


async def test_600_pupils_play_in_the_parties_of_20_hosted_lobbies(school):
    assert list(map(len, await lessons(school))) == [CLASS_SIZE] * CLASSES
    assert school.server.metric("shutbox_sockets") >= 2 * CLASSES * CLASS_SIZE


async def test_600_pupils_are_kept_and_each_signs_in_a_second_device_after_a_slip(school):
    async def move_in(pupil):
        await pupil.be_kept()
        me = await pupil.sign_in_another()
        assert (me["player"], len(me["devices"])) == (player_of(pupil.secret), 2)

    await asyncio.gather(*(move_in(Page(school)) for _ in range(CLASSES * CLASS_SIZE)))
    # This is the wait for the school's share of the CPU, which a busy machine doesn't lengthen.
    assert school.server.metric("shutbox_held_seconds_total") < 5


async def test_600_pupils_begin_the_daily_box_in_one_second_and_a_teacher_opens_a_party(school):
    async def begin(pupil):
        await pupil.load("/daily")
        await everyone_is_ready.wait()
        go = (await pupil.json("POST", f"/api/daily/{today}", {"paced": True}))["code"]
        line = await pupil.enter(f"/ws/parties/{go}")
        await line.do(**await line.until(line.move))
        await pupil.be_kept()
        await pupil.json("PUT", f"/api/me/places/{go}")
        return go

    async def teach(teacher):
        await everyone_is_ready.wait()
        return (await open_party(teacher, None))[0]

    today, size = datetime.now(UTC).date(), CLASSES * CLASS_SIZE
    everyone_is_ready = asyncio.Barrier(size + 1)
    codes = await asyncio.gather(*(begin(Page(school)) for _ in range(size)), teach(Page(school)))
    assert len(set(codes)) == size + 1


async def test_150_pages_follow_every_change_to_a_league_of_200(school):
    teacher, pages = Page(school), [Page(school) for _ in range(150)]
    code = await claim(teacher, "school")
    party, screen = await open_party(teacher, "school")
    seats = [await Page(school).enter(f"/ws/parties/{party}", "Player") for _ in range(200)]
    await screen.do("start")
    await asyncio.gather(*(seat.play_out() for seat in seats))
    await asyncio.gather(*(page.come_in("school", code, "/league") for page in pages))
    for number in range(10):
        lobby = await teacher.json("PUT", "/api/lobbies/school", {"title": f"Week {number}"})
        await eventually(
            lambda now=lobby["revision"]: all((page.standings_at or 0) >= now for page in pages),
            300,
        )
    assert len((await teacher.json("GET", "/api/lobbies/school/standings"))["players"]) == 200
