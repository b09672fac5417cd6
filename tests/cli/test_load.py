import asyncio
import json

import pytest

from shutbox.cli.load.party_run import PartyPlan, run_parties
from shutbox.cli.load.run import Plan, Run
from tests.rig.people import kept
from tests.rig.processes import eventually, free_port, shutbox
from tests.rig.proxy import Proxy


def test_it_plays_what_was_asked_and_the_server_stored_every_move_it_counts(serve):
    server = serve()
    plan = ("--tables", 3, "--players", 2, "--spectators", 1, "--rate", 30, "--seconds", 2)
    result = shutbox("load", f" 127.0.0.1:{server.port}/ ", *plan, "--json")
    report = json.loads(result.stdout)
    assert (result.returncode, report["sockets"], report["gaps"]) == (0, 9, 0)
    assert 0 < report["moves"] <= 30 * report["seconds"] + 3
    # Each table is also made, sat at twice and started.
    assert server.metric("shutbox_moves_total") == report["moves"] + 3 * 4
    assert list(report["latency_ms"]) == ["p50", "p90", "p99", "max"]
    assert sorted(report["latency_ms"].values()) == list(report["latency_ms"].values())
    assert "failures." in result.stderr or "Opened" in result.stderr


async def test_loads_and_a_bot_leave_nothing_but_their_games(redis, serve, visitors):
    server = serve("--no-rate-limits", "--bot-pause", 0, store=redis.url)
    person = await kept(visitors, server, secret=visitors.host_secret)
    code, ada = await visitors.table(server, seats=2, rules={"rounds": 1})

    async def play_with_the_bot():
        await ada.until(lambda: all(ada.table["seats"]))
        await ada.do("start")
        await ada.play_out()

    bot, *_ = await asyncio.gather(
        asyncio.to_thread(shutbox, "bot", f"{server.url}/t/{code}", "--pause", 0),
        play_with_the_bot(),
        run_until(server.url, lambda run: run._matches >= 2, tables=1, players=1),
        run_parties(PartyPlan([server.url], players=2, spread=0, seconds=1), print),
    )
    await person.has_played(1)
    codes = [key.decode().removeprefix("shutbox:t:") for key in redis.call("KEYS", "shutbox:t:*")]
    assert bot.returncode == 0 and len(codes) >= 4
    assert {code for code in codes if not code.isalnum()} - {"O:activity"} == {f"P:{person.id}"}


async def run_until(server_url, check, **plan):
    """The run, stopped once `check(run)` holds rather than after a time."""
    run = Run(Plan(server_url, **{"spectators": 0, "rate": 0, "seconds": 60, **plan}), print)
    task = asyncio.create_task(run.report())
    try:
        await eventually(lambda: check(run), seconds=50)
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)
    return run._summary(1, 0)


async def test_a_finished_match_is_followed_by_another(server):
    report = await run_until(server.url, lambda run: run._matches >= 2, tables=1, players=1)
    assert report.failures == {} and report.moves >= 2 * 20 * 3


async def test_an_update_that_skips_a_seq_is_reported_as_a_gap(server):
    async with Proxy(server.port) as proxy:
        proxy.rewrite = (b"update\xa3seq\x09", b"update\xa3seq\x0a")
        url = f"http://127.0.0.1:{proxy.port}"
        report = await run_until(url, lambda run: run._gaps, tables=1, players=2)
    assert report.gaps >= 1 and list(report.failures) == ["Update 10 came after 8."]


async def test_a_server_that_dies_is_counted_and_the_run_goes_on(serve):
    server = serve()

    def kill_it_then_see_failures(run):
        if run._latencies:
            server.kill()
        return run._failures.total() >= 2

    report = await run_until(server.url, kill_it_then_see_failures, tables=1, players=1, rate=10)
    assert report.moves and "Connection refused" in " ".join(report.failures)


@pytest.mark.slow
async def test_a_server_that_freezes_near_the_end_is_a_failure(serve):
    server = serve()
    run = Run(Plan(server.url, tables=2, players=1, spectators=0, rate=20, seconds=8), print)
    reporting = asyncio.create_task(run.report())
    await eventually(lambda: run._latencies)
    server.pause()
    assert (await reporting).failures["No answer within 10 seconds."] == 2


def test_a_server_with_no_room_is_explained(serve):
    result = shutbox("load", serve("--max-sockets", 2).url, "--tables", 1)
    assert result.returncode == 1 and "This server is full" in result.stderr


@pytest.mark.parametrize(
    ("args", "advice"),
    [
        (["http://127.0.0.1:PORT"], "Could not open the tables"),
        (["http://127.0.0.1:PORT/a b/é"], "Connection refused"),
        (["ftp://127.0.0.1:PORT"], "front page"),
        (["127.0.0.1:PORT", "--rate", "nan"], "--rate"),
        (["127.0.0.1:PORT", "--party", "2"], "Could not open the party"),
        (["127.0.0.1:PORT", "--party", "2", "--tables", "2"], "are for tables"),
        (["127.0.0.1:PORT", "127.0.0.1:PORT"], "are for --party"),
        (["127.0.0.1:PORT", "--tables", "20000"], "50000 sockets"),
    ],
)
def test_a_run_that_cannot_begin_says_why(args, advice):
    result = shutbox("load", *(arg.replace("PORT", str(free_port())) for arg in args))
    assert result.returncode and advice in result.stderr and "Traceback" not in result.stderr


@pytest.mark.slow
def test_a_party_of_200_over_three_instances_answers_at_once_and_none_is_refused(redis, serve):
    urls = [serve("--bot-pause", 0, "--no-rate-limits", store=redis.url).url for _ in range(3)]
    result = shutbox("load", *urls, "--party", 200, "--spread", 0, "--seconds", 2, "--json")
    report = json.loads(result.stdout)
    assert (result.returncode, report["failures"]) == (0, {}) and report["decisions"] > 0
    assert 200 < report["bytes_a_roll"]["max"] <= 3000


def test_a_partys_report_is_given_in_words(server):
    result = shutbox("load", server.url, "--party", 1, "--spread", 0, "--seconds", 1)
    assert result.returncode == 0 and "Failures    0" in result.stdout
    assert "to a player for each roll" in result.stdout and "Party 1 has" in result.stderr


async def test_a_server_that_dies_under_a_party_is_a_failure(serve):
    server = serve()
    plan = PartyPlan([server.url], players=2, spread=0, seconds=60)
    assert (await run_parties(plan, lambda _: server.kill())).failures
