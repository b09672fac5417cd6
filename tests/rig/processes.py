"""Real processes for tests: Shutbox itself, and Redis."""

import asyncio
import inspect
import os
import random
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

import redis

from tests.rig.forks import Fork

SHUTBOX = (sys.executable, "-m", "shutbox")
DEFAULT_BACKUPS = {"SHUTBOX_NO_BACKUPS": ""}

# Below the range that the system hands out, so that a restart finds its port still free.
_LOWEST_PORT = 12_000 + int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:]) % 10 * 2_000
_port_numbers = count(random.SystemRandom().randrange(2_000))


def free_port(run_of=1):
    """Ports are given in turn, since one that was given and is not yet bound still looks free."""
    while True:
        ports = [_LOWEST_PORT + next(_port_numbers) % 2_000 for _ in range(run_of)]
        with suppress(OSError):
            for port in ports:
                with socket.socket() as probe:
                    probe.bind(("127.0.0.1", port))
            if ports == sorted(ports):
                return ports[0]


def program(*names):
    path = os.environ["PATH"] + os.pathsep + "/usr/sbin"
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    assert found, f"{names[0]} is not installed. `make test` installs it, or says how to."
    return found


def clean_environment(**more):
    return {name: v for name, v in os.environ.items() if not name.startswith("SHUTBOX_")} | more


def launch(command, stdout, stderr, cwd, environment):
    """Workers, and settings for Python itself, need an interpreter that starts afresh.

    A server makes no backups without `--backups` or `DEFAULT_BACKUPS`, since each costs a process.
    """
    words, env = list(map(str, command)), clean_environment(**environment)
    if "--backups" not in words:
        env.setdefault("SHUTBOX_NO_BACKUPS", "1")  # Earlier releases would refuse the flag.
    if tuple(words[:3]) == SHUTBOX and "--workers" not in words and not environment:
        return Fork(words[3:], stdout, stderr, cwd, env)
    files = {"stdin": subprocess.DEVNULL, "stdout": stdout, "stderr": stderr}
    return subprocess.Popen(words, cwd=cwd, env=env, **files)


def shutbox(*args, timeout=60, **environment):
    """Run the command line to its end."""
    with TemporaryFile("w+") as out, TemporaryFile("w+") as errors:
        process = launch([*SHUTBOX, *args], out, errors, Path.cwd(), environment)
        try:
            process.wait(timeout)
        finally:
            process.kill()
            process.wait()
        for file in (out, errors):
            file.seek(0)
        return subprocess.CompletedProcess(args, process.returncode, out.read(), errors.read())


async def eventually(check, seconds=20):
    """Wait until `check`, which may be async, gives something true, and return that."""
    give_up_at = time.monotonic() + seconds
    while True:
        result = check()
        result = await result if inspect.isawaitable(result) else result
        if result:
            return result
        assert time.monotonic() < give_up_at, f"Still not true after {seconds} s."
        await asyncio.sleep(0.03)


class Process:
    """Can be killed and started again, on the same port and with the same files."""

    def __init__(self, folder):
        self.port = free_port()
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self._log = self.folder / f"{self.port}.log"
        self.process = None
        self.environment = {}

    def command(self):
        raise NotImplementedError

    def is_ready(self):
        return self.is_listening()

    def is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def start(self):
        with self._log.open("ab") as log:
            self.process = launch(self.command(), log, log, self.folder, self.environment)
        give_up_at = time.monotonic() + 60
        while not self.is_ready():
            if self.process.poll() is not None or time.monotonic() > give_up_at:
                self.kill()
                raise AssertionError(f"It did not start:\n{self.log()}")
            time.sleep(0.02)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        """Send SIGTERM, and return the exit code."""
        self.process.terminate()
        return self.process.wait(30)

    def pause(self):
        self.process.send_signal(signal.SIGSTOP)

    def resume(self):
        self.process.send_signal(signal.SIGCONT)

    def log(self):
        return self._log.read_text()


class Server(Process):
    def __init__(self, folder, *flags, store=None, executable=SHUTBOX, environment=()):
        super().__init__(folder)
        self.environment = dict(environment)
        self.store = store or f"sqlite:///{self.folder / f'{self.port}.db'}"
        self.url = f"http://127.0.0.1:{self.port}"
        self.metrics_port = free_port()
        self.flags = flags
        self.executable = executable

    def command(self):
        ports = ("--port", self.port, "--metrics-port", self.metrics_port)
        return [*self.executable, "serve", *ports, "--store", self.store, *self.flags]

    def is_ready(self):
        try:
            return bool(_get(f"{self.url}/healthz"))
        except OSError:
            return False

    def metrics_text(self, worker=0):
        return _get(f"http://127.0.0.1:{self.metrics_port + worker}/metrics")

    def metric(self, name, worker=0):
        rows = (line.rpartition(" ") for line in self.metrics_text(worker).splitlines())
        return next((float(value) for key, _, value in rows if key == name), 0.0)


class Redis(Process):
    """It keeps a log. With no flags it syncs every write, so it can be killed and lose nothing."""

    def __init__(self, folder, *flags):
        super().__init__(folder)
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.flags = flags or ("--appendfsync", "always")

    def command(self):
        place = ("--bind", "127.0.0.1", "--port", self.port, "--dir", self.folder)
        keeping = ("--save", "", "--appendonly", "yes")
        return [program("redis-server", "valkey-server"), *place, *keeping, *self.flags]

    def is_ready(self):
        try:
            return super().is_ready() and self.call("PING")
        except redis.AuthenticationError:
            return True
        except redis.RedisError:
            return False

    def client(self):
        return redis.Redis(host="127.0.0.1", port=self.port, protocol=2, retry=None)

    def call(self, *command):
        with self.client() as client:
            return client.execute_command(*command)


def _get(url):
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(url, timeout=5) as response:
        return response.read().decode()
