"""One serving process: the app on uvicorn, and its metrics port."""

import asyncio
import gc
import signal
import socket
from collections.abc import Callable
from dataclasses import dataclass

import click
import prometheus_client
import uvicorn
import websockets.http11

from shutbox.app import App
from shutbox.cli.open_files import file_budget
from shutbox.cli.serve import logs, network
from shutbox.settings import Settings
from shutbox.site.bundle import ClientMissing
from shutbox.store.contracts import CannotOpen
from shutbox.web.limits import MAX_HEAD_BYTES
from shutbox.web.uvicorn.accepting import CappedServer
from shutbox.web.uvicorn.heads import LimitedHeadProtocol
from shutbox.web.uvicorn.shortcuts import ShortcutProtocol
from shutbox_protocol.commands import MAX_FRAME_BYTES

PING_SECONDS = 10
SHUTDOWN_SECONDS = 5
# Longer than a proxy keeps an idle connection, so that it never reuses one that we are closing.
KEEP_ALIVE_SECONDS = 65
# Moves and sockets leave no reference cycles, so collecting at Python's usual 700 objects is waste.
# The second generation is kept small, since the event loop stands still while it is collected.
COLLECTION_THRESHOLDS = (7000, 1, 100)


class _Server(CappedServer):
    on_ready: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        gc.freeze()
        gc.set_threshold(*COLLECTION_THRESHOLDS)
        self.on_ready()


@dataclass(frozen=True)
class Process:
    settings: Settings
    log_format: str
    metrics_host: str
    metrics_port: int | None

    def run(self, listener: socket.socket, on_ready: Callable[[], None]) -> None:
        logs.set_up(self.log_format)
        # A socket's handshake is parsed twice, and the first parser has already limited its size.
        websockets.http11.MAX_LINE_LENGTH = websockets.http11.MAX_NUM_HEADERS = MAX_HEAD_BYTES
        try:
            app = App(self.settings)
            self._serve_metrics(app)
            server = _Server(_config(app), file_budget().connections, app.payer_at)
            server.on_ready = on_ready
            # uvicorn raises its signal again as it ends, which would cut our own shutdown short.
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, lambda *_: setattr(server, "should_exit", True))

            async def serve() -> None:
                async with app.lifespan():
                    await server.serve([listener])

            with asyncio.Runner(loop_factory=server.config.get_loop_factory()) as runner:
                runner.run(serve())
        except (CannotOpen, ClientMissing) as error:
            raise click.ClickException(str(error)) from None

    def _serve_metrics(self, app: App) -> None:
        if self.metrics_port is not None:
            network.listen(self.metrics_host, self.metrics_port, "--metrics-port").close()
            registry = app.engine.metrics.registry
            prometheus_client.start_http_server(self.metrics_port, self.metrics_host, registry)


def _config(app: App) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        interface="asgi3",
        lifespan="off",
        log_config=None,
        access_log=False,  # A private table's address is its key.
        proxy_headers=False,  # The app believes only the proxies that the operator names.
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        http=LimitedHeadProtocol,
        ws=ShortcutProtocol,
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=PING_SECONDS,
    )
