"""What a server's admins ask."""

from urllib.parse import quote

from benchmarks.costliest import inputs
from benchmarks.costliest.bench import Bench
from benchmarks.costliest.scenes.parties import seat
from shutbox.admin.activity import MAX_ON_NOW
from shutbox.admin.flag_routes import FLAGS_SHOWN
from shutbox.web.callers import player_of
from shutbox.web.limits import CHANGES_AT_ONCE
from tests.rig.admins import admin_key
from tests.rig.bare import Device


async def play(bench: Bench) -> None:
    request, admin = bench.request, bench.device()
    await request("POST /api/admins", admin, {"key": await admin_key(bench.server)})
    await request("GET /api/admin", admin)
    await _see_what_is_on(bench, admin)
    await _report_names(bench, admin)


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
