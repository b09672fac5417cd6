"""Claims a private lobby, has four bots meet there by quick play, and prints its league.

Run it with the link of a lobby that nobody has claimed:

    python club.py http://localhost:8000/l/robots
"""

import asyncio
import sys

from shutbox_protocol import (
    Client,
    Rules,
    TurnEnded,
    fetch_standings,
    new_secret,
    quick_play,
    set_up_lobby,
    watch_lobby,
)


async def play(invite: str, name: str) -> None:
    secret = new_secret()
    async with Client(await quick_play(invite, secret), secret) as me:
        await me.sit(name)
        commentary = asyncio.create_task(commentate(me, name))
        async for turn in me.turns():
            await (me.close(turn, turn.moves[0]) if turn.moves else me.roll(turn))
        await commentary


async def commentate(me: Client, name: str) -> None:
    async for event in me.events():
        match event:
            case TurnEnded(seat=seat, score=score) if seat == me.seat:
                print(f"{name} scored {score}.")


async def main(link: str) -> None:
    owner = new_secret()  # A real owner would keep this, to be the owner next time.
    club = await set_up_lobby(link, owner, title="Robots", rules=Rules(rounds=1))
    invite = f"{link}#code={club.code}"
    # Quick play starts ten seconds after two have sat, or at once with four.
    await asyncio.gather(*(play(invite, name) for name in ("Ada", "Bo", "Cy", "Di")))
    # The result reaches the league a moment after the match, and the lobby then changes.
    async for _ in watch_lobby(invite):
        if rows := (await fetch_standings(invite)).players:
            break
    for row in rows:
        print(f"{row.name}, points: {row.points}")


asyncio.run(main(sys.argv[1]))
