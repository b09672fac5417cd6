"""A party of 200 with the longest names, over 20 rounds. A crowd watches its start."""

import asyncio
from functools import partial

from benchmarks.costliest import inputs
from benchmarks.costliest.bench import Bench
from shutbox.web.callers import player_of
from tests.rig.bare import Line


async def seat(bench: Bench, code: str, numbers: range) -> list[Line]:
    path = f"/ws/parties/{code}"
    return await asyncio.gather(*(bench.device().enter(path, inputs.name(n)) for n in numbers))


async def play(bench: Bench) -> None:
    request, size, host, helper = bench.request, bench.size, bench.device(), bench.device()
    rules = inputs.RULES | {"rounds": size.rounds}
    options = {"title": inputs.TITLE, "rules": rules, "turn_seconds": 0, "dice": "own"}
    code = (await request("POST /api/parties", host, options)).json()["code"]
    players, path = await seat(bench, code, range(size.players - 1)), f"/ws/parties/{code}"
    await bench.opening("OPEN /ws/parties/{code}", host, "hello", code=code)
    screen, eve = await host.enter(path + "?screen"), await bench.device().open(path)
    ada = await (last := bench.device()).enter(path)
    command = partial(bench.command, by=screen, stranger=eve)
    await command("/ws/parties/{code} ping")
    await command("/ws/parties/{code} hello", secret=host.secret)
    await eve.do("hello")
    await command("/ws/parties/{code} sit", by=ada, name=inputs.name(size.players))
    await command("/ws/parties/{code} leave", by=ada)
    partner = {"partner_secret": last.secret, "name": inputs.name(size.players)}
    await command("/ws/parties/{code} pair", by=players[-1], **partner)
    await ada.do("sit", name=inputs.name(size.players))
    await command("/ws/parties/{code} allow", text=inputs.TITLE)
    await command("/ws/parties/{code} configure", title=inputs.TITLE[1:], language="fr")
    key = (await request("POST /api/parties/{code}/invitations", host, code=code)).json()["key"]
    await request("POST /api/parties/{code}/hosts", helper, {"key": key}, code=code)
    co_host = player_of(helper.secret)
    await request("DELETE /api/parties/{code}/hosts/{player}", host, code=code, player=co_host)
    await host.json("POST", f"/api/parties/{code}/invitations")
    await request("DELETE /api/parties/{code}/invitations", host, code=code)
    onlookers = await asyncio.gather(*(bench.device().open(path) for _ in range(size.spectators)))
    await asyncio.gather(*(onlooker.do("hello") for onlooker in onlookers))
    await command("/ws/parties/{code} start")
    await command("/ws/parties/{code} pause")
    await command("/ws/parties/{code} resume")
    await command("/ws/parties/{code} kick", seat=ada.last["view"]["seat"])
    await command("/ws/parties/{code} let_back", player=player_of(last.secret))
    await ada.do("sit", name=inputs.name(size.players))
    await command("/ws/parties/{code} rename", seat=0)
    await command("/ws/parties/{code} go_on", step=screen.table["step"])
    players.append(ada)
    entries = {"roll": "/ws/parties/{code} roll", "close": "/ws/parties/{code} close"}
    await _answer_last(bench, players, screen, eve, entries)
    await asyncio.gather(*(onlooker.socket.close() for onlooker in onlookers))
    await asyncio.gather(*(player.play_out() for player in players))
    await screen.until(screen.is_over)
    await request("GET /api/parties/{code}", host, code=code)
    await request("GET /{path}", host, path=f"p/{code}")
    await request("GET /api/parties/{code}/history", host, code=code)
    await request("GET /api/parties/{code}/review", host, code=code)
    await request("GET /api/parties/{code}/report", host, query="?format=xlsx", code=code)
    await command("/ws/parties/{code} rematch")
    bench.finished |= {"party": code, "host": host.secret}
    again = await screen.until(lambda: screen.table["next"])
    screen = await host.enter(f"/ws/parties/{again}?screen")
    await command("/ws/parties/{code} configure", by=screen, names="made_up")
    await command("/ws/parties/{code} end", by=screen)


async def _answer_last(
    bench: Bench, players: list[Line], screen: Line, eve: Line, entries: dict[str, str]
) -> None:
    """The answer that costs is a step's last, since everyone is then shown the next."""
    while entries and not screen.is_over():
        step = screen.table["step"]
        for player in players:
            await player.until(lambda player=player, step=step: player.table["step"] >= step)
            await player.do("ping")  # Its `turn` comes just after its `view`.
        *others, last = [player for player in players if player.move()] or [None]
        await asyncio.gather(*(player.do(**player.move()) for player in others))
        if last and (move := last.move())["type"] in entries:
            if move["type"] == "close":
                await bench.command("/ws/parties/{code} tried", last, eve, step=step, tiles=[1, 12])
            await bench.command(entries.pop(move["type"]), last, eve, **move)
        elif last:
            await last.do(**move)
        await screen.until(lambda step=step: screen.table["step"] > step or screen.is_over())
