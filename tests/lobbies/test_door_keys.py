"""What leads a tablet to a class's animals, and how it tells a card from any other key."""

from shutbox_protocol import new_secret
from tests.rig.classroom import Classroom
from tests.rig.club import reason_of
from tests.rig.people import Device, kept


async def knock(room, path="/animals", body=None, secret=None, **keys):
    """A stranger's request, with `door_pass` or `game_code` as a header."""
    headers = {f"Shutbox-{name.replace('_', '-')}": key for name, key in keys.items()}
    return await room.visitors.http.request(
        "POST" if body else "GET",
        f"{room.server.url}/api/lobbies/{room.name}{path}",
        json=body,
        headers={"Shutbox-Secret": secret or new_secret(), **headers},
    )


async def test_a_door_pass_opens_one_door_and_nothing_else_until_a_new_code(room, visitors):
    other = Classroom(visitors, room.server)
    (ann,), _ = await room.enrol("Ann"), await other.enrol("Bob")
    door_pass = (await room.do("GET", "/animals", by=(await room.scan(ann)).secret))["door_pass"]
    await room.do("DELETE", "/lesson")
    await room.set(locked=True)
    await room.do("PUT", "/lesson", {"door": True})

    tap = {"player": ann["player"], "secret": new_secret()}
    assert (await knock(room, "/taps", tap, door_pass=door_pass)).json()["name"] == ann["name"]
    assert reason_of(await knock(other, door_pass=door_pass)) == "private"
    for path in ("", "/standings"):
        assert reason_of(await knock(room, path, door_pass=door_pass)) == "private"
    assert reason_of(await knock(room, "/standings", lobby_code=door_pass)) == "wrong_code"
    banned = Device(visitors, room.server)
    await room.do("POST", "/bans", {"player": banned.id})
    assert reason_of(await knock(room, secret=banned.secret, door_pass=door_pass)) == "banned"

    await room.do("POST", "/code")
    assert reason_of(await knock(room, door_pass=door_pass)) == "private"
    door_pass = (await room.do("GET", "/animals"))["door_pass"]
    await room.do("DELETE", "/members")
    assert reason_of(await knock(room, door_pass=door_pass)) == "private"


async def test_a_games_code_leads_to_the_door_only_while_it_is_a_secret_and_going_on(room):
    (ann,) = await room.enrol("Ann")
    code, screen, _ = await room.party(await room.scan(ann))
    assert (await knock(room, "/door")).json()["has_pupils"]
    assert (await knock(room, game_code=code)).json()["door_pass"] is None
    assert reason_of(await knock(room, game_code="BCDF2345")) == "private"
    await room.set(public=True)
    assert reason_of(await knock(room, game_code=code)) == "private"
    await room.set(public=False)
    await screen.do("end")
    assert reason_of(await knock(room, game_code=code)) == "private"


async def test_asking_whose_card_a_key_is_signs_nobody_in_and_spends_no_key(room, visitors):
    (ann,) = await room.enrol("Ann")
    tablet, key = Device(visitors, room.server), await (await kept(visitors, room.server)).key()
    assert await tablet.do("POST", "/cards", {"key": ann["key"]}) == {"player": ann["player"]}
    assert await tablet.do("POST", "/cards", {"key": key}) == {"player": None}
    assert (await tablet.do("POST", "/devices", {"key": key}))["name"] == "Ada"
    await room.do("POST", f"/roster/{ann['player']}/key")
    assert reason_of(await tablet.ask("POST", "/cards", {"key": ann["key"]})) == "wrong_key"
