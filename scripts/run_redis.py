"""`make run-redis`: serves from two instances on a Redis of their own, until Ctrl+C.

Its arguments go to `shutbox serve`.
"""

import fcntl
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

import platformdirs
import redis

INSTANCES = 2
SETTINGS = ("--appendonly", "yes", "--appendfsync", "always", "--maxmemory-policy", "noeviction")
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_POLL_SECONDS = 0.05


@contextmanager
def stopped_afterwards(process: subprocess.Popen[bytes]) -> Iterator[subprocess.Popen[bytes]]:
    try:
        yield process
    finally:
        for number in STOP_SIGNALS:  # A second Ctrl+C must not leave Redis running.
            signal.signal(number, signal.SIG_IGN)
        process.terminate()
        process.wait()


def start_redis(folder: Path, socket: Path) -> subprocess.Popen[bytes]:
    program = shutil.which("redis-server") or shutil.which("valkey-server")
    if not program:
        sys.exit("Redis is not installed. Install redis-server or valkey-server, and try again.")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (folder / "redis.log").open("ab") as log:
        try:  # Redis inherits the lock. Two on one folder would ruin each other's files.
            fcntl.flock(log, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            sys.exit(f"A Redis is already running in {folder}. Stop it first.")
        place = ("--port", "0", "--unixsocket", str(socket), "--dir", str(folder))
        command = [program, *place, "--save", "", *SETTINGS]
        # In a session of its own it is spared Ctrl+C, and outlasts the instances' last writes.
        return subprocess.Popen(command, stdout=log, stderr=log, start_new_session=True)


def answers(url: str) -> bool:
    with suppress(redis.RedisError), redis.Redis.from_url(url, protocol=2) as client:
        return bool(client.ping())
    return False


def main(flags: list[str]) -> int:
    for number in STOP_SIGNALS:
        signal.signal(number, lambda *_: sys.exit(0))
    folder = platformdirs.user_data_path("shutbox", appauthor=False) / "redis"
    # A socket in a private folder needs no free port and no password.
    with TemporaryDirectory(prefix="shutbox-") as private:
        socket = Path(private, "redis.sock")
        url = f"unix://{quote(str(socket))}"
        with stopped_afterwards(start_redis(folder, socket)) as store:

            def wait_a_moment() -> None:
                if store.poll() is not None:
                    sys.exit(f"Redis has stopped. {folder / 'redis.log'} says why.")
                time.sleep(_POLL_SECONDS)

            while not answers(url):
                wait_a_moment()
            print(
                f"Redis keeps its data in {folder}. Other commands take --store {url}", flush=True
            )
            serve = ["shutbox", "serve", "--store", url, "--workers", str(INSTANCES), *flags]
            with stopped_afterwards(subprocess.Popen([sys.executable, "-m", *serve])) as server:
                while server.poll() is None:
                    wait_a_moment()
                return server.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
