"""The JavaScript bot of docs/bots.md, installed and run by its own commands."""

import shutil
from functools import partial

from tests.cli import manual
from tests.cli.manual import run, shell
from tests.rig.rulebook import check_match

block = partial(manual.block, "bots.md")


async def test_the_javascript_bot_plays_on_through_a_crash(tmp_path, serve, visitors):
    (folder := tmp_path / "bot").mkdir()
    shutil.copy(manual.ROOT / "protocol/examples/bot.mjs", folder)
    *install, start = block("In JavaScript").splitlines()
    await run("\n".join(install), folder)
    server = serve()
    async with shell(start.replace("LINK", f"{server.url}/t/BCDF2345"), folder) as lost:
        assert await lost.wait() == 1 and "No table has that code" in lost.log()

    code, ada = await visitors.table(server, seats=2, rules={"rounds": 3})
    async with shell(start.replace("LINK", f"{server.url}/t/{code}"), folder) as bot:
        await ada.until(lambda: all(ada.table["seats"]))
        await ada.do("start")
        while ada.is_in_turn():
            await ada.move()
        server.kill()
        ada = await visitors.watch(server.start(), code, ada.secret)
        await ada.play_out()
        assert await bot.wait() == 0
    assert bot.log() == ("I won!\n" if 1 in ada.table["winners"] else "Good game.\n")
    check_match(await visitors.history(server, code))
