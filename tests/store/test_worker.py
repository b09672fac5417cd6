import asyncio
from threading import Event

import pytest

from shutbox.store.sqlite.worker import Worker


@pytest.fixture
async def worker():
    worker = Worker()
    yield worker
    worker.stop()


async def test_jobs_run_in_order_and_a_failure_reaches_only_its_caller(worker):
    done = []
    jobs = (lambda: done.append(1), lambda: 1 / 0, lambda: [*done, 2])
    first, failed, last = await asyncio.gather(*map(worker.run, jobs), return_exceptions=True)
    assert (first, type(failed), last) == (None, ZeroDivisionError, [1, 2])


async def test_a_job_that_timed_out_behind_a_slow_one_is_never_begun(worker):
    disk_is_back, done = Event(), []
    slow = asyncio.create_task(worker.run(disk_is_back.wait))
    await asyncio.sleep(0)
    try:
        with pytest.raises(TimeoutError):
            await worker.run(lambda: done.append("late"), 0.01)
    finally:
        disk_is_back.set()
    await slow
    assert await worker.run(lambda: done) == []
