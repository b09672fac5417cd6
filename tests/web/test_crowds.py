"""No crowd and no single caller can hurt another table."""

import asyncio
import copy
import json
from collections import Counter

import pytest
from starlette.requests import Request

from shutbox.cli.open_files import allow_many_sockets
from shutbox.names.masking import Masker
from shutbox.settings import Settings
from shutbox.web import limits
from shutbox.web.shared_answers import SharedAnswers
from shutbox_protocol import Refusal, new_secret
from tests.rig.rulebook import check_match

FAMILY = "👨\u200d👩\u200d👧\u200d👦"


async def bare_request(server, line, *headers):
    """One request on a connection of its own, which a pool would make wait for others."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(
        "\r\n".join(
            [f"{line} HTTP/1.1", "Host: box", "Connection: close", *headers, "", ""]
        ).encode()
    )
    answer = await reader.read()
    writer.close()
    return int(answer.split()[1]), answer.partition(b"\r\n\r\n")[2]


@pytest.mark.slow
async def test_500_pages_at_the_end_of_a_long_match_share_one_review_and_one_history(
    store_url, serve, visitors
):
    allow_many_sockets()
    server = serve("--bot-pause", 0, store=store_url)
    _, bystander = await visitors.match(server)
    code, ada = await visitors.table(server, rules={"rounds": 20})
    for _ in range(3):
        await ada.do("add_bot", level="medium")
    await ada.do("start")
    await ada.play_out()
    paths = ["review", "history?after=0", "history?after=500"]
    answers = await asyncio.gather(
        *(bare_request(server, f"GET /api/tables/{code}/{path}") for path in paths * 500)
    )
    assert {status for status, _ in answers} == {200} and len(set(answers)) == 3
    assert server.metric("shutbox_answers_total") == 3
    await bystander.move()
    assert not bystander.all("outage")
    await ada.do("rematch")
    assert (await visitors.history(server, code))[-1]["events"][0]["type"] == "rematch_opened"


async def test_shared_work_is_dropped_when_the_last_who_waits_has_gone():
    async def token_of(code):
        return b"token"

    async def work():
        began.set()
        try:
            await asyncio.Event().wait()
        finally:
            dropped.set()

    began, dropped = asyncio.Event(), asyncio.Event()
    answers = SharedAnswers(token_of, limits.Limits(Settings()), Masker())
    inboxes = [asyncio.Queue(), asyncio.Queue()]
    requests = [Request({"type": "http", "headers": []}, inbox.get) for inbox in inboxes]
    callers = [
        asyncio.create_task(answers.respond(r, "BCDF2345", "review", work)) for r in requests
    ]
    await began.wait()
    for inbox, caller in zip(inboxes, callers, strict=True):
        assert not dropped.is_set()
        inbox.put_nowait({"type": "http.disconnect"})
        with pytest.raises(Refusal):
            await caller
    await asyncio.wait_for(dropped.wait(), 20)


async def test_an_answer_is_shared_within_a_moment_and_replaced_by_the_next_ones():
    async def token_of(code):
        return b"token"

    async def work():
        return next(numbers)

    async def answer_at(moment):
        request = Request({"type": "http", "headers": []}, asyncio.Queue().get)
        return (await answers.respond(request, "L:club", "board", work, moment=moment)).body

    numbers, answers = iter(range(9)), SharedAnswers(token_of, limits.Limits(Settings()), Masker())
    assert [await answer_at(moment) for moment in (1, 1, 2, 1)] == [b"0", b"0", b"1", b"2"]


async def test_a_host_who_keeps_changing_the_title_is_refused_on_any_socket_and_can_still_play(
    serve, visitors
):
    server = serve()
    code, ada = await visitors.table(server, rules={"rounds": 1})
    tabs = [await visitors.watch(server, code, ada.secret) for _ in range(75)]
    answers = await asyncio.gather(
        *(tab.ask("configure", title=f"{id(tab)} {n}") for tab in tabs for n in range(2))
    )
    assert set(answers) == {"ok", "rate_limited"} and answers.count("ok") < 90
    await ada.do("start")
    await ada.play_out()


async def test_a_table_at_the_limit_of_its_history_can_still_start_and_finish(serve, visitors):
    server = serve("--trusted-proxies", "127.0.0.1")
    code = await visitors.create(server, rules={"rounds": 1})
    # The host stays online, or a slow run would lend the table to a guest.
    ada = await visitors.watch(server, code, visitors.host_secret)
    for address in range(20):
        headers = {"X-Forwarded-For": f"203.0.113.{address}"}
        guest = await visitors.watch(server, code, new_secret(), additional_headers=headers)
        answers = [await guest.ask("sit", name=str(number)) for number in range(50)]
        answers.append(await guest.ask("leave"))
    assert answers[-2:] == ["not_allowed"] * 2 and "1000 changes" in guest.last("error")["message"]
    await ada.do("sit", name="Ada")
    assert ada.seq == 1001 and f"Table {code} has reached" in server.log()
    assert await ada.ask("configure", title="One more") == "not_allowed"
    await ada.do("start")
    await asyncio.gather(ada.play_out(), guest.play_out())
    check_match(await visitors.history(server, code))


def test_an_address_that_has_stored_its_bytes_makes_no_more_tables_but_plays_on_slowly():
    ours = limits.Limits(Settings())
    ours.stored_bytes.count("greedy", limits.BYTES_A_DAY + 10**6)
    with pytest.raises(Refusal, match="100 MB"):
        ours.may_make_room("greedy")
    ours.may_make_room("other")
    for _ in range(limits.COMMANDS_AT_ONCE):
        ours.may_move("greedy")
    with pytest.raises(Refusal, match="slowly"):
        [ours.may_move("greedy") for _ in range(1000)]


async def test_a_player_has_one_allowance_of_reactions_and_picks_on_all_their_sockets(
    serve, visitors
):
    server = serve()
    code, ada, bo = await visitors.match(server, server)
    await ada.move()
    tabs = [await visitors.watch(server, code, ada.secret) for _ in range(40)]
    await asyncio.gather(*(tab.ask("react", emote="wow") for tab in tabs))
    for tab in tabs[:5]:
        await tab.do("pick", step=2, tiles=[1])
    await bo.ask("ping")
    assert len(bo.all("reaction")) < 8 and len(bo.all("picks")) == 1
    picks = (tab.ask("pick", step=2, tiles=[n]) for tab in tabs for n in (2, 3, 4))
    assert "rate_limited" in await asyncio.gather(*picks)


async def test_a_spectators_refused_moves_load_nothing_from_the_store(redis, serve, visitors):
    server = serve(store=redis.url)
    code, ada = await visitors.match(server)
    eve = await visitors.watch(server, code, new_secret())
    await eve.until(lambda: eve.last("presence"))
    redis.call("CONFIG RESETSTAT")
    assert {await eve.ask(**ada.next_move()) for _ in range(40)} == {"not_allowed"}
    # Only a load asks whether its room exists.
    assert redis.call("INFO", "commandstats").get("cmdstat_exists", {"calls": 0})["calls"] < 3
    await visitors.state(server, await visitors.create(server))
    assert "cmdstat_exists" in redis.call("INFO", "commandstats")


async def test_a_thousand_who_press_quick_play_at_once_are_all_seated(serve_two, visitors):
    allow_many_sockets()
    servers = serve_two("--no-rate-limits")
    answers = await asyncio.gather(
        *(
            bare_request(server, "POST /api/lobbies/main/quick", f"Authorization: Bearer {n:022}")
            for n, server in enumerate(servers * 500)
        )
    )
    assert {status for status, _ in answers} == {200}
    seats = Counter(json.loads(body)["code"] for _, body in answers)
    assert max(seats.values()) == 4 and len(seats) <= 251


async def test_a_lobby_of_the_longest_titles_and_names_is_a_small_frame(server, visitors):
    for _ in range(50):
        code = await visitors.create(server, lobby="wordy", title=FAMILY * 20)
        wire = await visitors.watch(server, code, new_secret())
        assert await wire.ask("sit", name=FAMILY * 24) == "bad_message"
        await wire.do("sit", name=FAMILY * 10)
    listing = await visitors.get(server, "/api/lobbies/wordy")
    assert len(listing.json()["tables"]) == 50 and len(listing.content) < 64_000


async def test_a_class_of_35_on_one_address_meets_no_limit(serve, visitors):
    server = serve()

    async def group(size):
        own = copy.copy(visitors)
        own.host_secret = new_secret()
        code, *wires = await own.match(*[server] * size, lobby="4b", rules={"rounds": 1})
        await asyncio.gather(*(wire.play_out() for wire in wires))
        for wire in wires:
            await wire.do("react", emote="clap")
            for path in (f"tables/{code}/review", f"tables/{code}/history", "lobbies/4b"):
                assert (await visitors.get(server, f"/api/{path}")).status_code == 200
        await wires[-1].do("rematch")

    await asyncio.gather(*map(group, [4] * 8 + [3]))
    assert 'code="rate_limited"' not in server.metrics_text()


async def test_a_strangers_refused_commands_use_up_nothing_of_their_classmates(serve, visitors):
    server = serve()
    code, _ = await visitors.table(server)
    for command in ("leave", "rematch", "rematch", "rematch"):
        eve = await visitors.watch(server, code, new_secret())
        assert {await eve.ask(command) for _ in range(120)} == {"not_allowed"}
    await visitors.sit(server, code)
    await visitors.create(server)
