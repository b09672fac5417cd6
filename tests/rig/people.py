"""People whom a real server keeps."""

from shutbox.web.callers import player_of
from shutbox_protocol import new_secret
from tests.rig.processes import eventually
from tests.rig.wire import Asker


class Device(Asker):
    """One secret, which calls the routes under `/api/me`."""

    def __init__(self, visitors, server, secret=None):
        self.visitors, self.server, self.secret = visitors, server, secret or new_secret()
        self.id = player_of(self.secret)

    async def ask(self, method, path="", body=None, *, at=None, **params):
        url, headers = f"{(at or self.server).url}/api/me{path}", {"Shutbox-Secret": self.secret}
        return await self.visitors.http.request(
            method, url, json=body, headers=headers, params=params or None
        )

    async def me(self, **options):
        return await self.do("GET", **options)

    async def games(self):
        return (await self.do("GET", "/games"))["games"]

    async def key(self, **body):
        return (await self.do("POST", "/keys", body))["key"]

    async def another(self, at=None):
        """A second device of the same person."""
        device = Device(self.visitors, at or self.server)
        await device.do("POST", "/devices", {"key": await self.key()})
        return device

    async def has_played(self, count):
        async def with_them():
            me = await self.me()
            return me["played"] >= count and me

        me = await eventually(with_them)
        assert me["played"] == count
        return me


async def kept(visitors, server, name="Ada", secret=None):
    """The first device of a new person."""
    device = Device(visitors, server, secret)
    await device.do("PUT", body={"name": name} if name else {})
    return device
