"""A person is several rooms, which a backup of Redis reads at different moments."""

import asyncio
from collections import Counter

import pytest

from shutbox.engine.committer import write_of
from shutbox.engine.values import state_of
from shutbox.people.kind import Persons
from shutbox.people.rules import endings
from shutbox.people.rules.state import Draft
from shutbox.room_codes import lobby_code, person_code
from shutbox.store import store_at
from shutbox.store.records import Write
from tests.people.test_games import play
from tests.rig.club import Club
from tests.rig.people import Device, kept
from tests.rig.processes import eventually, shutbox
from tests.store.test_backup import DAY, succeed
from tests.store.writes import commit


async def two_who_have_played(visitors, server):
    """The elder, and then the younger."""
    pair = []
    for _ in range(2):
        pair.append(await kept(visitors, server))
        await play(visitors, server, pair[-1])
        await pair[-1].has_played(1)
    return pair


class Joining:
    """Two people who are joined once the backup has made this many reads of their rooms."""

    def __init__(self, elder, younger, club, reads, step):
        self.elder, self.younger, self.club, self.reads_left = elder, younger, club, reads
        self.codes = [
            *[person_code(elder.id), person_code(younger.id)][::step],
            lobby_code(club.name),
        ]

    async def note_read(self, codes):
        if set(codes) & set(self.codes):
            self.reads_left -= 1
            if self.reads_left == 0:
                self.key = await self.younger.key(lasting=True)
                self.laptop = await self.younger.another()
                await self.elder.do("POST", "/joins", {"secret": self.younger.secret})

    async def check(self, server):
        newcomer = Device(self.elder.visitors, server)
        await newcomer.do("POST", "/devices", {"key": self.key})
        for device in (self.elder, self.younger, self.laptop, newcomer):
            me = await device.me(at=server)
            assert (me["player"], me["played"], len(me["devices"])) == (self.elder.id, 2, 4)

        async def is_owner():
            return [it["is_owner"] for it in (await newcomer.me())["lobbies"]] == [True]

        await eventually(is_owner)


async def test_a_join_and_a_sign_in_are_whole_wherever_in_a_backup_they_come(
    redis, serve, visitors, restored_after
):
    server = serve(store=redis.url)

    async def joining(reads, step):
        elder, younger = await two_who_have_played(visitors, server)
        club = Club(visitors, server)
        await club.do("PUT", body={}, by=younger.secret)
        return Joining(elder, younger, club, reads, step)

    async def note_read(codes):
        for each in joins:
            await each.note_read(codes)

    joins = await asyncio.gather(*(joining(n, step) for n in (1, 2, 3, 4) for step in (1, -1)))
    restored = await restored_after(note_read, [code for each in joins for code in each.codes])
    await asyncio.gather(*(each.check(restored) for each in joins))


async def test_a_sign_out_an_erasure_and_a_new_person_during_a_backup_are_whole(
    redis, serve, visitors, restored_after
):
    server, reads, late = serve(store=redis.url), Counter(), {}
    lost, erased = await kept(visitors, server), await kept(visitors, server)
    laptop, table = await lost.another(), await visitors.create(server)

    async def change(codes):
        reads.update(codes)
        if codes == [table]:  # It is read after every person, and before the second scan.
            await laptop.do("DELETE", f"/devices/{lost.id}")
            await erased.do("DELETE")
            late["phone"] = await kept(visitors, server)
        elif late and reads[person_code(late["phone"].id)] and "laptop" not in late:
            late["laptop"] = await late["phone"].another()

    restored = await restored_after(change)
    for device in (lost, erased):
        assert await device.refusal("PUT", at=restored) == ("not_allowed", "signed_out")
    assert [it["device"] for it in (await laptop.me(at=restored))["devices"]] == [laptop.id]
    assert (await late["laptop"].me(at=restored))["player"] == late["phone"].id


@pytest.mark.parametrize("command", ["restore", "copy"])
async def test_a_join_that_a_crash_broke_off_is_finished_on_the_new_store(
    command, tmp_path, redis, serve, visitors
):
    server, kind = serve("--lobby-days", 30), Persons(30 * DAY)
    elder, younger = await two_who_have_played(visitors, server)
    laptop, lasting = await younger.another(), await younger.key(lasting=True)
    await (await elder.another()).do("DELETE", f"/devices/{elder.id}")
    one_time = await younger.key()
    server.stop()
    store = store_at(server.store, DAY)
    await store.open(serving=False)
    record = await store.rooms.load(code := person_code(younger.id))
    endings.hand_over(draft := Draft(before := state_of(kind, record.value), store.now()), elder.id)
    read = Write(code, record.token)
    await commit(store, write_of(kind, read, record.seq, before, draft.state, [], store.now()))
    await store.close()

    if command == "copy":
        assert shutbox("copy", server.store, redis.url).returncode == 0
    else:
        succeed("backup", tmp_path / "backup", server.store)
        succeed("restore", tmp_path / "backup", redis.url)
    pointers = (f"{person_code(each.id)}#device" for each in (laptop, elder))
    days = [round(redis.call("PTTL", f"shutbox:t:{each}") / DAY) for each in (code, *pointers)]
    assert days == [36_500, 60, 36_500]
    moved = serve(store=redis.url)
    me = await laptop.me(at=moved)
    assert (me["player"], me["played"]) == (elder.id, 2)
    assert await elder.refusal("PUT", at=moved) == ("not_allowed", "signed_out")
    for key, is_kept in ((lasting, True), (one_time, command == "copy")):
        answer = await Device(visitors, moved).ask("POST", "/devices", {"key": key})
        assert answer.is_success == is_kept
