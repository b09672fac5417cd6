"""Running the server of another commit, with this environment's libraries."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
FIRST_RELEASE = "3f242da"  # Its stores have layout 2.
RELEASE = "fe3701a"  # Its stores have layout 3.
LAYOUT_4 = "33255a3"  # The last commit whose Redis has layout 4.
BEFORE_CHALLENGES = "7a78a8c"  # The last commit whose days have format 3, and parties format 5.
_PAGE = "server/shutbox/web/static"


def export(ref, folder):
    """The commit's Python packages. A server won't start without a page, so it gets today's."""
    folder.mkdir(parents=True)
    archive = subprocess.check_output(["git", "archive", ref, "server", "protocol"], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    shutil.copytree(ROOT / _PAGE, folder / _PAGE)
    return folder


def executable_in(folder, *arguments):
    packages = os.pathsep.join(str(folder.resolve() / name) for name in ("server", "protocol"))
    return ["env", f"PYTHONPATH={packages}", sys.executable, *(arguments or ("-m", "shutbox"))]
