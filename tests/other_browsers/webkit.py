"""WebKitGTK, which has Safari's engine, over WebDriver. It needs a screen, so it gets Xvfb."""

from contextlib import AsyncExitStack, asynccontextmanager

import httpx

from tests.rig.processes import Process, program


class Screen(Process):
    """It picks a free display, and prints its number when it is ready."""

    def command(self):
        return [program("Xvfb"), "-displayfd", 1, "-screen", 0, "1280x900x24", "-nolisten", "tcp"]

    def display(self):
        return next((f":{line}" for line in self.log().splitlines() if line.isdigit()), None)

    def is_ready(self):
        return self.display() is not None


class Driver(Process):
    def command(self):
        return [program("WebKitWebDriver"), f"--port={self.port}"]


class WebKit:
    def __init__(self, http):
        self._http = http
        self._session = "/session"

    async def begin(self):
        self._session += "/" + (await self._ask("", capabilities={}))["sessionId"]

    async def end(self):
        await self._http.delete(self._session)

    async def goto(self, url):
        await self._ask("/url", url=url)

    async def evaluate(self, expression):
        return await self._ask("/execute/sync", script=f"return ({expression})", args=[])

    async def perform(self, actions):
        await self._ask("/actions", actions=actions)

    async def _ask(self, path, **body):
        answer = await self._http.post(self._session + path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]


@asynccontextmanager
async def webkit(folder):
    async with AsyncExitStack() as running:
        screen = Screen(folder).start()
        running.callback(screen.stop)
        driver = Driver(folder)
        driver.environment = {
            "DISPLAY": screen.display(),
            "GDK_BACKEND": "x11",
            "HOME": str(folder),
        }
        running.callback(driver.start().stop)
        url = f"http://127.0.0.1:{driver.port}"
        http = httpx.AsyncClient(base_url=url, timeout=60, trust_env=False)
        browser = WebKit(await running.enter_async_context(http))
        await browser.begin()
        running.push_async_callback(browser.end)
        yield browser
