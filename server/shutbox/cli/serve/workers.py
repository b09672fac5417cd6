"""Several serving processes on one port. Each is an instance like any other."""

import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess

import click

from shutbox.cli.serve import logs
from shutbox.cli.serve.process import SHUTDOWN_SECONDS, Process
from shutbox.store import store_at
from shutbox.store.contracts import CannotOpen

_CHECK_SECONDS = 0.2
_RETRY_SECONDS = 1.0

log = logging.getLogger(__name__)


class Workers:
    """Starts them, replaces any that dies, and stops them all together."""

    def __init__(self, process: Process, count: int) -> None:
        if sys.platform == "win32":
            raise click.UsageError(
                "--workers does not work on Windows, where event loops can't share a port. "
                "Leave it out, or run several instances on ports of their own, behind a proxy."
            )
        try:
            store = store_at(process.settings.store, process.settings.keep_ms)
        except CannotOpen as error:
            raise click.ClickException(str(error)) from None
        if not store.is_shared:
            raise click.UsageError(
                "--workers needs Redis: SQLite can't tell one process of another's moves. "
                "Leave it out, or add --store redis://host:6379/0."
            )
        self._process = process
        self._count = count
        self._workers: dict[int, BaseProcess] = {}
        self._is_stopping = False

    def run(self, listener: socket.socket, on_ready: Callable[[], None]) -> None:
        logs.set_up(self._process.log_format)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: setattr(self, "_is_stopping", True))
        try:
            for index in range(self._count):
                problem = self._start(index, listener)
                if self._is_stopping:
                    return
                if problem:
                    raise click.ClickException(problem)
            on_ready()
            while not self._is_stopping:
                wait([worker.sentinel for worker in self._workers.values()], _CHECK_SECONDS)
                self._replace_the_dead(listener)
        finally:
            listener.close()
            self._stop()

    def _replace_the_dead(self, listener: socket.socket) -> None:
        for index, worker in list(self._workers.items()):
            if not worker.is_alive() and not self._is_stopping:
                log.error("Worker %d ended with %s. Starting another.", index, worker.exitcode)
                if problem := self._start(index, listener):
                    log.error("%s", problem)
                    time.sleep(_RETRY_SECONDS)

    def _start(self, index: int, listener: socket.socket) -> str:
        """Wait until the worker is ready, or return why it is not."""
        first_port = self._process.metrics_port
        process = replace(self._process, metrics_port=first_port and first_port + index)
        context = multiprocessing.get_context("spawn")
        news, teller = context.Pipe(duplex=False)
        with news:
            with teller:
                worker = context.Process(target=_work, args=(process, listener, teller))
                worker.start()
                self._workers[index] = worker
            while not news.poll(_CHECK_SECONDS):
                if self._is_stopping:
                    return ""
            try:
                return str(news.recv())
            except EOFError:
                return "A worker ended as it started."

    def _stop(self) -> None:
        for worker in self._workers.values():
            worker.terminate()
        for worker in self._workers.values():
            worker.join(3 * SHUTDOWN_SECONDS)
            worker.kill()


def _work(process: Process, listener: socket.socket, teller: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Until it serves, Ctrl+C is the parent's.
    threading.Thread(target=_stop_when_orphaned, daemon=True).start()

    def tell(problem: str = "") -> None:
        with suppress(OSError):  # The parent may be gone.
            teller.send(problem)

    try:
        process.run(listener, tell)
    except click.ClickException as error:
        tell(error.message)


def _stop_when_orphaned() -> None:
    """After `kill -9` of the parent, its workers would otherwise hold the port for good."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
