"""Runs the `shutbox` command in a fork of a process that has already imported it.

Importing is most of a server's start, and the tests start hundreds. Each is still a process of its
own, which shares nothing with any other.
"""

import atexit
import json
import os
import select
import signal
import socket
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache
from importlib import import_module

_IMPORTED = ("cli.serve.command", "cli.list_rooms", "store.redis", "store.sqlite")
_starting = threading.Lock()


@cache
def _line_to_parent():
    ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
    with theirs:
        parent = subprocess.Popen(
            [sys.executable, "-P", __file__],
            stdin=theirs,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
    atexit.register(lambda: (ours.close(), parent.wait()))
    return ours


class Fork:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, args, stdout, stderr, cwd, env):
        self.returncode = None
        self._reports, reporting = os.pipe()
        request = json.dumps([list(map(str, args)), str(cwd), env]).encode()
        with _starting:
            socket.send_fds(
                _line_to_parent(), [request], [reporting, stdout.fileno(), stderr.fileno()]
            )
        os.close(reporting)
        self.pid = self._read()

    def poll(self):
        with suppress(TimeoutError):
            return self.wait(0)

    def wait(self, timeout=None):
        if self.returncode is None:
            poller = select.poll()
            poller.register(self._reports)
            if not poller.poll(timeout and timeout * 1000):
                raise TimeoutError(f"Process {self.pid} has not ended.")
            self.returncode = self._read()
            os.close(self._reports)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def _read(self):
        return int(os.read(self._reports, 10))


def _fork_for_each_request():
    """It returns only in a child that is to run a command, with that request."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    with socket.socket(fileno=os.dup(0)) as line:
        while True:
            request, files, *_ = socket.recv_fds(line, 2**20, 3)
            if not request:
                sys.exit()
            if not os.fork():
                break
            for file in files:
                os.close(file)
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    reporting, stdout, stderr = files
    if pid := os.fork():  # This one stays to report the exit code.
        with suppress(OSError):
            os.write(reporting, b"%10d" % pid)
            os.write(reporting, b"%10d" % os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
        os._exit(0)
    for number, file in enumerate((os.open(os.devnull, os.O_RDONLY), stdout, stderr)):
        os.dup2(file, number)
        os.close(file)
    os.close(reporting)
    return json.loads(request)


if __name__ == "__main__":
    for name in _IMPORTED:
        import_module(f"shutbox.{name}")
    args, cwd, env = _fork_for_each_request()
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(env)
    import_module("shutbox.cli").main(args, prog_name="shutbox")
