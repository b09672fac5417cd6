"""The manual's steps that take half a minute or more, as they are written."""

import json
import shutil

import pytest

from tests.cli.manual import ROOT, block, run, section, serving, shell
from tests.rig.rulebook import check_match

pytestmark = pytest.mark.slow


async def test_the_sizing_run_ends_well_and_reports_what_the_manual_lists(tmp_path):
    start, load = block("reference.md", "Sizing a server").splitlines()
    async with serving(start, tmp_path) as server:
        said = await run(load.replace("8000", str(server.port)) + " --json 2>progress", tmp_path)
    report = json.loads(said)
    assert report["moves"] and not report["failures"]
    assert all(f"`{name}`" in section("reference.md", "Sizing a server") for name in report)


@pytest.mark.timeout(600)
async def test_the_python_bot_is_installed_from_a_clone_and_plays(tmp_path, server, visitors):
    built = shutil.ignore_patterns(".*", "node_modules", "static", "__pycache__", "benchmarks")
    clone = shutil.copytree(ROOT, tmp_path / "clone", ignore=built)
    (clone / "bot.py").write_text(block("bots.md", "In Python", "python"))
    *install, start = block("bots.md", "In Python").splitlines()
    await run("\n".join(install), clone)
    code, ada = await visitors.table(server, seats=2, rules={"rounds": 1})
    async with shell(start.replace("LINK", f"{server.url}/t/{code}"), clone) as bot:
        await ada.until(lambda: all(ada.table["seats"]))
        await ada.do("start")
        await ada.play_out()
        assert await bot.wait() == 0
    check_match(await visitors.history(server, code))
