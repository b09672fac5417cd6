import asyncio

import pytest

from shutbox.watching.channels import LIVE_GAMES_OFFERED
from shutbox_protocol import new_secret
from tests.rig.club import Club

LISTED = {"lobby": "main", "turn_seconds": 600, "rules": {"rounds": 1}}


async def tune_in(visitors, server, lobby="main"):
    return await visitors.connect(server, f"/ws/lobbies/{lobby}/watch")


async def shown(wire, source, code=None):
    """Wait until this game is on show, and the first of it has come."""

    def is_on():
        showing = wire.last("showing")
        is_it = (showing.get("source"), showing.get("code")) == (source, code)
        since = wire.heard[wire.heard.index(showing) :] if is_it else ()
        return any(each["type"] in ("snapshot", "view") for each in since)

    await wire.until(is_on)


async def skip(wire):
    """Returns the code of the game that comes next, or None for bots."""
    count = len(wire.all("showing"))
    await wire.do("skip")
    await wire.until(lambda: len(wire.all("showing")) > count)
    return wire.all("showing")[count]["code"]


def codes_shown(wire):
    return {showing["code"] for showing in wire.all("showing")} - {None}


async def test_bots_give_way_to_a_public_match_and_never_to_a_private_one(serve_two, visitors):
    playing, watching = serve_two()
    await visitors.match(playing, playing)
    secret_club = await Club(visitors, playing).set()
    _, (first, _) = await secret_club.table(secret_club.owner, new_secret())
    await first.do("start")
    wire = await tune_in(visitors, watching)
    await shown(wire, "bots")
    assert all(seat["bot"] for seat in wire.table["seats"])
    await wire.until(lambda: wire.events("rolled"))

    code, ada, ben = await visitors.table(playing, playing, title="Shit hot", **LISTED)
    await wire.until(lambda: (wire.last("lineup")["free_seat"] or {}).get("code") == code)
    await ada.do("start")
    await shown(wire, "live", code)
    assert wire.table["title"] == "*** hot"
    await ada.move()
    await ada.send("pick", step=2, tiles=[1])
    await wire.until(lambda: wire.last("picks") and wire.seq == ada.seq)
    story, update = (wire.last(type) for type in ("story", "update"))
    assert story["seq"] == update["seq"]
    assert wire.heard.index(story) < wire.heard.index(update)
    assert 0 < story["shut_chance"] < 1

    await asyncio.gather(ada.play_out(), ben.play_out())
    await wire.until(lambda: wire.table["phase"] == "finished")
    assert wire.table == ada.table
    assert wire.last("story")["leaders"] == ada.table["winners"]
    assert codes_shown(wire) == {code}


async def test_a_recent_match_is_replayed_by_a_server_that_never_saw_it(serve, redis, visitors):
    first = serve(store=redis.url)
    code, ada = await visitors.match(first, **LISTED)
    await ada.play_out()
    first.kill()
    wire = await tune_in(visitors, serve(store=redis.url))
    await wire.until(lambda: wire.last("showing"))
    while wire.last("showing")["code"] != code:  # Its ending may still be on its way.
        await skip(wire)
    await shown(wire, "replay", code)
    assert wire.last("showing")["ended_at"]
    assert (wire.table["turn"]["step"], wire.table["seed"]) == (1, None)
    await wire.until(lambda: wire.table["turn"]["dice"])
    assert wire.table["turn"]["dice"] == ada.events("rolled")[0]["dice"]
    assert wire.table["turn"]["deadline"] is None


async def test_one_watcher_can_skip_to_a_party_while_another_stays(serve, visitors, parties):
    server = serve()
    table, *_ = await visitors.match(server, server, server, **LISTED)
    party, *_ = await parties.start(server, server, lobby="main", turn_seconds=600)
    stays, skips = [await tune_in(visitors, server) for _ in range(2)]
    await asyncio.gather(shown(stays, "live", table), shown(skips, "live", table))
    await skips.do("skip")
    await shown(skips, "live", party)
    assert skips.last("showing")["kind"] == "party"
    assert len(skips.last("view")["party"]["players"]) == 2
    assert (codes_shown(stays), stays.last("lineup")["live"]) == ({table}, 2)


async def test_a_public_lobbys_match_is_shown_until_it_turns_private(serve, visitors):
    club = await Club(visitors, server := serve()).set(public=True)
    code, (ada, ben) = await club.table(club.owner, new_secret(), title="Shit hot")
    await ben.do("sit", name="Shit")
    await ada.do("start")
    wire, own = await tune_in(visitors, server), await tune_in(visitors, server, club.name)
    for each in (wire, own):
        await shown(each, "live", code)
        assert (each.table["title"], each.table["seats"][1]["name"]) == ("*** hot", "***")

    await club.set(public=False)
    await shown(wire, "bots")
    assert (await own.until(lambda: own.last("error")))["reason"] == "private"
    await ada.move()
    await own.ask("skip")
    assert not own.events("rolled")


async def test_a_private_lobby_is_watched_only_by_members_and_by_its_code(serve, visitors):
    club = await Club(visitors, server := serve()).set()
    code, (ada, _) = await club.table(club.owner, new_secret())
    await ada.do("start")
    stranger, member, screen = [await tune_in(visitors, server, club.name) for _ in range(3)]
    assert await stranger.ask("attend", secret=new_secret()) == "not_allowed"
    await member.do("attend", secret=await club.join())
    await screen.do("attend", code=await club.code())
    await asyncio.gather(shown(member, "live", code), shown(screen, "live", code))

    await club.do("POST", "/bans", {"player": member.last("here")["you"]})
    assert (await member.until(lambda: member.last("error")))["reason"] == "banned"
    await ada.move()
    await screen.until(lambda: screen.events("rolled"))
    await member.ask("ping")
    assert not member.events("rolled")
    assert [message["type"] for message in stranger.heard] == ["error"]

    await club.do("DELETE")
    await asyncio.gather(shown(stranger, "bots"), shown(screen, "bots"))
    assert not codes_shown(stranger)


async def test_another_game_is_given_even_with_only_bots_and_a_live_one_still_interrupts(
    serve, visitors
):
    wire = await tune_in(visitors, server := serve())
    await shown(wire, "bots")
    first = wire.table["commitment"]
    await wire.do("skip")
    await wire.until(lambda: wire.table["commitment"] != first)
    code, _ = await visitors.match(server, **LISTED)
    await shown(wire, "live", code)


async def test_tables_that_everyone_has_left_are_passed_over_until_they_move(server, visitors):
    club = await Club(visitors, server).set(public=True)
    for _ in range(LIVE_GAMES_OFFERED):
        code, wires = await club.table(club.owner, new_secret(), turn_seconds=0)
        await wires[0].do("start")
        await asyncio.gather(*(each.close() for each in wires))
    solo, (ada,) = await club.table(club.owner)
    await ada.do("start")
    wire = await tune_in(visitors, server, club.name)
    await shown(wire, "live", solo)
    assert codes_shown(wire) == {solo}

    await (await visitors.watch(server, code, club.owner)).move()
    await club.do("DELETE", f"/games/{solo}")
    await wire.until(lambda: wire.table["stopped"])
    await wire.do("skip")
    await shown(wire, "live", code)


async def started(club, *guests):
    code, wires = await club.table(club.owner, *guests, turn_seconds=0)
    await wires[0].do("start")
    # A game with nobody online is passed over until it moves.
    await wires[0].until(lambda: wires[0].last("presence").get("online"))
    return code, wires


async def test_a_watcher_who_skipped_a_result_is_not_sent_back_to_it(server, visitors):
    club = await Club(visitors, server).set(public=True)
    first, _ = await started(club)
    wire = await tune_in(visitors, server, club.name)
    await shown(wire, "live", first)
    await club.do("DELETE", f"/games/{first}")
    await wire.until(lambda: wire.table["stopped"])
    assert await skip(wire) is None

    second, _ = await started(club)
    await shown(wire, "live", second)
    assert [each["code"] for each in wire.all("showing")].count(first) == 1


async def skipped_to_a_solo(visitors, server):
    """A watcher, the featured match that they skipped, and the solo one that they chose."""
    club = await Club(visitors, server).set(public=True)
    featured, players = await started(club, new_secret())
    chosen, (ada,) = await started(club)
    wire = await tune_in(visitors, server, club.name)
    await shown(wire, "live", featured)
    assert await skip(wire) == chosen
    return wire, (featured, players), (chosen, ada)


@pytest.mark.slow
async def test_a_skipped_match_is_not_replayed_when_the_chosen_one_is_over(server, visitors):
    wire, (_, players), (chosen, ada) = await skipped_to_a_solo(visitors, server)
    await ada.play_out()
    await wire.until(lambda: wire.table["phase"] == "finished")
    await asyncio.gather(*(each.play_out() for each in players))

    await wire.until(lambda: wire.last("showing")["code"] != chosen, seconds=40)
    assert wire.last("showing")["source"] == "bots"


@pytest.mark.slow
async def test_a_live_game_can_be_shown_again_as_soon_as_it_was_let_go(server, visitors):
    wire, (featured, _), (other, ada) = await skipped_to_a_solo(visitors, server)
    await ada.until(lambda: ada.last("presence")["watching"] == 1)
    assert [await skip(wire), await skip(wire)] == [None, featured]

    await ada.until(lambda: ada.last("presence")["watching"] == 0, seconds=40)
    assert await skip(wire) == other


async def test_a_server_that_lists_nothing_replays_nothing(serve, visitors):
    _, ada = await visitors.match(server := serve("--no-main-lobby"), **LISTED)
    await ada.play_out()
    wire = await tune_in(visitors, server)
    await shown(wire, "bots")
    for _ in range(3):
        await skip(wire)
    assert not codes_shown(wire)
