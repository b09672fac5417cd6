"""What a real hand does: a step back, a name left unconfirmed, a button pressed late."""

import pytest
from playwright.async_api import expect

PHONE = (320, 568)


async def test_the_start_of_a_match_brings_the_box_into_view(server, person, visitors):
    ben = await person(size=PHONE)
    code, ada = await visitors.table(server)
    await ben.join(server.url, code, "Ben")
    await ben.page.get_by_label("Language").scroll_into_view_if_needed()
    await ada.do("start")
    await expect(ben.page.locator(".box")).to_be_in_viewport(ratio=1)


async def test_back_closes_the_new_table_form_and_skips_it_afterwards(server, person):
    ada = await person()
    await ada.page.goto(f"{server.url}/l/slips")
    await ada.choose("Host", "Host a table")
    await ada.page.go_back()
    await ada.choose("Host", "Host a table")
    await ada.button("Create table").click()
    await ada.sit("Ada")
    await ada.page.go_back()
    await expect(ada.listed("Now", "Back to your table")).to_be_visible()


async def test_a_name_that_was_changed_and_not_confirmed_is_kept(server, person):
    ada = await person()
    await ada.create_table(server.url)
    await ada.sit("Ad")
    await ada.page.locator("summary", has_text="Change name").click()
    await ada.page.get_by_label("Your name").fill("Ada")
    await ada.button("Start the match").click()
    await expect(ada.scoreboard.locator("bdi")).to_have_text("Ada")


async def test_someone_too_late_for_the_rematch_is_told(server, person, visitors):
    ada, ben = await person(), await person()
    code, first, second = await visitors.match(server, server, rules={"rounds": 1})
    await first.do("leave")
    await second.play_out()
    for page, wire in ((ada, first), (ben, second)):
        await page.remember(secret=wire.secret)
        await page.page.goto(f"{server.url}/t/{code}")
    await ada.button("Rematch").click()
    await ada.button("Start without Player 2").click()
    await expect(ada.headline).to_have_text("Your turn")
    await ben.button("Join the rematch").click()
    await expect(ben.page.get_by_role("alert")).to_contain_text("too late")


@pytest.mark.parametrize("opened", [None, "Free seat", "Change the table"])
async def test_a_rematch_starts_itself_unless_its_host_is_arranging_it(
    server, person, visitors, opened
):
    ada = await person()
    code, first, second = await visitors.match(server, server, rules={"rounds": 1})
    await first.do("leave")
    await second.play_out()
    await ada.remember(secret=first.secret)
    await ada.page.goto(f"{server.url}/t/{code}")
    await ada.button("Rematch").click()
    await expect(ada.page.get_by_text("Player 2 has been asked.")).to_be_visible()
    await expect(ada.page.locator(".button.primary")).to_have_count(0)
    if opened:
        await ada.button(opened).first.click()
    await visitors.sit(server, ada.code, second.secret)
    if opened == "Change the table":
        await ada.button("Save changes").click()
    if opened:
        await ada.button("Start the match").click()
    await expect(ada.headline).to_have_text("Your turn")


async def test_another_go_from_an_old_match_is_a_new_one(server, person, visitors):
    ada = await person()
    code, first = await visitors.match(server, rules={"rounds": 1})
    await first.play_out()
    await first.do("rematch")
    second = await visitors.sit(server, first.table["next"], first.secret)
    await second.do("start")
    await second.play_out()
    await ada.remember(secret=first.secret)
    await ada.page.goto(f"{server.url}/t/{code}")
    await ada.button("Another go").click()
    await expect(ada.button("Roll")).to_be_enabled()
    assert ada.code == second.table["next"]


async def test_a_wall_that_only_this_computer_can_open_says_so(server, person):
    ada = await person()
    await ada.page.goto(f"{server.url}/l/slips/wall")
    await expect(ada.page.get_by_text("Only this computer")).to_be_visible()


async def test_a_host_can_choose_only_to_watch(server, person, visitors):
    ada = await person()
    await ada.remember(name="Ada")
    await visitors.sit(server, await ada.create_table(server.url))
    await expect(ada.button("Start without me")).to_be_visible()
    await expect(ada.button("Start the match")).to_have_count(0)
    await ada.button("Start without me").click()
    await expect(ada.scoreboard.locator("bdi")).to_have_text(["Player"])


async def test_back_closes_change_the_table_and_then_leaves_no_step_behind(server, person):
    ada = await person()
    await ada.page.goto(server.url)
    await ada.choose("Host", "Play with friends")
    await ada.button("Create table").click()
    await ada.button("Change the table").click()
    await ada.page.go_back()
    await ada.button("Change the table").click()
    await ada.button("Save changes").click()
    await expect(ada.button("Take a seat")).to_be_visible()
    await ada.page.go_back()
    await expect(ada.button("Host")).to_have_attribute("aria-expanded", "false")
