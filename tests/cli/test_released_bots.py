"""Programs from the first release play under house rules that they have never heard of."""

import asyncio
import re

from tests.cli.test_bot import DOCS, python
from tests.rig.checkouts import FIRST_RELEASE, export
from tests.rig.rulebook import check_match


async def test_the_released_client_and_bot_play_a_whole_match_under_later_rules(
    server, visitors, tmp_path
):
    release = export(FIRST_RELEASE, tmp_path / "release")
    on_the_release = f"""
import sys
sys.path[:0] = {[str(release / "protocol"), str(release / "server")]!r}
import shutbox_protocol
assert "start" not in shutbox_protocol.Rules.__struct_fields__
"""
    written = re.search(r"```python\n([^`]*)", DOCS.read_text())[1]
    command = "from shutbox.cli import main; main()"
    rules = {"start": "low", "two_at_most": True, "rounds": 3}
    code, ada = await visitors.table(server, seats=3, rules=rules)
    link = f"{server.url}/t/{code}"
    async with (
        python("-c", on_the_release + written, link) as client,
        python("-c", on_the_release + command, "bot", link, "--pause", "0") as bot,
    ):
        await ada.until(lambda: all(ada.table["seats"]))
        await ada.do("start")
        await ada.play_out()
        said = await asyncio.gather(client.stdout.read(), bot.stdout.read())
        assert (await client.wait(), await bot.wait()) == (0, 0), said
    history = await visitors.history(server, code)
    check_match(history)
    assert ada.table["rules"].items() >= rules.items()
    assert {event["by"] for event in ada.events("rolled")} == {"player"}
    async with python("-c", on_the_release + command, "verify", link) as verify:
        assert await verify.wait() == 0
