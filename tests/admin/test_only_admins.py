"""Every route under /api/admin refuses all but admins, on every instance."""

from shutbox_protocol import new_secret
from tests.rig.admins import admin_key, admin_of
from tests.rig.club import Club
from tests.rig.people import kept
from tests.web.test_openapi import OPERATIONS

ADMINS_ROUTES = [route for route in OPERATIONS if " /api/admin/" in route]


class _Names(dict):
    def __missing__(self, key):
        return "x"


def test_the_routes_that_say_they_are_for_admins_are_those_under_api_admin():
    said = [route for route, it in OPERATIONS.items() if "The server's admins" in str(it)]
    assert said == ADMINS_ROUTES and len(said) > 1


async def test_every_admins_route_refuses_everyone_else_on_every_instance(serve_two, visitors):
    servers = first, _ = serve_two("--no-rate-limits")
    club, phone = await Club(visitors, first).set(), await kept(visitors, first)
    admin, lost_phone = await admin_of(visitors, first, phone.secret), await phone.another()
    await phone.do("DELETE", f"/devices/{lost_phone.id}")
    erased = await kept(visitors, first)
    await admin_of(visitors, first, erased.secret)
    await erased.do("DELETE")
    others = (new_secret(), club.owner, lost_phone.secret, erased.secret, await admin_key(first))
    names = _Names(name=club.name, code=await visitors.create(first), player=phone.id)
    deeds = await admin.deeds()
    for server in servers:
        await admin.do("GET", "/staff", at=server)
        for method, path in map(str.split, ADMINS_ROUTES):
            url = server.url + path.format_map(names)
            assert (await visitors.http.request(method, url, json={})).status_code == 401, path
            for secret in others:
                headers = {"Authorization": f"Bearer {secret}"}
                response = await visitors.http.request(method, url, json={}, headers=headers)
                assert response.status_code in (401, 403), (method, path)
                assert response.json()["reason"] in ("not_admin", "signed_out"), (method, path)
    assert await admin.deeds() == deeds
