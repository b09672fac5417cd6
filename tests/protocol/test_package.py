"""The client as a project of its own, and the examples that come with it."""

import ast
import json
import re
import shutil
import sys
import tomllib

import pytest
from msgspec.structs import asdict

from shutbox_protocol.parties.party import PartyRules
from tests.cli.manual import ROOT, block, run, shell
from tests.rig.processes import shutbox
from tests.rig.rulebook import check_match

CLIENT = ROOT / "protocol"
GREEDY, DAILY, DUEL = re.findall(
    r"(?s)```python\n(.*?)```", (ROOT / "docs/bots.md").read_text("utf-8")
)
WRONG = """
from shutbox_protocol import Client, PartyStarted, Rolled, set_up_lobby

async def main(me: Client) -> None:
    await set_up_lobby("link", "secret", public="yes")
    async for event in me.events():
        match event:
            case Rolled():
                print(event.tiles)
            case PartyStarted():
                print(event.rules.tiles)  # This one is right.
"""


def project_in(folder):
    return tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]


def test_the_client_has_the_servers_version_licence_and_requirements():
    client, server = project_in(CLIENT), project_in(ROOT)
    for key in ("version", "requires-python", "license"):
        assert client[key] == server[key]
    assert set(client["dependencies"]) <= set(server["dependencies"])
    assert (CLIENT / "LICENSE").read_text() == (ROOT / "LICENSE").read_text()


def test_the_command_the_changelog_and_the_openapi_file_name_one_version():
    version = project_in(ROOT)["version"]
    assert re.search(r"(?m)^## (.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"))[1] == version
    assert json.loads((CLIENT / "openapi.json").read_text("utf-8"))["info"]["version"] == version
    assert shutbox("--version").stdout.split()[-1] == version


def test_the_client_requires_exactly_what_it_imports():
    imported = set()
    for source in (CLIENT / "shutbox_protocol").rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module)
    packages = {name.partition(".")[0] for name in imported} - sys.stdlib_module_names
    required = {re.match(r"[\w-]+", line)[0] for line in project_in(CLIENT)["dependencies"]}
    assert packages == required | {"shutbox_protocol"}


def test_a_type_checker_is_shown_every_rule_of_a_party():
    source = ast.parse((CLIENT / "shutbox_protocol/parties/party.py").read_text("utf-8"))
    classes = {node.name: node for node in ast.walk(source) if isinstance(node, ast.ClassDef)}
    shown = [(field.target.id, field.value.value) for field in classes["PartyRules"].body]
    assert shown == list(asdict(PartyRules()).items())


async def test_the_examples_play_the_daily_box_and_a_challenge_and_run_a_lobby(tmp_path, server):
    (tmp_path / "daily.py").write_text(DAILY)
    (tmp_path / "duel.py").write_text(DUEL)
    shutil.copy(CLIENT / "examples/club.py", tmp_path)
    daily = await run(f"python daily.py {server.url}", tmp_path)
    club = await run(f"python club.py {server.url}/l/robots", tmp_path)
    assert len(re.findall(r"Scored \d+", daily)) == 3
    duel = await run(f"python duel.py {server.url}", tmp_path)
    assert sorted(re.findall(r"(?m)^[12] (\w+) \d+$", duel)) == ["First", "Last"]
    assert " scored " in club and len(re.findall(r"points: \d", club)) == 4


@pytest.mark.slow
async def test_the_client_installs_alone_is_typed_and_plays(tmp_path, server, visitors):
    # Only this folder is copied, so the install can't use the server or the page.
    shutil.copytree(CLIENT, tmp_path / "protocol")
    for name, source in {"bot": GREEDY, "daily": DAILY, "duel": DUEL, "wrong": WRONG}.items():
        (tmp_path / f"{name}.py").write_text(source)
    *install, start = block("bots.md", "In Python").splitlines()
    await run("\n".join(install), tmp_path)

    installed = await run("bot-env/bin/pip freeze", tmp_path)
    assert re.findall(r"(?m)^[\w-]+", installed) == ["msgspec", "shutbox-protocol", "websockets"]
    await run("! bot-env/bin/python -c 'import shutbox' 2>/dev/null", tmp_path)
    assert list(tmp_path.glob("bot-env/**/shutbox_protocol-*.dist-info/licenses/LICENSE"))

    mypy = "mypy --strict --python-executable bot-env/bin/python"
    checked = await run(f"! {mypy} bot.py daily.py duel.py wrong.py", tmp_path)
    errors = re.findall(r"(?m)^(\w+)\.py:\d+: error: .*\[(.*)\]$", checked)
    assert errors == [("wrong", "arg-type"), ("wrong", "attr-defined")], checked

    code, ada = await visitors.table(server, seats=2, rules={"rounds": 1})
    async with shell(start.replace("LINK", f"{server.url}/t/{code}"), tmp_path) as bot:
        await ada.until(lambda: all(ada.table["seats"]))
        await ada.do("start")
        await ada.play_out()
        assert await bot.wait() == 0
    check_match(await visitors.history(server, code))
