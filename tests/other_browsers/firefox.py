"""The Firefox that is on PATH, over WebDriver BiDi, which needs no driver."""

import json
from contextlib import asynccontextmanager
from itertools import count

from websockets.asyncio.client import connect

from tests.rig.processes import Process, program


class FirefoxProcess(Process):
    def command(self):
        browser = program("firefox-esr", "firefox")
        own = ("--no-remote", "--profile", self.folder)
        return [browser, "--headless", *own, "--remote-debugging-port", self.port]

    def is_ready(self):
        return "WebDriver BiDi listening" in self.log()


class Firefox:
    def __init__(self, socket):
        self._socket = socket
        self._ids = count()

    async def begin(self):
        await self._ask("session.new", capabilities={})
        self._tab = (await self._ask("browsingContext.create", type="tab"))["context"]

    async def goto(self, url):
        await self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    async def evaluate(self, expression):
        answer = await self._ask(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    async def perform(self, actions):
        await self._ask("input.performActions", context=self._tab, actions=actions)

    async def _ask(self, method, **params):
        await self._socket.send(
            json.dumps({"id": next(self._ids), "method": method, "params": params})
        )
        answer = json.loads(await self._socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]


@asynccontextmanager
async def firefox(folder):
    process = FirefoxProcess(folder)
    process.environment = {"HOME": str(folder)}
    process.start()
    try:
        async with connect(f"ws://127.0.0.1:{process.port}/session", proxy=None) as socket:
            browser = Firefox(socket)
            await browser.begin()
            yield browser
    finally:
        process.stop()
