"""`--hosts invited`, admins' invitations, and giving a lobby to a new owner."""

import asyncio

import pytest

from shutbox.lobbies import staff as rules
from shutbox.lobbies.rules.invitations import MAX_SHARERS
from shutbox.web.callers import player_of
from shutbox_protocol import new_secret
from shutbox_protocol.errors import Refusal
from tests.rig.admins import admin_of
from tests.rig.challenges import match_alone, new_challenge
from tests.rig.classroom import Classroom
from tests.rig.club import Club
from tests.rig.people import kept
from tests.rig.processes import shutbox

INVITED = ("--hosts", "invited", "--no-rate-limits", "--bot-pause", "0")
NOT_A_HOST = ("not_allowed", "not_host")
DAY_MS = 86_400_000
ONE_ROUND = {"rules": {"rounds": 1}}


def why(answer):
    return answer.get("code"), answer.get("reason")


async def may_host(visitors, server, secret):
    """As opening a party shows. The page is told the same."""
    opened = await visitors.post(server, "/api/parties", secret, json={})
    assert opened.is_success or why(opened.json()) == NOT_A_HOST
    headers = {"Authorization": f"Bearer {secret}"}
    told = await visitors.http.get(f"{server.url}/api/hosts/me", headers=headers)
    assert told.json()["may_host"] is opened.is_success
    return opened.is_success


async def key_for(admin, what):
    response = await admin.ask("POST", f"/{what}/invitations")
    assert response.status_code == 201, response.text
    return {"key": response.json()["key"]}


async def appoint(admin, role, secret):
    key = await key_for(admin, role)
    assert (await admin.visitors.post(admin.server, f"/api/{role}", secret, json=key)).is_success
    return key


def test_a_hosts_key_lasts_a_week_and_an_admins_a_quarter_of_an_hour():
    staff = rules.Staff()
    for role in ("host", "admin"):
        staff = rules.with_key(staff, rules.open_key(role, role, 0, "ada"), 0)
    assert rules.with_member(staff, "host", ("bo",), "host", 6 * DAY_MS).has("host", ["bo"])
    assert rules.with_member(staff, "admin", ("bo",), "admin", 14 * 60_000).has("admin", ["bo"])
    spent = (("host", "host", 7 * DAY_MS), ("admin", "admin", 15 * 60_000), ("admin", "host", 0))
    for role, key, now in spent:
        with pytest.raises(Refusal, match="too old"):
            rules.with_member(staff, role, ("bo",), key, now)


def test_an_admin_may_check_an_admins_link_but_the_commands_works_once():
    for by, keys_left in (("ada", 1), ("", 0)):
        staff = rules.Staff({"admin": {"ada": 0}}, (rules.open_key("key", "admin", 0, by),))
        assert len(rules.with_member(staff, "admin", ("ada",), "key", 0).keys) == keys_left


def test_unused_links_push_none_out_and_leave_room_for_the_commands():
    staff = rules.Staff()
    for number in range(rules.MAX_OPEN_KEYS):
        staff = rules.with_key(staff, rules.open_key(str(number), "host", 0, "ada"), 0)
    with pytest.raises(Refusal, match="unused links"):
        rules.with_key(staff, rules.open_key("more", "host", 0, "ada"), 0)
    staff = rules.with_key(staff, rules.open_key("shell", "admin", 0), 0)
    assert staff.find_key("0", "host", 0) and staff.find_key("shell", "admin", 0)


async def test_pupils_and_guests_join_everything_and_host_nothing(serve, visitors, parties):
    server = serve(*INVITED)
    admin = await admin_of(visitors, server)
    await appoint(admin, "hosts", teacher := visitors.host_secret)
    room, guest = Classroom(visitors, server), new_secret()
    pupil = (await room.scan((await room.enrol("Ada"))[0])).secret
    key = await key_for(admin, "hosts")
    assert (await visitors.post(server, "/api/hosts", pupil, json=key)).json()["reason"] == "roster"
    challenge = await new_challenge(visitors, server, **ONE_ROUND)

    for secret in (pupil, guest):
        alone = await match_alone(visitors, server, secret)
        await challenge.play(secret)
        assert not (await challenge.own(secret))["may_repeat"]
        for path, body in (
            ("parties", {}),
            ("parties", {"lobby": room.name}),
            ("challenges", {}),
            ("challenges", {"lobby": room.name}),
            ("challenges", {"table": alone["code"]}),
            (f"challenges/{challenge.code}/next", None),
            ("tables", {"lobby": " Main "}),
            ("tables", {"lobby": "unclaimed"}),
            ("lobbies/main/quick", None),
            ("lobbies/unclaimed/quick", None),
        ):
            response = await visitors.post(server, f"/api/{path}", secret, json=body)
            assert why(response.json()) == NOT_A_HOST, (path, body)
        private = await visitors.post(server, "/api/tables", secret, json={})
        wire = await visitors.sit(server, private.json()["code"], secret)
        for lobby in ("main", "unclaimed"):
            assert why(await wire.answer(await wire.send("configure", lobby=lobby))) == NOT_A_HOST
    assert why((await Club(visitors, server).ask("PUT", body={}, by=guest)).json()) == NOT_A_HOST
    await room.table(pupil)
    await room.do("POST", "/quick", by=pupil)

    listed = await visitors.create(server, lobby="main", seats=3)
    maker, heir = [await visitors.sit(server, listed, each) for each in (teacher, guest)]
    await maker.do("configure", title="Chess club")
    await maker.do("leave")
    await heir.until(lambda: heir.table["host"] == player_of(guest))
    assert why(await heir.answer(await heir.send("configure", title="Rude"))) == NOT_A_HOST

    for opener, listed_in in ((0, "main"), (1, None)):
        _, wires = await Club(visitors, server, "main").play(teacher, guest)
        await (wire := wires[opener]).do("rematch")
        await wire.until(lambda wire=wire: wire.table["next"])
        assert (await visitors.state(server, wire.table["next"]))["table"]["lobby"] == listed_in

    async def party_run_by_the_guest():
        code, host, _ = await parties.start(server)
        key = (await visitors.post(server, f"/api/parties/{code}/invitations")).json()["key"]
        await visitors.post(server, f"/api/parties/{code}/hosts", guest, json={"key": key})
        await host.do("end")
        return await parties.watch(server, code, guest)

    first, second = await party_run_by_the_guest(), await party_run_by_the_guest()
    await first.do("rematch")
    await admin.do("DELETE", f"/hosts/{player_of(teacher)}")
    await room.do("DELETE")
    assert why(await second.answer(await second.send("rematch"))) == NOT_A_HOST


async def test_an_owner_may_host_for_as_long_as_they_are_one(serve, serve_two, store_url, visitors):
    before = serve("--no-rate-limits", store=store_url)
    club = await Club(visitors, before).set()
    before.stop()
    club.server, second = serve_two(*INVITED)
    bare, elder, younger = new_secret(), await kept(visitors, second), await kept(visitors, second)
    assert await may_host(visitors, second, club.owner)
    assert not await may_host(visitors, second, bare)
    for secret in (bare, younger.secret):
        key = (await club.do("POST", "/invitations"))["key"]
        await club.do("POST", "/owners", {"key": key}, by=secret)
    await elder.do("POST", "/joins", {"secret": younger.secret})
    for secret in (bare, elder.secret, younger.secret):
        assert await may_host(visitors, second, secret)
    await club.do("DELETE", f"/owners/{player_of(bare)}")
    assert not await may_host(visitors, second, bare)
    await club.do("DELETE")
    assert not await may_host(visitors, second, club.owner)
    assert not await may_host(visitors, second, elder.secret)
    await club.do("POST", "/restore")
    assert await may_host(visitors, second, club.owner)


async def test_an_admins_key_takes_a_lobby_from_an_owner_who_resists(serve, visitors):
    server = serve(*INVITED)
    admin, club = await admin_of(visitors, server), Club(visitors, server)
    founding = await key_for(admin, f"lobbies/{club.name}")
    assert (await club.do("POST", "/owners", founding))["owners"] == [player_of(club.owner)]
    key = await key_for(admin, f"lobbies/{club.name}")
    for _ in range(MAX_SHARERS - 1):
        own = (await club.do("POST", "/invitations"))["key"]
        await club.do("POST", "/owners", {"key": own}, by=new_secret())
    await club.do("DELETE", "/invitations")
    await club.do("DELETE")
    assert (await Club(visitors, server).ask("POST", "/owners", key)).status_code == 404

    takers = [new_secret() for _ in range(4)]
    tries = await asyncio.gather(*(club.ask("POST", "/owners", key, by=it) for it in takers))
    (heir,) = (secret for secret, it in zip(takers, tries, strict=True) if it.is_success)
    assert (await club.ask("DELETE", f"/owners/{player_of(heir)}")).status_code == 403
    await club.do("DELETE", f"/owners/{player_of(club.owner)}", by=heir)
    for spent in (founding, key):
        assert (await club.ask("POST", "/owners", spent)).status_code == 403
    assert await may_host(visitors, server, heir)
    assert not await may_host(visitors, server, club.owner)
    assert (await admin.ask("POST", "/lobbies/main/invitations")).status_code == 403
    deeds = [("offered_lobby", club.name), ("took_lobby", club.name)]
    assert (await admin.deeds())[1:] == deeds * 2
    assert (await admin.do("GET", "/record"))["deeds"][0]["by"] == player_of(heir)

    strangers = Club(visitors, server)
    too_early = await key_for(admin, f"lobbies/{strangers.name}")
    await strangers.do("PUT", body={}, by=admin.secret)
    assert (await strangers.ask("POST", "/owners", too_early)).status_code == 403

    await admin.do("POST", "/blocks", {"who": player_of(heir)})
    listed = await visitors.post(server, "/api/tables", heir, json={"lobby": "main"})
    assert listed.json()["reason"] == "blocked"
    key = await key_for(admin, f"lobbies/{club.name}")
    await admin.do("DELETE", f"/lobbies/{club.name}")
    assert not await may_host(visitors, server, heir)
    assert (await club.ask("POST", "/owners", key)).json()["reason"] == "held"
    assert (await admin.refusal("POST", f"/lobbies/{club.name}/invitations"))[1] == "held"


async def test_the_lists_follow_people_and_no_key_outlives_its_ground(serve, visitors, tmp_path):
    server = serve(*INVITED)
    ada, bo, bos_phone, cy = [await kept(visitors, server, it) for it in ("Ada", "Bo", "", "Cy")]
    admin = await admin_of(visitors, server, ada.secret)

    async def is_taken(key):
        return (await visitors.post(server, "/api/hosts", new_secret(), json=key)).is_success

    async def names():
        staff = await admin.do("GET", "/staff")
        return [[each["name"] for each in staff[role]] for role in ("admins", "hosts")]

    for role in ("admins", "hosts"):
        await appoint(admin, role, bos_phone.secret)
        used = await appoint(admin, role, cy.secret)
    assert not await is_taken(used)
    bos_key = await admin.do("POST", "/hosts/invitations", by=bos_phone.secret)
    await bo.do("POST", "/joins", {"secret": bos_phone.secret})
    assert await may_host(visitors, server, bo.secret)
    assert await names() == [["Ada", "Bo", "Cy"], ["Bo", "Cy"]]
    club = Club(visitors, server)
    paths = {
        "admins": "admins",
        "hosts": "hosts",
        f"lobbies/{club.name}": f"lobbies/{club.name}/owners",
    }
    cys_keys = {
        taken_at: (await admin.do("POST", f"/{what}/invitations", by=cy.secret))["key"]
        for what, taken_at in paths.items()
    }
    await cy.do("DELETE")
    for path, key in cys_keys.items():
        taking = await visitors.post(server, f"/api/{path}", new_secret(), json={"key": key})
        assert taking.status_code in (403, 404), path
    for role in ("admins", "hosts"):
        await admin.do("DELETE", f"/{role}/{bo.id}")
    assert await admin.refusal("DELETE", f"/admins/{ada.id}") == ("not_allowed", "last_admin")
    assert await names() == [["Ada"], []]
    assert not await may_host(visitors, server, bo.secret)
    assert not await is_taken({"key": bos_key["key"]})

    revoked = await key_for(admin, "hosts")
    await admin.do("DELETE", "/invitations")
    assert not await is_taken(revoked)
    assert (await admin.deeds())[-4:] == [
        ("removed_admin", bo.id),
        ("removed_host", bo.id),
        ("invited_host", ""),
        ("revoked_invitations", ""),
    ]

    await key_for(admin, "hosts")
    assert (await admin.do("GET", "/staff"))["unused_keys"] == 1
    backup, restored = str(tmp_path / "backup"), f"sqlite:///{tmp_path / 'restored.db'}"
    for command, store in (("backup", server.store), ("restore", restored)):
        done = await asyncio.to_thread(shutbox, command, backup, "--store", store)
        assert done.returncode == 0, done.stderr
    staff = await admin.do("GET", "/staff", at=serve(store=restored))
    assert staff["unused_keys"] == 0
