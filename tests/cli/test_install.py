import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.rig.processes import Server

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]


def run(*command):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.timeout(480)  # It builds and installs everything, which can take minutes.
async def test_a_wheel_built_from_the_sdist_serves_the_game_outside_the_checkout(
    tmp_path, visitors
):
    run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        tops = {name.partition("/")[0] for name in archive.namelist() if "dist-info" not in name}
    assert tops == {"shutbox", "shutbox_protocol"}
    venv = tmp_path / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    pip = (sys.executable, "-m", "pip", "--python", venv / "bin/python")
    run(*pip, "install", "--no-compile", "-c", ROOT / "constraints.txt", wheel)
    # The client alone shares no file with the server, so it can come and go beside it.
    run(*pip, "install", "--no-compile", ROOT / "protocol")
    run(*pip, "uninstall", "--yes", "shutbox-protocol")
    server = Server(tmp_path, executable=[venv / "bin/shutbox"]).start()
    try:
        names = re.findall(r'assets/[^"]+\.js', (await visitors.get(server, "/")).text)
        scripts = [await visitors.get(server, f"/{name}") for name in names]
        assert any("WebSocket" in script.raise_for_status().text for script in scripts)
        _, ada = await visitors.match(server, rules={"rounds": 1})
        await ada.play_out()
    finally:
        server.kill()
    run(*pip, "install", "--no-compile", ROOT / "protocol")
    run(*pip, "uninstall", "--yes", "shutbox")
    run(venv / "bin/python", "-c", "from shutbox_protocol import Client")
