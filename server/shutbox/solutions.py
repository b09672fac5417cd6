"""Solves each set of house rules once, in slices short enough that no table notices."""

import asyncio
from collections.abc import Iterator

from shutbox.odds.solver import Solution, box_rules, solving
from shutbox_protocol.rules import Rules


class Solutions:
    """The rules of a box have only 162 combinations, whose solutions take 5 MB together."""

    def __init__(self) -> None:
        self._solved: dict[Rules, Solution] = {}
        self._begun: dict[Rules, tuple[Solution, Iterator[None]]] = {}
        self._one_at_a_time = asyncio.Lock()

    async def of(self, rules: Rules) -> Solution:
        """The caller does the work, and so pays for it. If it gives up, the next one goes on."""
        key = box_rules(rules)
        if key not in self._solved:
            async with self._one_at_a_time:
                if key not in self._solved:
                    await self._solve(key)
        return self._solved[key]

    async def _solve(self, rules: Rules) -> None:
        if rules not in self._begun:
            self._begun[rules] = (solution := Solution(rules)), solving(solution)
        for _ in self._begun[rules][1]:
            await asyncio.sleep(0)
        self._solved[rules] = self._begun.pop(rules)[0]
