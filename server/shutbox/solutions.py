"""Solves each set of house rules once, in slices short enough that no table notices."""

import asyncio

from shutbox.odds.solver import Solution, box_rules, solving
from shutbox_protocol.rules import Rules


class Solutions:
    """The box rules have few combinations, so what requests can make it hold is bounded."""

    def __init__(self) -> None:
        self._tasks: dict[Rules, asyncio.Task[Solution]] = {}
        self._one_at_a_time = asyncio.Lock()

    async def of(self, rules: Rules) -> Solution:
        key = box_rules(rules)
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._solve(key))
        return await asyncio.shield(self._tasks[key])

    async def finish(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)
        self._tasks.clear()

    async def _solve(self, rules: Rules) -> Solution:
        async with self._one_at_a_time:
            solution = Solution(rules)
            for _ in solving(solution):
                await asyncio.sleep(0)
            return solution
