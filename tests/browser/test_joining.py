import pytest
from playwright.async_api import expect

from tests.browser.chromium import HOME_HOST


@pytest.mark.slow
async def test_a_typed_code_finds_the_table_and_the_name_is_remembered(serve, person):
    url, ada, ben = serve().url, await person(), await person(size=(320, 568))
    code = await ada.create_table(url)
    await ben.page.goto(url)
    await ben.page.get_by_label("Got a code?").fill("abc")
    await ben.button("Join").click()
    await expect(ben.page.get_by_role("alert")).to_contain_text("8 letters and digits")
    await expect(ben.page.get_by_role("link", name="Visit abc")).to_have_attribute(
        "href", f"{url}/l/abc"
    )
    await ben.page.get_by_label("Got a code?").fill(f" {code[:4]}-{code[4:]} ".lower())
    await ben.button("Join").click()
    await ben.sit("Ben")
    await expect(ada.seat(1)).to_contain_text("Ben")
    assert await ben.flaws() == []

    await ben.button("Leave my seat").click()
    await expect(ada.seat(1)).to_contain_text("Free seat")
    await ben.create_table(url)
    await expect(ben.page.get_by_label("Your name")).to_have_value("Ben")


async def test_an_unknown_table_says_so_and_leads_home(serve, person):
    ada = await person(network_fails=True)
    await ada.page.goto(f"{serve().url}/t/BCDF2345")
    await expect(ada.page.get_by_role("heading")).to_have_text("There is no table here")
    await ada.page.get_by_label("Got a code?").fill("BCDF-2346")
    await ada.button("Join").click()
    await expect(ada.page.get_by_role("alert")).to_contain_text("Nothing has that code")
    await ada.page.goto(ada.page.url.replace("/t/BCDF2345", "/p/xx"))
    await expect(ada.page.get_by_role("heading")).to_have_text("There is no party here")
    await ada.page.get_by_role("link", name="Go to the front page").click()
    await expect(ada.button("Tap to roll")).to_be_visible()


@pytest.mark.slow
async def test_names_stay_text_and_twins_are_told_apart(serve, person):
    url, first, second, late = serve().url, await person(), await person(), await person()
    name = "<b>שרה</b> 👨‍👩‍👧"
    code = await first.create_table(url, title="</script><i>{{site}}", choices={"Seats": "2"})
    await first.sit(name)
    await second.join(url, code, name)
    await expect(second.page.get_by_role("heading", level=1)).to_have_text("</script><i>{{site}}")
    for seat, shown in ((1, name), (2, f"{name} 2")):
        await expect(first.seat(seat).locator("bdi")).to_have_text(shown)

    await late.page.goto(f"{url}/t/{code}")
    await expect(late.page.get_by_text("Every seat is taken")).to_be_visible()
    await first.button("Start the match").click()
    await expect(late.headline.get_by_role("img")).to_have_accessible_name("Seat 1")


async def test_a_refused_name_is_explained_and_kept_for_mending(serve, person):
    ada = await person(network_fails=True)
    await ada.create_table(serve().url)
    field = ada.page.get_by_label("Your name")
    for name, reason in [("\u200b", "name"), ("x" * 25, "1 to 24"), ("  ", "Type a name")]:
        await field.fill(name)
        await ada.button("Take a seat").click()
        await expect(ada.page.get_by_role("alert")).to_contain_text(reason, ignore_case=True)
        await expect(field).to_have_value(name)
    await expect(ada.seat(1)).to_contain_text("Free seat")


async def test_a_loopback_invite_says_how_to_let_others_in(serve, person):
    url, ada = serve().url, await person()
    code = await ada.create_table(url)
    await expect(await ada.invite()).to_have_value(f"{url}/t/{code}")
    await expect(ada.page.get_by_text("Only this computer")).to_contain_text("shutbox serve --lan")


@pytest.mark.slow
async def test_an_invite_uses_the_public_url_and_is_copied_on_plain_http(serve, person):
    server, ada = serve("--public-url", "https://example.org/box"), await person()
    code = await ada.create_table(f"http://{HOME_HOST}:{server.port}")
    await ada.invite()
    await ada.button("Copy link").click()
    await expect(ada.page.get_by_text("Link copied.")).to_be_visible()
    await expect(ada.page.get_by_text("Only this computer")).to_have_count(0)
    await ada.button("Close").click()
    field = ada.page.get_by_label("Your name")
    await field.click()
    await field.press("ControlOrMeta+v")
    await expect(field).to_have_value(f"https://example.org/box/t/{code}")


async def test_a_link_opens_its_page_whatever_a_sentence_did_to_it(server, person, visitors):
    ada, code = await person(), await visitors.create(server, title="Owls")
    for sent, meant, heading in [
        (f"t/{code.lower()}).", f"t/{code}", "Owls"),
        ("L/Room-4c.", "l/room-4c", "room-4c"),
        ("l/room-4c/wall/", "l/room-4c/wall", "room-4c"),
        ("l/go!/", "l/go!/", "go!"),
    ]:
        await ada.page.goto(f"{server.url}/{sent}")
        await expect(ada.page.get_by_role("heading", level=1)).to_have_text(heading)
        await expect(ada.page).to_have_url(f"{server.url}/{meant}")
    await ada.page.goto(server.url)
    await ada.page.get_by_label("Got a code?").fill(f"Come to {server.url}/t/{code} now!")
    await ada.button("Join").click()
    await expect(ada.page.get_by_role("heading", level=1)).to_have_text("Owls")
