"""A table in `main` with a crowd watching, and the longest match with a set number of rounds."""

from functools import partial

from benchmarks.costliest import inputs
from benchmarks.costliest.bench import Bench


async def play(bench: Bench) -> None:
    await _with_a_crowd(bench)
    await bench.devices.aclose()
    await _against_bots(bench)


async def _with_a_crowd(bench: Bench) -> None:
    host, guest = bench.device(), bench.device()
    options = {"title": inputs.TITLE, "lobby": "main", "rules": inputs.RULES, "turn_seconds": 600}
    code = (await bench.request("POST /api/tables", host, options)).json()["code"]
    path = f"/ws/tables/{code}"
    for _ in range(bench.size.spectators):
        await bench.device().enter(path + "?offers")
    ada = await bench.opening("OPEN /ws/tables/{code}", host, "hello", code=code)
    bo, eve = await guest.enter(path, inputs.name(1)), await bench.device().open(path)
    await eve.do("hello")
    command = partial(bench.command, by=ada, stranger=await bench.device().open(path))
    await command("/ws/tables/{code} ping")
    await bench.command("/ws/tables/{code} hello", ada, bo, secret=host.secret)
    await bo.do("hello", secret=guest.secret)
    command = partial(bench.command, by=ada, stranger=eve)
    await command("/ws/tables/{code} sit", name=inputs.name(0), entropy="e" * 64)
    await command("/ws/tables/{code} configure", title=inputs.TITLE[1:], lobby="main")
    await command("/ws/tables/{code} add_bot", level="expert")
    player = bo.last["snapshot"]["you"]
    await command("/ws/tables/{code} kick", seat=0, player=player)
    await command("/ws/tables/{code} let_back", player=player)
    await bo.do("sit", name=inputs.name(1))
    await command("/ws/tables/{code} react", emote="wow")
    await command("/ws/tables/{code} start")
    await bo.until(lambda: bo.table["turn"])
    mover, other = (ada, bo) if ada.move() else (bo, ada)
    await command("/ws/tables/{code} roll", by=mover, **await mover.until(mover.move))
    move = await mover.until(mover.move)
    await command("/ws/tables/{code} pick", by=mover, **move | {"type": "pick"})
    await command("/ws/tables/{code} close", by=mover, **move)
    step, seat = mover.table["turn"]["step"], mover.table["turn"]["seat"]
    await bench.request("GET /api/tables/{code}", host, code=code)
    await bench.request("GET /api/codes/{code}", host, code=code)
    await bench.request("GET /{path}", host, path=f"t/{code}")
    mover.socket.transport.abort()
    await other.until(lambda: len(other.last["presence"]["online"]) == 1)
    await command("/ws/tables/{code} hurry", by=other, step=step)
    await command("/ws/tables/{code} stand_in", by=other, seat=seat)
    await command("/ws/tables/{code} leave", by=other)


async def _against_bots(bench: Bench) -> None:
    host = bench.device()
    rules = inputs.RULES | {"rounds": bench.size.rounds}
    code = (await host.json("POST", "/api/tables", {"rules": rules}))["code"]
    ada = await host.enter(f"/ws/tables/{code}", inputs.name(0))
    eve = await bench.device().enter(f"/ws/tables/{code}")
    for _ in range(3):
        await ada.do("add_bot", level="expert")
    await ada.do("start")
    await bench.command("/ws/tables/{code} hurry_bots", ada, eve)
    await ada.play_out()
    await bench.request("GET /api/tables/{code}/history", host, code=code)
    await bench.request("GET /api/tables/{code}/review", host, code=code)
    await bench.command("/ws/tables/{code} rematch", ada, eve)
