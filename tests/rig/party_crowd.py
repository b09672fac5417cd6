"""Python clients at a party, and whether all that they chose was kept."""

import asyncio
import json
from collections import Counter
from urllib.error import HTTPError
from urllib.request import urlopen

from shutbox_protocol import Client, Refusal
from shutbox_protocol.links import Link
from tests.rig.party_rulebook import choices_in


async def party_at(link):
    def fetch():
        try:
            with urlopen(Link.parse(link).api, timeout=10) as response:
                return json.load(response)["party"]
        except HTTPError as error:
            with error:
                raise Refusal(**json.load(error)) from None

    return await asyncio.to_thread(fetch)


class Partygoer(Client):
    """Plays at random, and notes each `(step, seat, choice)` that is sent, and confirmed."""

    def __init__(self, link, secret=None):
        super().__init__(link, secret, on_message=self._count_oks)
        self.sent, self.confirmed, self._oks = set(), set(), 0

    def _count_oks(self, message):
        self._oks += message["type"] == "ok"

    async def choose(self, luck, think=0):
        turn, oks = self.table.turn, self._oks
        if think:
            await asyncio.sleep(luck.uniform(0, think))
        choice = luck.choice(turn.moves or turn.can_roll)
        self.sent.add(made := (turn.step, turn.seat, choice))
        await (self.close(turn, choice) if turn.moves else self.roll(turn, choice))
        if self._oks > oks:
            self.confirmed.add(made)

    async def play_out(self, luck, think=0):
        def needs_me(table):
            return table.turn or table.phase == "finished" or table.seats[self.seat].away

        while (table := await self.until(needs_me)).phase != "finished":
            await (self.choose(luck, think) if table.turn else self.sit("Player"))


def check_choices(history, players):
    """Assert that each confirmed choice is there once, and no tiles that nobody sent."""
    kept = Counter(choices_in(history))
    confirmed = [made for player in players for made in player.confirmed]
    assert all(kept[made] == 1 for made in confirmed)
    assert len({made[:2] for made in confirmed}) == len(confirmed)
    closed = {made for made in kept if isinstance(made[2], tuple)}
    assert closed <= {made for player in players for made in player.sent}
    return len(confirmed)
