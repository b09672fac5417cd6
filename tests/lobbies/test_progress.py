"""What a class's parties leave in its progress, on real servers."""

from collections import Counter

from tests.rig.classroom import answer_all, wrong_pick
from tests.rig.club import reason_of


def counts(row, what):
    return {each["total"]: each[what] for each in row["totals"] if each[what]}


async def test_each_answer_counts_for_its_total_in_the_lesson_and_the_term(room, pair):
    cards = await room.enrol("Ann", "Bob", "Cy")
    ann, bob, cy = (card["player"] for card in cards)
    tablets = [await room.scan(cards[0]), await room.scan(cards[1], at=pair[1])]
    first, (anns, bobs) = await room.lesson(*tablets, wrong=tablets[1:])
    second, (bobs_later,) = await room.lesson(tablets[1])

    rows = await room.progress_with(len(anns + bobs + bobs_later))
    assert counts(rows[ann], "asked") == counts(rows[ann], "right_first") == Counter(anns)
    assert counts(rows[bob], "asked") == Counter(bobs + bobs_later)
    assert counts(rows[bob], "right_first") == Counter(bobs_later)
    assert [each["total"] for each in rows[cy]["totals"]] == list(range(2, 13))
    lessons = (await room.do("GET", "/lessons"))["lessons"]
    assert [(it["code"], it["size"]) for it in lessons] == [(second, 1), (first, 2)]
    lesson = await room.do("GET", f"/lessons/{first}")
    assert [(it["label"], it["asked"], it["right_first"]) for it in lesson["members"]] == [
        ("Ann", len(anns), len(anns)),
        ("Bob", len(bobs), 0),
    ]
    own = await room.do("GET", f"/progress/{bob}")
    assert [(it["code"], it["right_first"]) for it in own["trend"]] == [
        (first, 0),
        (second, len(bobs_later)),
    ]
    assert {"total": bobs[0], "tiles": list(range(1, 10)), "times": 1} in own["wrong_picks"]
    for path in ("/progress", f"/progress/{bob}", f"/lessons/{first}"):
        assert "Bob" in (await room.ask("GET", path, format="csv")).text
        assert (await room.ask("GET", path, format="xlsx", lang="nl")).content.startswith(b"PK")

    await room.do("DELETE", f"/members/{bob}")
    lesson = await room.do("GET", f"/lessons/{first}")
    assert [it["player"] for it in lesson["members"]] == [ann]
    await room.do("DELETE", "/members")
    assert await tablets[0].refusal("GET") == ("not_found", "signed_out")
    assert (await room.do("GET", "/progress"))["members"] == []
    assert (await room.do("GET", "/lessons"))["lessons"] == []
    assert (await room.standings())["players"] == []


async def test_a_party_that_ends_in_its_first_step_counts_only_what_was_answered(room):
    cards = await room.enrol("Ann", "Bob")
    _, host, (ann, bob) = await room.party(*[await room.scan(card) for card in cards])
    await ann.choose()
    await bob.until(bob.is_asked)
    await bob.do("tried", step=bob.turn["step"], tiles=wrong_pick(bob.turn))
    await host.do("end")
    rows = await room.progress_with(1)
    assert [(it["asked"], it["right_first"]) for it in rows.values()] == [(1, 1), (0, 0)]


async def test_a_childs_own_party_counts_but_is_no_lesson_and_has_no_report(room):
    ann, bob = [await room.scan(card) for card in await room.enrol("Ann", "Bob")]
    code, (totals,) = await room.lesson(bob, host=ann.secret)
    await room.progress_with(len(totals))
    assert (await room.do("GET", "/lessons"))["lessons"] == []
    assert reason_of(await ask_party(room, "GET", code, "report", ann.secret)) == "pupils"


async def ask_party(room, method, code, path, secret, body=None):
    url = f"{room.server.url}/api/parties/{code}/{path}"
    headers = {"Shutbox-Secret": secret}
    return await room.visitors.http.request(method, url, headers=headers, json=body)


async def test_a_child_reads_no_report_even_outside_the_lobby(room):
    ann, bob = [await room.scan(card) for card in await room.enrol("Ann", "Bob")]
    code, _, _ = await room.party(bob, host=ann.secret, lobby=None)
    assert reason_of(await ask_party(room, "GET", code, "report", ann.secret)) == "pupils"


async def test_a_members_party_has_no_report_even_once_the_lobby_is_erased_and_theirs(room):
    ann, member = await room.scan(*await room.enrol("Ann")), await room.join()
    code, _ = await room.lesson(ann, host=member)
    await room.do("DELETE")
    await room.do("DELETE", "/hold")
    await room.do("PUT", body={}, by=member)
    assert reason_of(await ask_party(room, "GET", code, "report", member)) == "pupils"


async def test_a_party_becomes_a_lesson_when_an_owner_comes_to_host_it(room):
    ann, member = await room.scan(*await room.enrol("Ann")), await room.join()
    code, _, guests = await room.party(ann, host=member)
    key = (await ask_party(room, "POST", code, "invitations", member)).json()["key"]
    await ask_party(room, "POST", code, "hosts", room.owner, {"key": key})
    (totals,) = await answer_all(guests)
    await room.progress_with(len(totals))
    assert [it["code"] for it in (await room.do("GET", "/lessons"))["lessons"]] == [code]
    assert (await ask_party(room, "GET", code, "report", room.owner)).is_success


async def test_an_erased_childs_answers_leave_the_partys_own_report_too(room):
    cards = await room.enrol("Ann", "Bob")
    tablets = [await room.scan(card) for card in cards]
    code, (_, totals) = await room.lesson(*tablets, wrong=tablets)
    await room.counted(code)
    await room.do("DELETE", f"/members/{cards[0]['player']}")
    rows = (await ask_party(room, "GET", code, "report", room.owner)).json()["players"]
    figures = {row["player"]: (row["asked"], row["wrong_tries"]) for row in rows}
    assert figures == {cards[0]["player"]: (0, 0), cards[1]["player"]: (len(totals), len(totals))}


async def test_a_lessons_end_ends_the_party_in_play_and_keeps_its_answers(room, pair):
    (card,) = await room.enrol("Ann")
    code, host, (ann,) = await room.party(await room.scan(card), rules={"rounds": 5})
    await ann.choose()
    await room.do("DELETE", "/lesson", at=pair[1])
    await host.until(lambda: host.party["phase"] == "finished")
    assert (await room.progress_with(1))[card["player"]]["asked"] == 1
    assert [it["code"] for it in (await room.do("GET", "/lessons"))["lessons"]] == [code]
