from playwright.async_api import expect

from tests.browser.chromium import at_home


async def test_the_footer_leads_to_what_this_server_keeps(serve, person, tmp_path):
    times = ("--keep-days", "0.5", "--lobby-days", "1", "--no-backups", "--no-main-lobby")
    school = serve(*times, "--site-name", " <b>Oak\n School ", "--contact", "it@oak.example")
    page = (await person()).page
    await page.goto(at_home(school))
    await expect(page.get_by_role("contentinfo")).to_contain_text("<b>Oak School it@oak.example")
    await expect(page).to_have_title("<b>Oak School · Shutbox")

    await page.get_by_role("link", name="Privacy").click()
    for text in (
        "Who runs this server: <b>Oak School",
        "deleted 1 day after your last visit",
        "deleted 12 hours after its last change",
        "or 1 day after it is given up",
        "stay up to 6 hours longer",
        "lists no public games",
        "makes no backups by itself",
    ):
        await expect(page.get_by_role("main")).to_contain_text(text)
    contact = page.get_by_role("link", name="it@oak.example")
    await expect(contact).to_have_attribute("href", "mailto:it@oak.example")

    backed_up = serve("--backups", tmp_path / "backups")
    await page.goto(f"{at_home(backed_up)}/privacy")
    for text in ("400 days after your last", "keeps the last 7", "ask whoever gave you"):
        await expect(page.get_by_role("main")).to_contain_text(text)
    assert await page.context.cookies() == []
    await page.get_by_role("link", name="Open my page").click()
    await expect(page.get_by_label("Your key")).to_be_visible()
