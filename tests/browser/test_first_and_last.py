import asyncio

from playwright.async_api import expect

from shutbox_protocol import new_secret
from tests.browser.staged import Stage, standing, table

PHONE = (320, 568)
SIDEWAYS = {"width": 568, "height": 320}


async def expect_in_view(*parts):
    for part in parts:
        await expect(part).to_be_in_viewport(ratio=0.99)


async def test_a_guest_sees_the_game_the_host_and_one_field_and_the_host_the_codes(
    server, visitors, person
):
    ada, ben = await person(size=PHONE), await person(size=PHONE)
    await ada.remember(secret=visitors.host_secret)
    code = await visitors.create(server, rules={"tiles": 12, "rounds": 3})
    for one in (ada, ben):
        await one.page.goto(f"{server.url}/t/{code}")
    heading = ben.page.locator(".welcome h2")
    await expect(heading).to_have_text("You are invited to play Shut the Box")
    await ada.sit("<b>Ada")
    await expect(heading).to_have_text("<b>Ada invites you to play Shut the Box")
    await expect(ben.page.locator(".seats .tile")).to_have_count(12)
    await expect(ben.page.locator("main input")).to_have_count(1)
    await expect_in_view(
        heading,
        ben.page.get_by_text("Tiles 1 to 12 · Lowest total wins · 3 rounds"),
        ben.button("Take a seat"),
    )

    await ben.page.set_viewport_size(SIDEWAYS)
    await expect_in_view(heading, ben.button("Take a seat"))

    await ben.sit("Ben")
    await expect(ben.page.get_by_text("Waiting for the host to start.")).to_be_visible()
    for one, count in ((ada, 1), (ben, 0)):
        await expect(one.page.locator(".invite-code")).to_have_count(count)
    await expect(await ben.invite()).to_have_value(f"{server.url}/t/{code}")

    remove = ada.button("Remove Ben")
    await remove.evaluate("cross => cross.scrollIntoView({ block: 'end' })")
    await remove.click()
    await expect_in_view(ada.button("Keep"), ada.button("Remove"))


async def test_a_watcher_is_shown_the_way_to_a_seat_and_both_they_and_a_player_the_end(
    server, visitors, person
):
    ada, elsewhere = await person(size=PHONE), await person(size=PHONE)
    await ada.remember(secret=visitors.host_secret)
    code = await visitors.create(server, rules={"rounds": 1})
    secrets = {"Ada": visitors.host_secret, "Ben": new_secret()}
    players = [await visitors.watch(server, code, secret) for secret in secrets.values()]
    for name, player in zip(secrets, players, strict=True):
        await player.do("sit", name=name, entropy="a1")
    await players[0].do("start")
    for one in (ada, elsewhere):
        await one.page.goto(f"{server.url}/t/{code}")
    await expect(ada.headline).to_have_text("Your turn")
    await expect(ada.page.get_by_text("Is this your match?")).to_have_count(0)
    way = elsewhere.page.get_by_role("link", name="Is this your match?")
    await expect_in_view(elsewhere.page.get_by_text("You are watching"), way)
    await expect(way).to_have_attribute("href", f"{server.url}/me?back=t/{code}")

    await asyncio.gather(*(player.play_out() for player in players))
    play_next = elsewhere.button("Play next")
    for one, step in ((ada, ada.button("Rematch")), (elsewhere, play_next)):
        await one.page.reload()
        await expect_in_view(one.result, one.page.locator(".merit"), step)
        await expect(one.page.locator(".margin")).not_to_be_empty()
        await expect(one.page.locator(".button.primary")).to_have_text([await step.inner_text()])
    await expect(ada.page.locator(".merit bdi")).to_have_text("Ada")
    await elsewhere.page.set_viewport_size(SIDEWAYS)
    await expect_in_view(elsewhere.result, play_next)


async def test_the_most_crowded_endings_leave_the_next_step_in_view_on_a_phone(server, person):
    ada = await person(size=PHONE)
    ended = table(
        ["W" * 24] * 4,
        {"tiles": 12},
        phase="finished",
        turn=None,
        last_turn={"seat": 3, "round": 1, "dice": [1, 4], "open": [2, 9], "score": 11},
    )
    stage = await Stage(ended).show(ada, server.url)
    ahead, level = standing(20, 2), standing(20, 1)
    for standings, winners, margin in (
        ([level] * 4, [0, 1, 2, 3], "in a dead heat"),
        ([ahead, ahead, ahead, level], [0, 1, 2], "by a whisker, on the tie-break"),
        ([level, ahead, level, level], [1], "by a whisker, on the tie-break"),
    ):
        stage.snapshot(ended | {"standings": standings, "winners": winners, "next": "BCDF2346"})
        await expect(ada.result.locator("bdi")).to_have_count(len(winners))
        await expect(ada.page.locator(".margin")).to_have_text(margin)
        await expect_in_view(ada.result, ada.page.locator(".standings"), ada.main_button)
    await ada.page.set_viewport_size({"width": 390, "height": 844})
    await ada.page.wait_for_function("() => document.documentElement.scrollHeight === innerHeight")
