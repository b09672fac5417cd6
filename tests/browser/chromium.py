"""Starts the Chromium that is on PATH."""

import shutil

# The shell has no window of its own to draw, which is most of what a new page costs the others.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")

# A name that is not localhost makes the page an insecure context, as on a home network.
HOME_HOST = "shutbox.test"

FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOME_HOST} 127.0.0.1",
)


def at_home(server):
    return f"http://{HOME_HOST}:{server.port}"


async def launch(playwright):
    path = next(filter(None, map(shutil.which, NAMES)), None)
    if path is None:
        raise RuntimeError(f"Install Chromium: none of {', '.join(NAMES)} is on PATH.")
    return await playwright.chromium.launch(executable_path=path, args=FLAGS)
