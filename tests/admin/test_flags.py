"""Anyone can report a name, a title or a lobby, and admins are shown it, within limits."""

import asyncio
from itertools import count

import pytest

from shutbox.admin.reports import flags as rules
from shutbox.admin.reports.flags import Flags, FlagsKind, Target, with_dismissed, with_flag
from shutbox.engine.kind import PlainDraft
from shutbox.web.callers import player_of
from shutbox.web.limits import WRONG_CODES_A_MINUTE
from shutbox_protocol import new_secret
from shutbox_protocol.errors import Refusal
from tests.rig.admins import admin_of
from tests.rig.bare import Device
from tests.rig.challenges import new_challenge
from tests.rig.club import Club

TABLE, DAY = Target("table", "BCDF2345"), 86_400_000


def flooded(flags, sender):
    """The flags, once this sender has sent new ones until refused."""
    for number in count():
        try:
            flags = with_flag(flags, f"{sender}{number}", TABLE, sender, 0)
        except Refusal:
            return flags


def test_a_flood_pushes_out_no_report_and_needs_a_hundred_addresses_to_fill_the_list():
    flags = flooded(with_flag(Flags(), "honest", TABLE, b"ada", 0), b"eve")
    assert len(flags.waiting) == 21
    for number in range(103):
        flags = flooded(flags, b"%d-" % number)
    flags = with_flag(flags, "late", TABLE, b"bo", 0)
    for number in range(103, 110):
        flags = flooded(flags, b"%d-" % number)
    assert len(flags.waiting) == 300 and {"honest", "late"} < flags.waiting.keys()
    assert len(with_flag(flags, "honest", TABLE, b"eve", 0).waiting["honest"].senders) == 2
    for id in flags.waiting:
        flags = with_dismissed(flags, id)
    assert (len(flags.waiting), len(flags.dismissed)) == (0, 200)


def test_past_twenty_addresses_a_report_is_not_stored_again_even_once_dismissed():
    flags = Flags()
    for number in range(rules.MAX_SENDERS):
        flags = with_flag(flags, "rude", TABLE, b"%d" % number, 0)
    for before in (flags, with_dismissed(flags, "rude")):
        assert with_flag(before, "rude", TABLE, b"one more", 1) is before


async def test_a_report_is_forgotten_two_weeks_after_its_last_new_address():
    flags = with_dismissed(with_flag(Flags(), "old", TABLE, b"ada", 0), "old")
    for sender, now in ((b"ada", 0), (b"bo", DAY), (b"bo", 2 * DAY)):
        flags = with_flag(flags, "new", TABLE, sender, now)
    kind, draft = FlagsKind(), PlainDraft(flags)
    for due, left in ((14 * DAY, ["new"]), (15 * DAY, [])):
        assert kind.due(draft.state, 0) == due
        draft.now = due
        (await kind.when_due(draft.state, ()))(draft)
        assert [*draft.state.waiting, *draft.state.dismissed] == left


async def report(visitors, server, address="10.0.0.1", secret=None, headers=None, **body):
    headers = {"X-Forwarded-For": address} | (headers or {})
    headers |= {"Shutbox-Secret": secret} if secret else {}
    return await visitors.http.post(f"{server.url}/api/reports", json=body, headers=headers)


async def test_a_reported_name_reaches_the_admin_though_its_player_renames_and_leaves(
    serve_two, visitors
):
    first, second = serve_two()
    admin, player = await admin_of(visitors, first), player_of(secret := new_secret())
    code, _ = await visitors.table(first, lobby="main", title="<b>Mine</b>")
    eve = await visitors.watch(first, code, secret)
    await eve.do("sit", name="Shit Head", entropy="e1")

    async def send(address, **more):
        assert (await report(visitors, second, address, code=code, **more)).is_success

    async def waiting():
        reports = (await admin.do("GET", "/reports"))["reports"]
        return [(it["words"], it["count"], it["is_changed"]) for it in reports]

    for address in ("10.0.0.1", "10.0.0.1", "2001:db8:7:1::1", "2001:db8:7:ff00::1"):
        await send(address, player=player)
    await send("10.0.0.1", player="nobody who is there")
    title = ("<b>Mine</b>", 1, False)
    assert await waiting() == [("Shit Head", 2, False), title]
    assert second.metric("shutbox_reports_total") == second.log().count("Someone reported") == 2
    assert "Head" not in second.log()

    await eve.do("sit", name="Angel", entropy="e1")
    await eve.do("leave")
    assert await waiting() == [("Shit Head", 2, True), title]
    of_name, of_title = (await admin.do("GET", "/reports", at=second))["reports"]
    assert [(it["id"], it["title"]) for it in of_name["items"]] == [
        (player, "Angel"),
        (code, title[0]),
    ]

    for _ in range(2):
        await admin.do("DELETE", f"/reports/{of_title['id']}")
    assert (await admin.deeds())[1:] == [("dismissed_report", code)]
    await send("10.0.0.1")
    assert len(await waiting()) == 1
    await send("10.0.0.3")
    assert ("<b>Mine</b>", 2, False) in await waiting()

    await admin.do("POST", "/blocks", {"who": of_name["items"][0]["id"], "is_blocked": True})
    assert await eve.ask("sit", name="Back", entropy="e1") == "not_allowed"
    await admin.do("DELETE", f"/games/{code}")
    assert await waiting() == []


async def test_only_what_the_caller_can_see_is_reported_and_a_school_meets_no_error(
    serve, visitors, parties
):
    admin = await admin_of(visitors, server := serve())
    club = await Club(visitors, server).set(public=False, title="Ours", about="Rude")
    member, dare = await club.join(), await new_challenge(visitors, server, lobby=club.name)
    for body, path in (
        ({"lobby": club.name}, f"lobbies/{club.name}/standings"),
        ({"lobby": "nowhere"}, "lobbies/nowhere/standings"),
        ({"code": dare.code}, f"challenges/{dare.code}"),
    ):
        refused, read = (
            await report(visitors, server, **body),
            await visitors.get(server, f"/api/{path}"),
        )
        assert refused.is_error and refused.json() == read.json()
    assert (await report(visitors, server)).status_code == 400
    code = await parties.create(server, lobby="main")
    elsewhere = {"User-Agent": "Mozilla/5.0", "Origin": "https://example.com"}
    assert (await report(visitors, server, headers=elsewhere, code=code)).status_code == 403
    assert (await admin.do("GET", "/reports"))["waiting"] == 0

    for body in ({"lobby": club.name}, {"code": dare.code}):
        assert (await report(visitors, server, secret=member, **body)).is_success
    await parties.sit(server, code, eve := new_secret(), name="Eve")
    body = {"code": code, "player": player_of(eve)}

    async def send_from_school(times):
        async with Device(server.port, address="10.0.0.7") as pupil:
            return {
                (await pupil.request("POST", "/api/reports", body)).status for _ in range(times)
            }

    assert await asyncio.gather(*map(send_from_school, [20] * 30)) == [{200}] * 30
    reports = (await admin.do("GET", "/reports"))["reports"]
    found = {it["words"]: it["count"] for it in reports}
    assert found == {"Eve": 1, "Ours\nRude": 1, "Shut the Box": 1}
    await club.do("DELETE")
    listed = await admin.do("GET", "/reports")
    assert "Ours" not in str(listed) and listed["waiting"] == len(listed["reports"])

    async with Device(server.port, address="10.0.0.8") as guesser:
        for _ in range(2 * WRONG_CODES_A_MINUTE):
            if (await guesser.request("POST", "/api/reports", {"code": "BCDF2345"})).status != 404:
                return
    pytest.fail("Wrong codes were not counted.")
