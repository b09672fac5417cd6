"""Two children at one tablet, who share a seat at a party."""

from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.party_player import sign
from tests.rig.classroom import Classroom

PHONE = (390, 664)


def seats(screen):
    taken = [seat for seat in screen.party["players"] if seat and not seat["away"]]
    return [[it["name"] for it in (seat, seat.get("partner")) if it] for seat in taken]


async def sit_down(server, visitors, parties, person):
    """Ann's tablet at a party of her class, whose door is open."""
    room = Classroom(visitors, server)
    cards = await room.enrol("Ann", "Bob")
    await room.do("PUT", "/lesson", {"door": True})
    code = await parties.create(server, lobby=room.name, rules={"one_die": "never"})
    screen = await parties.watch(server, code, room.owner, "?screen")
    tablet = await person(size=PHONE, network_fails=True)
    await tablet.remember(secret=(await room.scan(cards[0])).secret)
    await tablet.page.goto(f"{at_home(server)}/p/{code}")
    await tablet.button("Add a friend").click()
    await tablet.button(cards[1]["name"]).click()
    await tablet.page.locator(".door-answers .primary").click()
    await screen.until(lambda: seats(screen) == [[card["name"] for card in cards]])
    return room, cards, screen, tablet


async def test_when_one_of_a_pair_goes_the_other_plays_on(server, visitors, parties, person):
    room, (ann, bob), screen, tablet = await sit_down(server, visitors, parties, person)
    await screen.do("start")

    async def alone(card):
        await screen.until(lambda: seats(screen) == [[card["name"]]])
        await expect(tablet.page.locator(".own-standing .party-name")).to_contain_text(card["name"])
        await expect(sign(tablet)).to_have_text("Your turn")

    async def join_up(card):
        await tablet.button("Not you?").click()
        await tablet.button(f"Play with {card['name']}").click()
        await expect(tablet.page.locator(".whose-go")).to_be_visible()

    await screen.do("kick", seat=0, player=ann["player"])
    await alone(bob)
    await screen.do("let_back", player=ann["player"])
    await join_up(ann)
    await room.do("DELETE", f"/taps/{bob['player']}")
    await alone(ann)

    await tablet.button("Not you?").click()
    await tablet.button("Add a friend").click()
    await tablet.button(bob["name"]).click()
    await tablet.page.locator(".door-answers .primary").click()
    await expect(tablet.page.locator(".whose-go")).to_be_visible()
    await room.do("POST", f"/roster/{bob['player']}/key")
    await alone(ann)


async def test_a_partner_who_opens_the_party_elsewhere_gets_a_seat(
    server, visitors, parties, person
):
    room, (ann, bob), screen, tablet = await sit_down(server, visitors, parties, person)
    own = await person(size=PHONE)
    await own.remember(secret=(await room.scan(bob)).secret)
    await own.page.goto(tablet.page.url)
    await screen.until(lambda: seats(screen) == [[ann["name"]], [bob["name"]]])
    await expect(tablet.button(f"Play with {bob['name']}")).to_be_visible()
