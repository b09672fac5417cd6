import asyncio

import pytest

from shutbox.live.line import Line


async def stand_in(line, served, name):
    async with line:
        served.append(name)


async def test_callbacks_and_tasks_are_served_in_the_order_they_came():
    line, served = Line(), []
    async with line:
        first = asyncio.create_task(stand_in(line, served, "first"))
        await asyncio.sleep(0)
        line.join(lambda: (served.append("second"), line.leave()))
        third = asyncio.create_task(stand_in(line, served, "third"))
        await asyncio.sleep(0)
        assert served == []
    await asyncio.gather(first, third)
    assert served == ["first", "second", "third"] and not line.is_busy


@pytest.mark.parametrize("turns_after_leaving", [0, 1])
async def test_a_task_that_is_cancelled_in_line_or_at_its_front_holds_nobody_up(
    turns_after_leaving,
):
    line, served = Line(), []
    async with line:
        gone, behind = (asyncio.create_task(stand_in(line, served, name)) for name in "ab")
        await asyncio.sleep(0)
    for _ in range(turns_after_leaving):
        await asyncio.sleep(0)
    gone.cancel()
    await asyncio.wait_for(behind, 20)
    assert served == ["b"] and gone.cancelled() and not line.is_busy
