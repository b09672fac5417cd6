"""How the server is, how much has been played, and what is going on."""

import pytest

from shutbox.admin.status.activity import (
    HOUR_MS,
    HOURS_KEPT,
    MAX_CODES,
    MAX_ON_NOW,
    MAX_SAMPLES,
    Activity,
    ActivityKind,
    OwnSample,
    Sample,
    with_sample,
)
from shutbox_protocol import new_secret
from shutbox_protocol.admin import Hour
from tests.rig.admins import admin_of
from tests.rig.challenges import new_challenge
from tests.rig.classroom import stored_rooms
from tests.rig.club import Club
from tests.rig.processes import eventually

NOON = 500_000 * HOUR_MS


def test_a_game_counts_once_whichever_samples_are_repeated_late_or_dropped():
    activity = Activity()
    for own, alive in [
        (OwnSample("a", Sample(games=2)), "ab"),
        (OwnSample("a", Sample(games=2)), "ab"),  # Its reply was lost.
        (OwnSample("a", Sample(games=1)), "ab"),
        (OwnSample("a", Sample(games=3)), "ab"),
        (OwnSample("b", Sample(games=10)), "b"),  # Here a's lease had lapsed.
        (OwnSample("a", Sample(games=4), games_stored=3), "ab"),
    ]:
        activity = with_sample(activity, own, alive, NOON + 5)
    assert activity.hours == (Hour(NOON, 0, 14),)


def test_players_add_up_over_instances_but_not_those_who_fled_a_dead_one():
    def playing(instance, now, before):
        return OwnSample(instance, Sample(playing=now), most_playing=now, playing_before=before)

    first = with_sample(Activity(), playing("a", 30, 30), "ab", NOON)
    assert with_sample(first, playing("b", 5, 5), "ab", NOON).hours == (Hour(NOON, 35, 0),)
    fled = with_sample(first, playing("b", 30, 0), "ab", NOON)
    later = with_sample(fled, playing("b", 30, 30), "b", NOON + HOUR_MS)
    assert [hour.players for hour in later.hours] == [30, 30] and list(later.samples) == ["b"]


def test_the_room_stays_small_however_many_instances_run_for_however_long():
    activity, alive = Activity(), {f"{number:016x}" for number in range(300)}
    for number, name in enumerate(alive):
        crowds = {f"{number:04}{code:04}": 200 - code for code in range(MAX_ON_NOW)}
        sample = Sample(10**6, 20_000, 20_000, 5000, 5000, crowds)
        activity = with_sample(activity, OwnSample(name, sample), alive, NOON + number * HOUR_MS)
    assert (len(activity.hours), len(activity.samples)) == (HOURS_KEPT, MAX_SAMPLES)
    assert sum(len(it.crowds) for it in activity.samples.values()) == MAX_CODES
    assert len(ActivityKind().value(activity)) < 40_000


def counts_in(status):
    """Games and the most players, whenever the hour turns."""
    hours = status["hours"]
    return sum(it["games"] for it in hours), max((it["players"] for it in hours), default=0)


async def test_one_machine_is_never_behind_and_its_counts_outlast_a_restart(
    serve, visitors, parties
):
    server = serve("--bot-pause", 0)
    admin = await admin_of(visitors, server)
    challenge, club = await new_challenge(visitors, server), await Club(visitors, server).set()
    go = await challenge.begin(new_secret())
    code, ada = await visitors.table(server, title="<b>Ours", rules={"rounds": 1})
    await ada.do("add_bot", level="easy")
    await visitors.watch(server, code, new_secret())
    await visitors.connect(server, "/ws/lobbies/main/watch")
    await club.attend(club.owner)
    status = await admin.do("GET", "/status")
    assert (status["troubles"], status["store"], status["instances"]) == ([], "sqlite", 1)
    assert (status["hours"], status["playing"], status["goes"]) == ([], 0, 0)
    assert [it["id"] for it in status["on_now"]] == [code, club.name] and not status["more"]
    assert status["on_now"][0]["title"] == "<b>Ours"

    await ada.do("start")
    await ada.until(ada.is_in_turn)
    await ada.move()
    await go.choose()
    status = await admin.do("GET", "/status")
    assert (status["playing"], status["goes"], counts_in(status)) == (2, 1, (2, 2))
    assert go.party["code"] not in str(status)

    await ada.play_out()
    await go.play_out()
    party, host, _ = await parties.gather(server)
    await parties.sit(server, party)
    await parties.sit(server, party)
    await host.do("start")
    await host.do("end")
    status = await admin.do("GET", "/status")
    assert (status["playing"], counts_in(status)) == (0, (3, 3))
    assert [it["id"] for it in status["on_now"]] == [club.name]
    server.stop()
    server.start()
    assert counts_in(await admin.do("GET", "/status")) == (3, 3)


async def test_an_admin_is_told_what_to_mend_and_visitors_alone_store_nothing(serve, visitors):
    server = serve("--max-sockets", 2, "--trusted-proxies", "")
    admin = await admin_of(visitors, server)

    async def troubles(**headers):
        headers["Shutbox-Secret"] = admin.secret
        url = f"{server.url}/api/admin/status"
        return (await visitors.http.get(url, headers=headers)).json()["troubles"]

    assert await troubles(**{"X-Forwarded-For": "203.0.113.9"}) == ["untrusted_proxy"]
    assert await troubles() == []
    await visitors.http.get(f"{server.url}/ws/lobbies/main", headers={"Sec-WebSocket-Key": "x"})
    assert await troubles() == ["sockets_blocked"]
    for _ in range(2):
        await (await visitors.connect(server, "/ws/lobbies/main")).ask("ping")
    assert await troubles() == ["nearly_full"]
    server.stop()
    assert ActivityKind.code not in [room.code for room in await stored_rooms(server.store)]


@pytest.mark.slow  # It waits for a sample, and then for a lease to end.
async def test_an_instance_shows_what_the_others_have_until_they_die(redis, serve, visitors):
    here, there = (serve("--bot-pause", 0, store=redis.url) for _ in range(2))
    admin = await admin_of(visitors, here)
    await (await visitors.match(there, rules={"rounds": 1}))[1].play_out()
    code, ada = await visitors.match(there)
    await ada.move()
    await visitors.watch(here, code, new_secret())
    moves = there.metric("shutbox_moves_total")

    async def once(check):
        async def passing():
            return check(status := await admin.do("GET", "/status")) and status

        return await eventually(passing, 40)

    status = await once(lambda it: it["playing"] and counts_in(it) == (2, 1))
    assert (status["instances"], status["sockets"], status["store"]) == (2, 3, "redis")
    assert [it["id"] for it in status["on_now"]] == [code] and redis.url not in str(status)
    assert there.metric("shutbox_moves_total") == moves
    there.kill()
    status = await once(lambda it: it["instances"] == 1)
    assert (status["sockets"], status["playing"], counts_in(status)) == (1, 0, (2, 1))
