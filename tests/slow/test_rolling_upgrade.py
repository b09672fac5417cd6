"""The release's instances are replaced by today's, one by one, while matches go on across both.

It takes the release from git, so it needs a clone with its history.
"""

import asyncio
from itertools import count

import pytest
from websockets.exceptions import WebSocketException

from shutbox_protocol import new_secret
from tests.rig.checkouts import RELEASE, ROOT, executable_in, export
from tests.rig.processes import Server, eventually
from tests.rig.rulebook import check_match

pytestmark = pytest.mark.slow

FLAGS = ("--no-rate-limits", "--bot-pause", 0)
TABLES = 4
ROUNDS = 3


class Player:
    """Keeps to one address, and comes back to it as soon as something answers there."""

    def __init__(self, visitors, server, code, secret):
        self.visitors, self.server, self.code, self.secret = visitors, server, code, secret
        self.wires, self.accepted_steps = [], []

    async def play_out(self):
        while True:
            try:
                self.wires.append(await self.visitors.watch(self.server, self.code, self.secret))
                return await self._play(self.wires[-1])
            except (ConnectionError, WebSocketException):
                await asyncio.sleep(0.05)

    async def _play(self, wire):
        while True:
            await wire.follows_until(lambda: wire.table["phase"] == "finished" or wire.is_in_turn())
            if not wire.table["turn"]:
                return
            answer = await wire.ask(**(move := wire.next_move()))
            # A move that was in flight at a stop may turn out to have been stored.
            assert answer in ("ok", "stale", "unavailable")
            if answer == "ok":
                self.accepted_steps.append(move["step"])


@pytest.fixture
def servers(tmp_path, redis):
    release = executable_in(export(RELEASE, tmp_path / "release"))
    servers = [Server(tmp_path, *FLAGS, store=redis.url, executable=release) for _ in range(3)]
    yield [server.start() for server in servers]
    for server in servers:
        server.kill()
    for server in servers:
        assert "Traceback" not in server.log(), server.log()


async def test_a_rolling_upgrade_from_the_release_loses_nothing_and_doubles_nothing(
    servers, visitors
):
    matches, finished, steady = [], [], list(servers)
    is_upgraded, turns = asyncio.Event(), count()
    seating = asyncio.Lock()  # People are seated only at instances that are up.

    async def keep_playing():
        while not is_upgraded.is_set():
            async with seating:
                first = next(turns) % len(steady)
                seated_at = steady[first:] + steady[:first]
                options = {"rules": {"rounds": ROUNDS}, "lobby": "club", "turn_seconds": 600}
                code = await visitors.create(seated_at[0], **options)
                secrets = [visitors.host_secret, new_secret(), new_secret()]
                wires = [await visitors.sit(seated_at[0], code, secret) for secret in secrets]
                await wires[0].do("add_bot", level="easy")
                await wires[0].do("start")
            players = [
                Player(visitors, at, code, s) for at, s in zip(servers, secrets, strict=True)
            ]
            matches.append((code, players))
            await asyncio.gather(*(player.play_out() for player in players))
            finished.append(code)

    async def whole_matches_are_played():
        begun = len(matches)
        await eventually(lambda: sum(c in finished for c, _ in matches[begun:]) >= TABLES, 60)

    async def upgrade():
        for server in servers:
            await whole_matches_are_played()
            assert "shutbox_subscribed" not in await asyncio.to_thread(server.metrics_text)
            async with seating:
                steady.remove(server)
            assert await asyncio.to_thread(server.stop) == 0
            server.executable = executable_in(ROOT)
            steady.append(await asyncio.to_thread(server.start))
            assert "shutbox_subscribed" in await asyncio.to_thread(server.metrics_text)
        await whole_matches_are_played()
        is_upgraded.set()

    async with asyncio.TaskGroup() as group:
        group.create_task(upgrade())
        for _ in range(TABLES):
            group.create_task(keep_playing())

    assert any(len(player.wires) > 1 for _, players in matches for player in players)
    for code, players in matches:
        check_match(history := await visitors.history(servers[0], code))
        moves = {e["step"]: e for update in history for e in update["events"] if "by" in e}
        for seat, player in enumerate(players):
            assert len(set(player.accepted_steps)) == len(player.accepted_steps)
            for step in player.accepted_steps:
                assert (moves[step]["seat"], moves[step]["by"]) == (seat, "player")
            for wire in player.wires:
                assert all(update == history[update["seq"] - 1] for update in wire.all("update"))
