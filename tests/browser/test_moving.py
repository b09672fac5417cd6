"""One person on two devices: by a code, and by a file."""

import asyncio
import json

from playwright.async_api import expect

from tests.browser.chromium import at_home

FIELD = "Code from your other device"
STORAGE = "JSON.stringify(Object.entries(localStorage).sort())"


async def shown_code(someone, url):
    await someone.page.goto(f"{url}/me")
    await someone.button("Show my code").click()
    return await someone.page.locator(".invite-code b").inner_text()


def secret_of(someone):
    return someone.page.evaluate("JSON.parse(localStorage['shutbox.secret']).value")


async def test_a_typed_code_brings_two_seats_to_another_device_and_the_server_never_sees_it(
    server, visitors, person
):
    url, table = at_home(server), await visitors.create(server, seats=3)
    phone, tablet = await person(), await person(network_fails=True)
    await phone.join(url, table, "Ada")
    await phone.add_local("Kim")
    sent = []
    for page in (phone.page, tablet.page):
        page.on("request", lambda asked: sent.append((asked.url, asked.post_data_buffer or b"")))
    code = await shown_code(phone, url)

    await tablet.page.goto(url)
    await tablet.page.get_by_label("Got a code?").fill(code.lower().replace("-", " "))
    await tablet.page.keyboard.press("Enter")
    await expect(tablet.page.get_by_label(FIELD)).to_have_value(code)
    assert tablet.page.url == f"{url}/me"
    await tablet.page.goto(f"{url}/me?back=t/{table}")
    await tablet.button("Bring it here").click()
    await expect(tablet.button("Ada leaves")).to_be_visible()
    await expect(tablet.button("Kim leaves")).to_be_visible()
    await expect(phone.page.get_by_text("has picked it up")).to_be_visible()

    everything = b" ".join(address.encode() + body for address, body in sent)
    assert b"/api/transfers/" in everything
    for private in (code, code.replace("-", ""), await secret_of(phone), '"Ada"'):
        assert private.encode() not in everything

    await tablet.page.goto(f"{url}/me#{code}")
    await tablet.button("Bring it here").click()
    await expect(tablet.page.get_by_role("alert")).to_contain_text("That code has been used")


async def test_a_lost_answer_a_reload_and_a_no_lose_nothing_and_only_a_yes_replaces(
    server, visitors, person
):
    url = at_home(server)
    ada, ben = await person(network_fails=True), await person(network_fails=True)
    await ada.remember(name="Ada")
    await ben.remember(name="Ben", lobbies=[{"name": "4b", "title": "4B", "owns": True}])
    cancelled = await shown_code(ada, url)
    await ada.button("Cancel this code").click()
    await ada.button("Show my code").click()
    link = await ada.page.get_by_label("Or open this link there").input_value()

    await ben.page.goto(f"{url}/me")
    await ben.page.get_by_label(FIELD).fill(cancelled)
    await ben.button("Bring it here").click()
    await expect(ben.page.get_by_role("alert")).to_contain_text("wrong, or has run out")
    before = await secret_of(ben)

    async def lose_the_answer(route):
        await route.fetch(url=route.request.url.replace(url, server.url))
        await route.abort()

    await ben.page.route("**/take", lose_the_answer, times=1)
    await ben.page.get_by_label(FIELD).fill(link)
    await ben.button("Bring it here").click()
    await expect(ben.page.get_by_role("alert")).to_contain_text("Nothing is lost")
    await ben.page.reload()
    await ben.button("Bring it here").click()
    await ben.button("Not now").click()
    await expect(ben.page.locator(".player-card")).to_contain_text("Ben")
    assert await secret_of(ben) == before
    await ben.page.reload()
    await ben.button("Replace").click()
    await expect(ben.page.get_by_role("heading", name="all here")).to_be_focused()
    await expect(ben.page.locator(".player-card")).to_contain_text("Ada")
    assert await secret_of(ben) == await secret_of(ada) != before


async def test_a_file_cures_erased_storage_and_a_bad_one_is_refused_by_name(
    server, visitors, person
):
    url, table, ada = at_home(server), await visitors.create(server), await person()
    await ada.join(url, table, "Adá")
    await ada.page.goto(f"{url}/me")
    async with ada.page.expect_download() as saving:
        await ada.button("Save a file").click()
    saved = await saving.value
    assert saved.suggested_filename == "shutbox-Adá.json"
    good = await asyncio.to_thread((await saved.path()).read_text, "utf-8")

    async def load(name, contents):
        async with ada.page.expect_file_chooser() as choosing:
            await ada.button("Load a file").click()
        file = {"name": name, "mimeType": "text/plain", "buffer": contents}
        await (await choosing.value).set_files(file)

    await ada.page.evaluate("localStorage.clear()")
    await ada.page.reload()
    await expect(ada.button("Load a file")).to_be_visible()
    erased = await ada.page.evaluate(STORAGE)
    for name, contents, verdict in (
        ("<b>cat.png", b"\x89PNG\r\n", "is not a file that was saved on this page"),
        ("cut.json", good[:-9].encode(), "is damaged"),
    ):
        await load(name, contents)
        await expect(ada.page.get_by_role("alert")).to_contain_text(f"“{name}” {verdict}")
    assert await ada.page.evaluate(STORAGE) == erased

    from_notepad = json.dumps(json.loads(good), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    await load("spare.txt", from_notepad.encode("utf-16"))
    await expect(ada.page.locator(".player-card")).to_contain_text("Adá")
    await ada.page.goto(f"{url}/t/{table}")
    await expect(ada.button("Leave my seat")).to_be_visible()
