"""A server's admin, made as an operator makes one."""

import asyncio

from shutbox_protocol import new_secret
from tests.rig.processes import shutbox
from tests.rig.wire import Asker


class Admin(Asker):
    """Has the routes under /api/admin. `at` is another instance, and `by` another secret."""

    def __init__(self, visitors, server, secret):
        self.visitors, self.server, self.secret = visitors, server, secret

    async def ask(self, method, path="", body=None, *, at=None, by=None, **params):
        return await self.visitors.http.request(
            method,
            f"{(at or self.server).url}/api/admin{path}",
            json=body,
            params=params or None,
            headers={"Authorization": f"Bearer {by or self.secret}"},
        )

    async def deeds(self):
        """The oldest first."""
        record = await self.do("GET", "/record")
        return [(each["deed"], each["target"]) for each in reversed(record["deeds"])]


def admin_link(server):
    done = shutbox("admin", "--store", server.store, "--public-url", server.url)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


async def admin_key(server):
    return (await asyncio.to_thread(admin_link, server)).rpartition("#")[2]


async def admin_of(visitors, server, secret=None):
    secret, body = secret or new_secret(), {"key": await admin_key(server)}
    response = await visitors.post(server, "/api/admins", secret, json=body)
    assert response.is_success, response.text
    return Admin(visitors, server, secret)
