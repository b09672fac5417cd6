"""The games that the soak test plays, and the checks on each."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from functools import partial
from itertools import cycle

from shutbox_protocol import (
    Client,
    Refusal,
    create_challenge,
    create_party,
    create_table,
    fetch_challenge,
    fetch_history,
    verify_challenge,
    web,
)
from tests.rig.party_crowd import Partygoer, check_choices, party_at
from tests.rig.party_rulebook import check_party, choices_in
from tests.rig.processes import eventually
from tests.rig.rulebook import check_match, fold

LEAGUE = "soak"


async def persistently(request):
    for _ in range(600):
        try:
            return await request()
        except (OSError, Refusal) as error:
            if isinstance(error, Refusal) and error.code != "unavailable":
                raise
            await asyncio.sleep(0.1)
    raise AssertionError("The server never came back.")


async def _connect(stack, links, secrets):
    """A client for each secret, spread over the instances."""

    def connect(link, secret):
        return stack.enter_async_context(Partygoer(link, secret))

    return [await persistently(partial(connect, *each)) for each in zip(cycle(links), secrets)]


class Games:
    """Half of them are in the league. Players take up to `think` seconds over a move."""

    def __init__(self, servers, think):
        self.servers, self.think = servers, think
        self.tally, self.points = Counter(), Counter()
        self.answers = Counter()  # each player's picks of tiles, at the league's parties
        self.homework = Counter()  # and at its challenges
        self.is_settled = asyncio.Event()  # It is clear while unconfirmed moves may be taken back.
        self.is_settled.set()

    async def play_match(self, luck, secrets):
        heard, in_doubt, confirmed, oks = [], [], [], Counter()
        options = {
            "turn_seconds": luck.choice([0, 3]),
            "rules": {"tiles": luck.choice([9, 12]), "split": luck.choice(["any", "single"])},
            "lobby": luck.choice([None, LEAGUE]),
        }

        def anywhere(code=""):
            return luck.choice(self.servers).url + (code and f"/t/{code}")

        def hear(secret, message):
            (heard if self.is_settled.is_set() else in_doubt).append(message)
            oks[secret] += message["type"] == "ok"
            self.tally["seen"] += message["type"] == "update"

        link = await persistently(lambda: create_table(anywhere(), secrets[0], **options))
        code = link.rpartition("/")[2]
        async with AsyncExitStack() as stack:

            def connect(secret):
                client = Client(anywhere(code), secret, on_message=partial(hear, secret))
                return stack.enter_async_context(client)

            *players, spectator = [await persistently(partial(connect, s)) for s in secrets]
            for player in players:
                await player.sit("Player")
            await players[0].send("add_bot", level="medium", seat=2)
            await players[0].start()
            while not await self._is_over_for_good(*players, spectator):
                await asyncio.gather(
                    *(
                        self._play(player, luck, partial(oks.get, secret), confirmed)
                        for player, secret in zip(players, secrets, strict=False)
                    )
                )
                await asyncio.sleep(0.01)  # The spectator may hear of the end a moment later.
        history = await persistently(lambda: fetch_history(anywhere(code)))
        self.check(history, heard, confirmed)
        seen = (message for message in in_doubt if message["type"] == "update")
        self.tally["seen, unconfirmed and taken back"] += sum(m not in history for m in seen)
        if options["lobby"]:
            table, events = fold(history), (e for update in history for e in update["events"])
            movers = {event["seat"] for event in events if event.get("by") == "player"}
            standings = {
                table["seats"][seat]["player"]: table["standings"][seat] for seat in movers
            }
            self._award({p: (own["total"], -own["rounds_won"]) for p, own in standings.items()})
        return code

    async def _is_over_for_good(self, *clients):
        def is_over():
            return all(client.table.phase == "finished" for client in clients)

        return is_over() and await self.is_settled.wait() and is_over()

    async def _play(self, client, luck, count_oks, confirmed):
        def needs_me(table):
            mine = table.turn and table.turn.seat == client.seat
            return mine or table.phase == "finished" or table.seats[client.seat].away

        while (table := await client.until(needs_me)).phase != "finished":
            if table.seats[client.seat].away:
                await client.sit("Player")
                continue
            turn, oks = table.turn, count_oks()
            tiles = list(luck.choice(turn.moves or [[]]))
            await asyncio.sleep(luck.uniform(0, self.think))
            try:
                await (client.close(turn, tiles) if tiles else client.roll(turn))
            except Refusal as refusal:
                # The clock may have sent the seat away, or ended the match.
                if refusal.code not in ("not_allowed", "wrong_phase"):
                    raise
            if count_oks() > oks:
                confirmed.append((turn.step, tiles))

    def check(self, history, heard, confirmed):
        check_match(history)
        tables = [{}]
        for update in history:
            tables.append(tables[-1] | update["changes"])
        for message in heard:
            if message["type"] == "update":
                assert message == history[message["seq"] - 1]
            elif message["type"] == "snapshot":
                assert message["table"] == tables[message["seq"]]
        moves = {e["step"]: e for update in history for e in update["events"] if "by" in e}
        assert len(dict(confirmed)) == len(confirmed)
        for step, tiles in confirmed:
            assert (moves[step]["by"], moves[step].get("tiles", [])) == ("player", tiles)
        self.tally.update(matches=1, moves=len(moves), confirmed=len(confirmed))
        self.tally.update(f"by {move['by']}" for move in moves.values())

    async def play_party(self, luck, secrets, turn_seconds):
        options = {
            "turn_seconds": turn_seconds,
            "dice": luck.choice(["same", "own"]),
            "rules": {"rounds": 3, "start": luck.choice(["all", "low"])},
            "lobby": luck.choice([None, LEAGUE]),
        }
        link = await persistently(
            lambda: create_party(luck.choice(self.servers).url, secrets[0], **options)
        )
        links = [f"{server.url}/p/{link.rpartition('/')[2]}" for server in self.servers]
        async with AsyncExitStack() as stack:
            players = await _connect(stack, links, secrets)
            for player in players:
                await player.sit("Player")
            await players[0].start()
            while not await self._is_over_for_good(*players):
                await asyncio.gather(*(player.play_out(luck, 5 * self.think) for player in players))
        history = await persistently(lambda: fetch_history(luck.choice(links)))
        check_party(history, party := await persistently(lambda: party_at(luck.choice(links))))
        self.tally["party choices"] += check_choices(history, players)
        self.tally[f"parties {'with' if turn_seconds else 'without'} a clock"] += 1
        if options["lobby"]:
            movers = (party["players"][seat] for _, seat, _ in choices_in(history))
            self._award({each["player"]: each["place"] for each in movers})
            closers = (seat for _, seat, choice in choices_in(history) if isinstance(choice, tuple))
            self.answers.update(party["players"][seat]["player"] for seat in closers)
        return party["code"]

    async def play_challenge(self, luck, secrets, lobby_code):
        """The first player owns the lobby. The second finishes only after the closing."""
        options = {"lobby": LEAGUE, "seconds": 300, "practise": luck.choice([(), (7, 8)])}
        made = await persistently(
            lambda: create_challenge(luck.choice(self.servers).url, secrets[0], **options)
        )
        code = made.rpartition("/")[2]
        links = [f"{server.url}/c/{code}#code={lobby_code}" for server in self.servers]

        async def seen_where(link, condition):
            async def holds():
                challenge = await persistently(lambda: fetch_challenge(link, secrets[0]))
                return condition(challenge) and challenge

            return await eventually(holds, 120)

        async def finish(player):
            while not await self._is_over_for_good(player):
                await player.play_out(luck, 5 * self.think)
            history = await persistently(lambda: fetch_history(player.link))
            self.tally["choices in goes"] += check_choices(history, [player])
            picks = (choice for _, _, choice in choices_in(history) if isinstance(choice, tuple))
            self.homework[player.table.seats[0].player] += len(list(picks))

        async with AsyncExitStack() as stack:
            players = await _connect(stack, links, secrets)
            late, in_time = players[1], [players[0], *players[2:]]
            await asyncio.gather(*map(finish, in_time))
            await seen_where(links[0], lambda it: it.finished >= len(in_time))
            closing = f"{luck.choice(self.servers).url}/api/challenges/{code}/closing"
            await persistently(lambda: web.request("POST", closing, secrets[0]))
            await seen_where(links[1], lambda it: it.closed)
            await finish(late)

        challenge = await seen_where(luck.choice(links), lambda it: it.closed)
        assert (challenge.begun, challenge.finished) == (len(players), len(in_time))
        scores = {each.link[-8:]: each.table.standings[0] for each in in_time}
        merits = {go: (own.total, -own.shuts) for go, own in scores.items()}
        assert {row.code: (row.total, -row.shuts) for row in challenge.players} == merits
        await persistently(lambda: verify_challenge(luck.choice(links), secrets[0]))
        self._award({each.table.seats[0].player: merits[each.link[-8:]] for each in in_time})
        self.tally.update(challenges=1, goes=len(players))
        return [each.link[-8:] for each in players]

    def _award(self, places):
        """The league's points for those who made a move of their own. A lower place is better."""
        if len(places) > 1:
            for player, own in places.items():
                self.points[player] += 1 + sum(own < other for other in places.values())
