"""The page, the odds and the daily box."""

from datetime import UTC, datetime
from urllib.parse import urlencode

from benchmarks.costliest import inputs
from benchmarks.costliest.bench import Bench
from shutbox.locales import STATIC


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
    await request("GET /api/daily/{date}/own", ada, date=today)
    await request("GET /api/daily/{date}", ada, date=today, query="?total=135")
