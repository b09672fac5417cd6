"""What a server's admins ask."""

from benchmarks.costliest import inputs
from benchmarks.costliest.bench import Bench
from benchmarks.costliest.scenes.parties import seat
from shutbox.admin.activity import MAX_ON_NOW
from tests.rig.admins import admin_key
from tests.rig.bare import Device


async def play(bench: Bench) -> None:
    request, admin = bench.request, bench.device()
    await request("POST /api/admins", admin, {"key": await admin_key(bench.server)})
    await request("GET /api/admin", admin)
    await _see_what_is_on(bench, admin)


async def _see_what_is_on(bench: Bench, admin: Device) -> None:
    """As many parties as are shown, of which the first few are full."""
    size, lines = bench.size, []
    for number in range(MAX_ON_NOW):
        party = await bench.device().json("POST", "/api/parties", {"title": inputs.TITLE})
        lines += await seat(
            bench, party["code"], range(size.players if number < size.parties else 1)
        )
    await bench.request("GET /api/admin/status", admin)
    for line in lines:
        await line.socket.close()
