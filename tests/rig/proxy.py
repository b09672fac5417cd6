"""A TCP link on loopback that a test can break in the ways that real links break."""

import asyncio
from contextlib import suppress


class _Link:
    def __init__(self, *writers):
        self.writers = writers
        self.is_silent = False
        self.loses_replies = False

    def cut(self):
        for writer in self.writers:
            writer.transport.abort()


class Proxy:
    def __init__(self, target_port):
        self.target_port = target_port
        self.is_blocked = False  # While true, new connections are dropped.
        self.connections = 0
        self.rewrite = None  # (old, new), for the bytes of replies
        self._links = set()
        self._tasks = set()
        self._marker = None
        self.reply_lost = asyncio.Event()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.is_blocked = True
        self.cut()
        await asyncio.gather(*self._tasks)

    def cut(self):
        """Close every open connection."""
        for link in self._links:
            link.cut()

    def silence(self):
        """Make every open connection drop all it carries, and never close. New ones work."""
        for link in self._links:
            link.is_silent = True

    def lose_reply_to(self, marker):
        """Deliver the next request that holds `marker`, and nothing that comes back after it."""
        self._marker = marker

    async def _accept(self, reader, writer):
        self._tasks.add(task := asyncio.current_task())
        task.add_done_callback(self._tasks.discard)
        self.connections += 1
        try:
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target_port)
        except OSError:
            writer.transport.abort()
            return
        link = _Link(writer, far_writer)
        self._links.add(link)
        if self.is_blocked:
            link.cut()
        await asyncio.gather(
            self._carry(link, reader, far_writer, is_reply=False),
            self._carry(link, far_reader, writer, is_reply=True),
        )
        link.cut()
        self._links.discard(link)

    async def _carry(self, link, reader, writer, is_reply):
        with suppress(OSError):
            while data := await reader.read(65536):
                if not is_reply and self._marker and self._marker in data:
                    self._marker, link.loses_replies = None, True
                if is_reply and link.loses_replies:
                    self.reply_lost.set()
                elif not link.is_silent and not writer.is_closing():
                    writer.write(data.replace(*self.rewrite) if is_reply and self.rewrite else data)
                    await writer.drain()
        if not link.is_silent:
            writer.close()
