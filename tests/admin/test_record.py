"""How long the admins' own rooms keep what they hold."""

from shutbox_protocol import new_secret
from tests.rig.admins import admin_of
from tests.rig.club import Club
from tests.rig.processes import eventually
from tests.rig.wrong_clock import Clock


async def test_deeds_and_reports_outlast_downtime_and_go_when_they_are_old(
    serve, visitors, tmp_path
):
    clock = Clock(tmp_path)
    server = serve(executable=clock.shutbox)
    admin, club = await admin_of(visitors, server), await Club(visitors, server).set(public=True)
    assert (await visitors.post(server, "/api/reports", json={"lobby": club.name})).is_success

    async def holds(deeds, reports):
        waiting = (await admin.do("GET", "/reports"))["waiting"]
        return ([deed for deed, _ in await admin.deeds()], waiting) == (deeds, reports)

    server.stop()
    clock.skip(hours=2)
    server.start()
    code, _ = await club.play(new_secret(), new_secret())
    await club.counted(code)  # By now, the timers that the downtime made due have fired.
    assert await holds(["became_admin"], 1)
    clock.skip(days=15)
    await admin.do("POST", "/words", {"word": "zorblat", "among": "masked"})
    await eventually(lambda: holds(["became_admin", "masked_word"], 0))
    clock.skip(days=76)
    await eventually(lambda: holds(["masked_word"], 0))
