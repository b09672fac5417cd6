"""Redis's primary is replaced, and play goes on with no restart of ours."""

import asyncio

import pytest

from tests.rig.crossing import all_hear_each_other
from tests.rig.processes import eventually
from tests.rig.redis_sets import SentinelSet, is_primary
from tests.rig.rulebook import check_match

pytestmark = pytest.mark.slow


@pytest.fixture
def redises(tmp_path):
    with SentinelSet(tmp_path) as made:
        yield made


@pytest.mark.parametrize("fault", ["killed", "hangs"])
async def test_no_confirmed_move_is_lost_when_the_primary(fault, redises, serve, visitors):
    one, two = (serve("--no-rate-limits", store=redises.url) for _ in range(2))
    code, ada, bo = await visitors.match(one, two, rules={"rounds": 2})
    for _ in range(2):
        await ada.move()
    confirmed = await visitors.history(one, code)
    old = redises.primary()
    for process in (redises.sentinels[0], old):
        (process.kill if fault == "killed" else process.pause)()

    await eventually(lambda: any(is_primary(n) for n in redises.nodes if n is not old), 90)
    await all_hear_each_other(one, two)
    await asyncio.gather(ada.play_out(), bo.play_out())
    history = await visitors.history(two, code)
    assert history[: len(confirmed)] == confirmed
    check_match(history)
    late = serve(store=redises.url)
    assert (await visitors.get(late, "/readyz")).status_code == 200


async def test_instances_leave_a_primary_that_was_replaced_and_still_takes_writes(
    redises, serve, visitors
):
    one, two = (serve("--no-rate-limits", store=redises.url) for _ in range(2))
    _, ada, bo = await visitors.match(one, two)
    new = await asyncio.to_thread(redises.fail_over, redises.sentinels[0])
    channel = f"shutbox:0:t:{ada.table['code']}"
    await eventually(lambda: new.call("PUBSUB NUMSUB", channel)[0][1] == 2, 60)
    await all_hear_each_other(one, two)
    await ada.move()
    await bo.reaches(ada.seq)
