import asyncio
import re
import signal
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from tests.rig.processes import free_port, shutbox
from tests.rig.rulebook import check_match

DOCS = Path(__file__).parents[2] / "docs" / "bots.md"


@asynccontextmanager
async def python(*args):
    process = await asyncio.create_subprocess_exec(sys.executable, *args, stdout=-1, stderr=-2)
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


async def test_the_bot_in_the_docs_and_the_command_play_on_through_a_crash(serve, visitors):
    server = serve()
    code, ada = await visitors.table(server, seats=3, rules={"rounds": 3})
    link, text = f"{server.url}/t/{code}", re.search(r"```python\n([^`]*)", DOCS.read_text())[1]
    async with (
        python("-c", text, link) as written,
        python("-m", "shutbox", "bot", link, "--pause", "0") as built_in,
    ):
        await ada.until(lambda: all(ada.table["seats"]))
        await ada.do("start")
        while ada.is_in_turn():
            await ada.move()
        server.kill()
        await (await visitors.watch(server.start(), code, ada.secret)).play_out()
        assert (await written.wait(), await built_in.wait()) == (0, 0)
    check_match(await visitors.history(server, code))
    robot = [seat["name"] for seat in ada.table["seats"]].index("Robot")
    review = (await visitors.get(server, f"/api/tables/{code}/review")).json()
    assert review["seats"][robot]["accuracy"] == 1


async def test_a_bot_that_is_interrupted_gives_up_its_seat(server, visitors):
    code, ada = await visitors.match(server)
    assert "already started" in shutbox("bot", f"{server.url}/t/{code}").stderr
    code, ada = await visitors.table(server)
    async with python("-m", "shutbox", "bot", f"{server.url}/t/{code}") as bot:
        await bot.stdout.readline()
        bot.send_signal(signal.SIGINT)
        await ada.until(lambda: ada.events("left"))


def test_a_link_that_leads_nowhere_is_explained(server):
    for link, message in [
        ("BCDF2345", "not a table's link"),
        (f"{server.url}/t/BCDF2345", "No table has that code"),
        (f"127.0.0.1:{free_port()}/t/BCDF2345", "Could not"),
    ]:
        for command in ("bot", "verify")[: 1 + ("/" in link)]:
            result = shutbox(command, link)
            assert result.returncode and message in result.stderr
            assert "Traceback" not in result.stderr
