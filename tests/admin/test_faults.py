"""What can't be read takes nothing else with it, for players or for admins."""

import asyncio

import pytest

from shutbox.admin.kinds import LONE_KINDS
from shutbox.room_codes import lobby_code
from shutbox.web.callers import player_of
from shutbox_protocol import new_secret
from tests.admin.test_hosts import INVITED, appoint
from tests.faults.test_cluster import secret_at
from tests.faults.test_damage import edited, rewrite
from tests.rig.admins import admin_of
from tests.rig.club import Club
from tests.rig.processes import eventually, shutbox
from tests.rig.redis_sets import Cluster


async def report(visitors, server, **body):
    assert (await visitors.post(server, "/api/reports", json=body)).is_success


@pytest.mark.parametrize("fault", ["damaged", "newer"])
async def test_play_goes_on_while_the_servers_own_rooms_are(fault, redis, serve, visitors, request):
    def spoil(*codes):
        for code in codes:
            if not redis.call("EXISTS", f"shutbox:t:{code}"):
                redis.call("COPY", "shutbox:t:O:record", f"shutbox:t:{code}")
            kind = code.removeprefix("O:") if code.startswith("O:") else "table"
            newer = edited(lambda state, kind=kind: state.update(format=99, kind=kind))
            rewrite(redis.url, request, code, newer if fault == "newer" else lambda _: b"\xc1")

    server = serve(*INVITED, store=redis.url)
    admin, guest = await admin_of(visitors, server), new_secret()
    await appoint(admin, "hosts", visitors.host_secret)
    club, other = [await Club(visitors, server).set(public=True) for _ in range(2)]
    await report(visitors, server, code=(code := await visitors.create(server)))
    spoil(code)
    assert (await admin.do("GET", "/reports"))["waiting"] == (fault == "newer")

    spoil(*(kind.code for kind in LONE_KINDS if kind.code != "O:staff"))
    await admin.do("POST", "/hosts/invitations")
    await admin.do("DELETE", f"/lobbies/{other.name}")
    assert [it["id"] for it in (await admin.do("GET", "/removed"))["items"]] == [other.name]
    for path in ("/backups", "/status", "/staff"):
        await admin.do("GET", path)
    message = (await admin.ask("GET", "/record")).json()["message"]
    assert ("`shutbox remove O:record`" if fault == "damaged" else "upgraded") in message

    spoil("O:staff")
    server.stop()
    server = club.server = serve(*INVITED, store=redis.url)
    assert (await admin.ask("GET", "/staff", at=server)).status_code == 503
    assert (await visitors.post(server, "/api/parties", json={})).is_success
    assert (await visitors.post(server, "/api/parties", guest, json={})).status_code == 503
    await Club(visitors, server).set()
    assert club.name in (await visitors.get(server, "/api/lobbies")).text
    _, (_, guests) = await Club(visitors, server, "main").play(club.owner, guest)
    await guests.do("rematch")
    assert server.log().count("O:staff is damaged") == (fault == "damaged")


@pytest.mark.slow
async def test_admins_and_owners_go_on_while_a_clusters_node_is_down(tmp_path, serve, visitors):
    with Cluster(tmp_path, down_after_ms=600_000) as cluster:
        (node,) = set(cluster.nodes) - {cluster.node_of(it) for it in ("O:staff", "O:flags")}

        def name_at(is_down, prefix):
            names = (f"{prefix}-{letter}" for letter in "abcdefghijklmnopqrstuvwxyz")
            return next(it for it in names if (cluster.node_of(lobby_code(it)) is node) == is_down)

        def live_secret():
            return secret_at(cluster, lambda it: it is not node)

        visitors.host_secret, server = live_secret(), serve("--no-rate-limits", store=cluster.url)
        admin = await admin_of(visitors, server, live_secret())
        await appoint(admin, "hosts", host := secret_at(cluster, lambda it: it is node))
        lost, *left = [
            await Club(visitors, server, name_at(is_down, prefix)).set(public=True)
            for is_down, prefix in ((True, "lost"), (False, "one"), (False, "two"))
        ]
        for club in (lost, *left):
            await report(visitors, server, lobby=club.name)
        await left[0].set(about=(typed := name_at(True, "chess")))
        done = await asyncio.to_thread(shutbox, "backup", tmp_path / "b", "--store", cluster.url)
        assert done.returncode == 0, done.stderr
        guest, tabs = live_secret(), ("record", "blocks", "words")
        are_up = {name: cluster.node_of(f"O:{name}") is not node for name in tabs}
        node.kill()

        late = admin.server = serve(*INVITED, store=cluster.url)
        await eventually(lambda: late.metric("shutbox_store_up") < 0.7)

        async def may_open_a_party():
            return (await visitors.post(late, "/api/parties", json={})).is_success

        await eventually(may_open_a_party)
        assert (await visitors.post(late, "/api/parties", guest, json={})).status_code == 503
        for q, wanted in (("", left), (typed, left[:1])):
            found = await admin.do("GET", "/items", q=q)
            assert {it["id"] for it in found["items"]} == {it.name for it in wanted}
            assert found["is_partial"]
        assert "store" in (await admin.do("GET", "/status"))["troubles"]
        await admin.do("GET", "/backups")
        await admin.do("POST", "/hosts/invitations")
        await admin.do("DELETE", f"/hosts/{player_of(host)}")
        assert (await admin.do("GET", "/staff"))["hosts"] == []
        for name, is_up in are_up.items():
            assert (await admin.ask("GET", f"/{name}")).status_code == (200 if is_up else 503)
        listed = await admin.do("GET", "/reports")
        assert (len(listed["reports"]), listed["waiting"]) == (2, 3)

        node.start()

        async def guest_is_refused():
            return (await visitors.post(late, "/api/parties", guest, json={})).status_code == 403

        await eventually(guest_is_refused)
