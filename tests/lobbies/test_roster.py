"""A roster's people on real servers: their cards, the door, and the lesson's end."""

from shutbox.lobbies.owner_requests import SECONDS_FOR_A_DEBT
from shutbox.web.shares import LimitedShare
from shutbox_protocol import new_secret
from shutbox_protocol.rosters import MAX_ROSTER
from tests.rig.classroom import Classroom
from tests.rig.club import reason_of
from tests.rig.people import Device, kept

SIGNED_OUT = ("not_allowed", "signed_out")


async def test_each_label_makes_a_member_whose_card_signs_them_in_anywhere(room, pair):
    cards = await room.enrol("Zoë Adams", "", "Sam", "Sam")
    assert [card["label"] for card in cards] == ["Zoë Adams", "", "Sam", "Sam"]
    assert len({card["picture"]["emoji"] for card in cards}) == 4
    listed = [{name: it for name, it in card.items() if name != "key"} for card in cards]
    assert (await room.do("GET", "/members"))["members"] == listed

    await room.set(locked=True)
    tablet = await room.scan(cards[0], at=pair[1])
    me = await tablet.me()
    assert [me[name] for name in ("player", "name", "picture")] == [
        cards[0][name] for name in ("player", "name", "picture")
    ]
    assert (me["roster"], [it["name"] for it in me["lobbies"]]) == (room.name, [room.name])
    _, _, (guest,) = await room.party(tablet)
    assert guest.view["me"]["name"] == cards[0]["name"]


async def test_someone_on_a_roster_belongs_to_their_lobby(room, pair, visitors):
    child, adult = await room.scan(*await room.enrol("Ann")), await kept(visitors, pair[0])
    refused = ("not_allowed", "roster")
    assert await child.refusal("POST", "/keys", {}) == refused
    assert await child.refusal("DELETE") == refused
    assert await child.refusal("POST", "/joins", {"secret": adult.secret}) == refused
    assert await adult.refusal("POST", "/joins", {"secret": child.secret}) == refused
    key = (await room.do("POST", "/invitations"))["key"]
    assert reason_of(await room.ask("POST", "/owners", {"key": key}, by=child.secret)) == "roster"
    other = Classroom(visitors, pair[0])
    assert reason_of(await other.ask("PUT", body={}, by=child.secret)) == "roster"


async def test_a_new_card_signs_a_child_out_and_removal_erases_them(room, pair, visitors):
    (card,) = await room.enrol("Ann")
    tablet, path = await room.scan(card), f"/roster/{card['player']}/key"
    new = await room.do("POST", path, at=pair[1])
    assert await tablet.refusal("GET") == SIGNED_OUT
    assert await Device(visitors, pair[0]).refusal("POST", "/devices", {"key": card["key"]})
    tablet = await room.scan(new)
    assert (await tablet.me())["player"] == card["player"]

    other, member = Classroom(visitors, pair[0]), await kept(visitors, pair[0])
    await other.set()
    await other.do("POST", "/admissions", {"player": card["player"]})
    await room.join(member.secret)
    assert reason_of(await other.ask("POST", path)) == "no_roster"
    assert reason_of(await room.ask("POST", f"/roster/{member.id}/key")) == "no_roster"
    await other.do("DELETE", f"/members/{card['player']}")
    assert (await tablet.me())["player"] == card["player"]

    await room.do("DELETE", f"/members/{card['player']}")
    assert await tablet.refusal("GET") == ("not_found", "signed_out")
    assert await Device(visitors, pair[0]).refusal("POST", "/devices", {"key": new["key"]})


async def test_an_animal_is_tapped_once_while_the_door_is_open(room, pair):
    async def shown_as_taken():
        return [it["is_taken"] for it in (await room.do("GET", "/animals"))["animals"]]

    ann, bob = await room.enrol("Ann", "Bob")
    await room.set(locked=True, public=True)
    assert reason_of((await room.tap(ann))[1]) == "door_shut"
    await room.do("PUT", "/lesson", {"door": True})
    assert reason_of((await room.tap(ann, code=""))[1]) == "private"
    assert reason_of(await room.ask("GET", "/animals", by=new_secret())) == "private"

    wrong, response = await room.tap(ann)
    assert response.json()["player"] == ann["player"]
    assert (await room.tap(ann, wrong.secret))[1].is_success
    assert reason_of((await room.tap(ann))[1]) == "taken"
    assert (await room.tap(bob, wrong.secret))[1].json()["code"] == "wrong_phase"
    scanned = await room.scan(ann)
    rows = (await room.do("GET", "/roster"))["members"]
    assert [(it["is_in"], it["has_tapped"], it["devices"]) for it in rows] == [
        (True, True, 2),
        (False, False, 0),
    ]

    await room.do("DELETE", f"/taps/{ann['player']}", at=pair[1])
    assert await wrong.refusal("GET") == SIGNED_OUT
    assert (await scanned.me())["player"] == ann["player"]
    assert reason_of((await room.tap(ann))[1]) == "taken", "She is in by her card."
    assert await shown_as_taken() == [True, False]
    await room.do("DELETE", f"/roster/{ann['player']}/devices")
    assert await shown_as_taken() == [False, False]
    right, response = await room.tap(ann)
    assert response.is_success
    scanned = await room.scan(bob)
    await room.do("DELETE", "/lesson")
    assert [await each.refusal("GET") for each in (right, scanned)] == [SIGNED_OUT] * 2
    assert reason_of((await room.tap(bob))[1]) == "door_shut"
    assert (await (await room.scan(ann)).me())["player"] == ann["player"]


async def test_a_bad_list_adds_nobody_and_says_why(room):
    await room.enrol("Ann")
    too_long = await room.ask("POST", "/roster", {"labels": ["Bob", "x" * 61]})
    assert too_long.json()["message"].startswith("Person 2: A label can have up to 60")
    too_many = await room.ask("POST", "/roster", {"labels": [""] * MAX_ROSTER})
    assert reason_of(too_many) == "roster_full"
    assert (await room.ask("POST", "/roster", {"labels": []})).status_code == 400
    assert len((await room.do("GET", "/members"))["members"]) == 1


async def test_a_list_of_the_wrong_shape_is_told_the_right_one(room):
    await room.set()
    scores = [{"player": "a", "total": 1}, {"player": "b", "total": -1}]
    for path, body, message in [
        ("/roster", {"labels": "Ann"}, '"labels" must be a list, each text.'),
        ("/lists", {"file": "?"}, '"file" must be text in base64.'),
        ("/results", {"id": "a", "players": [1]}, "up to 200 items, each a map of names"),
        ("/results", {"id": "a", "players": scores}, 'Item 2 of "players": "total" must be a'),
    ]:
        assert message in (await room.ask("POST", path, body)).json()["message"]


async def test_a_real_box_counts_once_with_the_lowest_total_first(room):
    await room.set(purpose="club")
    body = {"labels": ["", "", ""], "names": ["Dave", "Dave", "Meg"]}
    dave, other, meg = (it["player"] for it in (await room.do("POST", "/roster", body))["members"])
    lines = [{"player": dave, "scores": [7, None]}, {"player": meg, "scores": []}]
    pad = await room.do("PUT", "/pads/one", {"rounds": 2, "players": lines})
    assert (await room.standings())["pads"] == [pad]

    scores = [{"player": p, "total": n} for p, n in ((dave, 30), (other, 12), (meg, 30))]
    result = {"id": "one", "players": scores}
    first, again = [await room.ask("POST", "/results", result) for _ in range(2)]
    assert (first.status_code, again.status_code, first.json()) == (201, 201, again.json())
    standings = await room.standings()
    assert standings["pads"] == []
    assert [(it["name"], it["points"], it["played"]) for it in standings["players"]] == [
        ("Dave 2", 3, 1),
        ("Dave", 1, 1),
        ("Meg", 1, 1),
    ]
    stranger = {"id": "two", "players": [scores[0], {"player": "0" * 32, "total": 1}]}
    assert reason_of(await room.ask("POST", "/results", stranger)) == "no_member"
    await room.do("DELETE", f"/games/{first.json()['code']}")
    await room.do("POST", "/results", result)
    assert (await room.standings())["players"] == []


async def test_whoever_has_a_roster_signed_out_or_erased_is_charged_for_each_person(
    in_process, visitors, monkeypatch
):
    room, charges = Classroom(visitors, in_process), []
    await room.enrol(*[""] * 20)
    await room.do("PUT", "/lesson", {})
    monkeypatch.setattr(LimitedShare, "charge", lambda _, seconds: charges.append(seconds))
    for method, path in [("DELETE", ""), ("POST", "/restore"), ("DELETE", "/members")]:
        await room.do(method, path)
    assert charges.count(20 * SECONDS_FOR_A_DEBT) == charges.count(21 * SECONDS_FOR_A_DEBT) == 1
