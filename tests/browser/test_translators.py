"""A browser's translator needs its maker's service, so these do to the page what it does."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.staged import Stage, table, turn
from tests.rig.processes import eventually

# It translates into capitals, and goes on doing so for new text. Like a real one, it sees the
# document itself, and nothing that the page's scripts have put on its nodes.
TRANSLATOR = """(merges) => {
    const translate = () => {
        const texts = document.evaluate("//body//text()[not(ancestor::font)]", document, null, 7);
        for (let index = 0; index < texts.snapshotLength; index++) {
            const text = texts.snapshotItem(index);
            if (!text.data.trim() || !text.isConnected) continue;
            const font = document.createElement("font");
            const inner = font.appendChild(document.createElement("font"));
            inner.append(text.data.toUpperCase());
            text.replaceWith(font);
            while (merges && font.nextSibling instanceof Text) {
                inner.append(font.nextSibling.data.toUpperCase());
                font.nextSibling.remove();
            }
        }
    };
    translate();
    new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
}"""


async def translate(person, *, merges=False):
    tools = await person.page.context.new_cdp_session(person.page)
    frame = (await tools.send("Page.getFrameTree"))["frameTree"]["frame"]["id"]
    world = await tools.send("Page.createIsolatedWorld", {"frameId": frame})
    call = f"({TRANSLATOR})({int(merges)})"
    await tools.send(
        "Runtime.evaluate", {"expression": call, "contextId": world["executionContextId"]}
    )


async def test_a_translated_button_and_clock_keep_up_and_are_translated_again(server, person):
    ada = await person()
    timed = table(turn_seconds=60, turn=turn(deadline=30_000))
    stage = await Stage(timed).show(ada, server.url)
    await translate(ada)
    await expect(ada.main_button).to_have_text("ROLL")
    clock = ada.page.get_by_role("timer")
    await expect(clock).not_to_have_text(await clock.text_content())
    stage.update([], turn=turn(step=8, dice=[4, 5], moves=[[9]], deadline=30_000))
    await expect(ada.main_button).to_have_text("CLOSE TILES")


@pytest.mark.parametrize("merges", [False, True], ids=["node by node", "by sentence"])
@pytest.mark.slow
async def test_a_translated_page_says_what_a_plain_one_does_all_through_a_match(
    server, person, visitors, merges
):
    code, first, second = await visitors.match(server, server, rules={"rounds": 2})
    plain, translated = await person(), await person()
    for one in (plain, translated):
        await one.page.goto(f"{server.url}/t/{code}")
        await expect(one.headline).to_be_visible()
    await translate(translated, merges=merges)

    async def agree():
        texts = [await one.page.locator("main").text_content() for one in (plain, translated)]
        return texts[0].upper() == texts[1]

    await first.move()
    await expect(plain.dice).to_be_visible()
    await eventually(agree)
    await asyncio.gather(first.play_out(), second.play_out())
    for one in (plain, translated):
        await one.page.locator(".next-steps [aria-expanded]").click(timeout=60_000)
    await expect(plain.page.get_by_text("This browser checked")).to_be_visible(timeout=60_000)
    await eventually(agree)
