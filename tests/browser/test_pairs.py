"""Two children at one tablet, who share a seat at a party."""

from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.party_player import move, sign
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


async def test_a_pair_takes_turns_and_stays_together(server, visitors, parties, person):
    room, cards, screen, tablet = await sit_down(server, visitors, parties, person)
    ann, bob = (card["name"] for card in cards)
    await tablet.button("Change players").click()
    assert await tablet.flaws() == []
    await tablet.button(bob).click()
    await screen.until(lambda: seats(screen) == [[bob]])
    await tablet.button(f"Play with {ann}").click()
    await screen.until(lambda: seats(screen) == [[bob, ann]])

    await screen.do("start")
    await expect(sign(tablet)).to_have_text(f"{bob}’s go")
    chooser = tablet.page.locator(".whose-go [aria-current=true]")
    await expect(chooser).to_contain_text(cards[1]["picture"]["emoji"])
    for part in (chooser, tablet.main_button):
        await expect(part).to_be_in_viewport(ratio=0.99)
    assert await tablet.flaws() == []
    await screen.do("pause")
    await tablet.page.reload()
    await expect(sign(tablet)).to_have_text("Paused")
    await screen.do("resume")
    await expect(sign(tablet)).to_have_text(f"{bob}’s go")
    await move(tablet)
    await expect(chooser).to_contain_text(ann)

    await screen.do("end")
    await screen.do("rematch")
    await screen.until(lambda: screen.party["next"])
    again = await parties.watch(server, screen.party["next"], room.owner, "?screen")
    await again.until(lambda: seats(again) == [[bob, ann]])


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
