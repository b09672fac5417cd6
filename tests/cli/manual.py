"""Reading the manual's steps out of it, and running them as an operator would."""

import asyncio
import os
import re
import signal
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

from tests.rig.processes import clean_environment, eventually, free_port

ROOT = Path(__file__).parents[2]


def section(page, heading):
    text = (ROOT / "docs" / page).read_text()
    return re.search(rf"^#+ {heading}\n(.*?)(?=^##|\Z)", text, re.MULTILINE | re.DOTALL)[1]


def block(page, heading, language="sh"):
    return re.search(rf"```{language}\n(.*?)```", section(page, heading), re.DOTALL)[1]


@asynccontextmanager
async def shell(steps, folder, **environment):
    """Its output is in `.log`. At the end, whatever it started is killed."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    log = folder / f"shell-{len(list(folder.glob('shell-*')))}.log"
    with log.open("wb") as output:
        process = await asyncio.create_subprocess_exec(
            *("sh", "-ec", steps),
            stdout=output,
            stderr=output,
            cwd=folder,
            env=clean_environment(PATH=path, **{k: str(v) for k, v in environment.items()}),
            start_new_session=True,
            umask=0o022,
        )
    process.log = log.read_text
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        await process.wait()
    assert "Traceback" not in process.log(), process.log()


async def run(steps, folder, **environment):
    async with shell(steps, folder, **environment) as process:
        assert await process.wait() == 0, process.log()
    return process.log()


@asynccontextmanager
async def serving(steps, folder, **environment):
    port = free_port()
    places = {"SHUTBOX_PORT": port, "HOME": folder, "XDG_DATA_HOME": folder}
    async with shell(steps, folder, **places, **environment) as process:
        await eventually(lambda: "is ready" in process.log() or process.returncode is not None, 60)
        assert process.returncode is None, process.log()
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}", port=port)
