"""The manual's steps that take half a minute or more, as they are written."""

import json

import pytest

from tests.cli.manual import block, run, section, serving

pytestmark = pytest.mark.slow


async def test_the_sizing_run_ends_well_and_reports_what_the_manual_lists(tmp_path):
    start, load = block("reference.md", "Sizing a server").splitlines()
    async with serving(start, tmp_path) as server:
        said = await run(load.replace("8000", str(server.port)) + " --json 2>progress", tmp_path)
    report = json.loads(said)
    assert report["moves"] and not report["failures"]
    assert all(f"`{name}`" in section("reference.md", "Sizing a server") for name in report)
