"""The page, the odds, the daily box and transfers."""

import secrets
from datetime import UTC, datetime
from urllib.parse import urlencode

from benchmarks.costliest import inputs
from benchmarks.costliest.bench import Bench
from shutbox.locales import STATIC
from shutbox.transfers.routes import MAX_TRANSFER_BYTES


def largest_asset() -> str:
    return max((STATIC / "assets").iterdir(), key=lambda file: file.stat().st_size).name


async def play(bench: Bench) -> None:
    request, ada = bench.request, bench.device()
    await ada.request("GET", "/")
    await request("GET /healthz", ada)
    await request("GET /readyz", ada)
    await request("GET /api/site", ada)
    await request("GET /api/openapi.json", ada)
    await request("GET /assets/{name}", ada, name=largest_asset())
    await request("GET /{path}", ada, path=f"l/{inputs.lobby('page')}")
    await request("GET /api/odds", ada, query="?" + urlencode(inputs.RULES | {"roll": "6,6"}))

    today = str(datetime.now(UTC).date())
    go = (await request("POST /api/daily/{date}", ada, {"paced": True}, date=today)).json()["code"]
    line, eve = [await each.enter(f"/ws/parties/{go}") for each in (ada, bench.device())]
    await bench.command("/ws/parties/{code} roll", line, eve, **await line.until(line.move))
    await request("GET /api/daily/{date}", ada, date=today, query="?total=135")

    id = secrets.token_hex(16)
    await request("PUT /api/transfers/{id}", ada, secrets.token_bytes(MAX_TRANSFER_BYTES), id=id)
    await request("GET /api/transfers/{id}", ada, id=id)
    await request("POST /api/transfers/{id}/take", ada, id=id)
    await request("DELETE /api/transfers/{id}", ada, id=id)
