"""A school's server, on which an admin says who hosts."""

import asyncio

from playwright.async_api import expect

from tests.rig.admins import admin_link


async def link_from(admin, label):
    await admin.button(label).click()
    link = await admin.page.get_by_role("dialog").get_by_role("textbox").input_value()
    await admin.page.keyboard.press("Escape")
    return link


async def test_a_teacher_is_told_whom_to_ask_and_then_hosts_by_an_admins_link(serve, person):
    server = serve("--hosts", "invited", "--contact", "it@school.example")
    admin, teacher = await person(network_fails=True), await person(size=(390, 800))
    await teacher.page.goto(f"{server.url}/?host")
    await expect(teacher.page.get_by_role("dialog")).to_contain_text("it@school.example")
    await expect(teacher.button("Play with friends")).to_be_visible()
    await expect(teacher.button("Host a party")).to_have_count(0)

    await admin.page.goto(f"{server.url}/admin#spent")
    await expect(admin.page.get_by_text("That link has been used")).to_be_visible()
    await admin.page.goto(await asyncio.to_thread(admin_link, server))
    await admin.page.get_by_role("link", name="Hosts").click()

    await teacher.page.goto(await link_from(admin, "Invite a host"))
    await teacher.page.get_by_role("textbox").fill("Ms <b>Okafor")
    await teacher.button("OK").click()
    await expect(teacher.page.get_by_role("textbox")).to_have_count(0)
    assert "#" not in teacher.page.url
    assert await teacher.flaws() == []
    await teacher.button("Host a party").click()
    await teacher.page.locator("button[type=submit]").click()
    await teacher.page.wait_for_url("**/screen")

    await admin.page.reload()
    await expect(admin.page.get_by_role("region", name="Hosts")).to_contain_text("Ms <b>Okafor")
    assert await admin.flaws() == []
