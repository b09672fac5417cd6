"""What a server's admins ask."""

from typing import Any
from urllib.parse import quote

from benchmarks.costliest import inputs
from benchmarks.costliest.bench import Bench
from benchmarks.costliest.scenes.parties import seat
from shutbox.admin.moderation.words import MAX_WORDS
from shutbox.admin.reports.routes import FLAGS_SHOWN
from shutbox.admin.status.activity import MAX_ON_NOW
from shutbox.lobbies.blocks import MAX_BLOCKS
from shutbox.lobbies.staff import MAX_IN_ROLE
from shutbox.web.callers import player_of
from shutbox.web.limits import CHANGES_AT_ONCE
from tests.rig.admins import admin_key
from tests.rig.bare import Device


async def play(bench: Bench) -> None:
    request, admin = bench.request, bench.device()
    await request("POST /api/admins", admin, {"key": await admin_key(bench.server)})
    await request("GET /api/admin/backups", admin)
    await _see_what_is_on(bench, admin)
    await _report_names(bench, admin)
    await _remove_and_block(bench, admin.secret)
    await _mask_words(bench, admin.secret)
    await _invite_staff(bench, admin)


async def _see_what_is_on(bench: Bench, admin: Device) -> None:
    """As many parties as are shown, of which the first few are full."""
    size, lines = bench.size, []
    for number in range(MAX_ON_NOW):
        party = await bench.device().json("POST", "/api/parties", {"title": inputs.TITLE})
        lines += await seat(
            bench, party["code"], range(size.players if number < size.parties else 1)
        )
    await bench.request("GET /api/admin/status", admin)
    await bench.request("GET /api/admin/items", admin, query=f"?q={quote(inputs.TITLE[:20])}")
    for line in lines:
        await line.socket.close()


async def _report_names(bench: Bench, admin: Device) -> None:
    """As many as are shown. Each player has renamed and left, so their table's history is read."""
    for _ in range(min(bench.size.tables, FLAGS_SHOWN)):
        host, eve = bench.device(), bench.device()
        code = (await host.json("POST", "/api/tables", {"title": inputs.TITLE}))["code"]
        await host.enter(f"/ws/tables/{code}")
        line = await eve.enter(f"/ws/tables/{code}")
        for number in range(CHANGES_AT_ONCE // 2):
            await line.do("sit", name=inputs.name(number), entropy="e")
        body = {"code": code, "player": player_of(eve.secret)}
        await host.json("POST", "/api/reports", body)
        await line.do("sit", name="Angel", entropy="e")
        await line.do("leave")
    await bench.request("POST /api/reports", bench.device(), body)
    [first, *_] = (await bench.request("GET /api/admin/reports", admin)).json()["reports"]
    await bench.request("DELETE /api/admin/reports/{id}", admin, id=first["id"])


async def _remove_and_block(bench: Bench, secret: str) -> None:
    """A challenge that everyone has begun, a full roster, and as many blocks as there may be."""

    def admin() -> Device:
        """At a new address, so that no request waits for its share after the one before."""
        (device := bench.device()).secret = secret
        return device

    async def request(entry: str, body: Any = b"", **path: str) -> None:
        await bench.request(entry, admin(), body, **path)

    size, owner, name = bench.size, bench.device(), inputs.lobby("pests")
    code = (await owner.json("POST", "/api/challenges", {"title": inputs.TITLE}))["code"]
    for number in range(min(size.entrants, MAX_BLOCKS) - 1):
        async with bench.device() as pest, admin() as blocker:
            await pest.json("PUT", "/api/me", {"name": inputs.name(number)})
            await pest.json("POST", f"/api/challenges/{code}/goes", {})
            await blocker.json("POST", "/api/admin/blocks", {"who": player_of(pest.secret)})
    await request("POST /api/admin/blocks", {"who": "2001:db8::1"})
    await request("GET /api/admin/blocks")
    await request("DELETE /api/admin/games/{code}", code=code)

    api, labels = f"/api/lobbies/{quote(name)}", list(map(inputs.label, range(size.roster)))
    await owner.json("PUT", api, {"purpose": "class"})
    pupil, *_ = (await owner.json("POST", f"{api}/roster", {"labels": labels}))["members"]
    await request("DELETE /api/admin/people/{player}", player=pupil["player"])
    await request("DELETE /api/admin/lobbies/{name}", name=name)
    await request("GET /api/admin/removed")
    await request("POST /api/admin/lobbies/{name}/restore", name=name)
    await request("DELETE /api/admin/lobbies/{name}", name=name)
    await request("DELETE /api/admin/lobbies/{name}/hold", name=name)


async def _mask_words(bench: Bench, secret: str) -> None:
    """As many as there may be. The record is then full, with everyone who was blocked."""
    for number in range(min(bench.size.entrants, MAX_WORDS)):
        async with bench.device() as admin:
            admin.secret, body = secret, {"word": inputs.name(number), "among": "masked"}
            await admin.json("POST", "/api/admin/words", body)
    (admin := bench.device()).secret = secret
    await bench.request("POST /api/admin/words", admin, body | {"among": "allowed"})
    await bench.request("GET /api/admin/words", admin)
    await bench.request("GET /api/admin/record", admin)


async def _invite_staff(bench: Bench, admin: Device) -> None:
    """Each reading of the lists, and each removal, looks everyone up."""
    request, host, deputy = bench.request, bench.device(), bench.device()
    for number in range(min(bench.size.entrants, MAX_IN_ROLE["host"]) - 1):
        key, other = await admin.json("POST", "/api/admin/hosts/invitations"), bench.device()
        await other.json("PUT", "/api/me", {"name": inputs.name(number)})
        await other.json("POST", "/api/hosts", {"key": key["key"]})
    key = (await request("POST /api/admin/hosts/invitations", admin)).json()
    await request("POST /api/hosts", host, {"key": key["key"]})
    await request("GET /api/hosts/me", host)
    key = (await request("POST /api/admin/admins/invitations", admin)).json()
    await deputy.json("POST", "/api/admins", {"key": key["key"]})
    await request("POST /api/admin/lobbies/{name}/invitations", admin, name=inputs.lobby("gift"))
    staff = (await request("GET /api/admin/staff", admin)).json()
    await request("DELETE /api/admin/hosts/{player}", admin, player=staff["hosts"][-1]["player"])
    await request("DELETE /api/admin/admins/{player}", admin, player=staff["admins"][-1]["player"])
    await request("DELETE /api/admin/invitations", admin)
