"""Old browsers aren't here to run, so these take from Chromium what they lack."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.staged import Stage, table, turn
from tests.rig.processes import eventually

SIZES = """() => [...document.querySelectorAll(".leaf, .felt, .felt .die")]
    .flatMap((part) => [part.clientWidth, part.clientHeight])"""


async def without_containers(person):
    """As in Safari 15. Gives the style sheets that were changed."""
    changed = []

    async def garble(route):
        css = await (await route.fetch()).text()
        changed.append(route.request.url)
        unknown = re.sub(r"(?<=\d)cq[a-z]+|container-type|(?<=@)container", "unknown", css)
        await route.fulfill(body=unknown, content_type="text/css")

    await person.page.route("**/*.css", garble)
    await person.page.add_init_script(
        "{ const { supports } = CSS; CSS.supports = (s) => !s.includes('cq') && supports(s); }"
    )
    return changed


async def alike(old, new):
    sizes = [await one.page.evaluate(SIZES) for one in (old, new)]
    return sizes[1] and min(sizes[1]) > 10 and sizes[0] == pytest.approx(sizes[1], abs=2)


async def test_tiles_and_dice_have_their_size_without_container_units(server, person):
    old, new = await person(size=(320, 900)), await person(size=(320, 900))
    changed = await without_containers(old)
    for one in (old, new):
        await Stage(table(turn=turn(dice=[4, 5], moves=[[9]]))).show(one, server.url)
    assert changed
    await eventually(lambda: alike(old, new))
    for one in (old, new):
        await one.page.set_viewport_size({"width": 420, "height": 900})
    await eventually(lambda: alike(old, new))


async def test_the_wall_has_its_sizes_without_container_units(server, person, visitors):
    old, new = await person(size=(1024, 768)), await person(size=(1024, 768))
    await without_containers(old)
    for _ in range(3):
        await visitors.match(server, server, lobby="old-wall", turn_seconds=600)
    for one in (old, new):
        await one.page.goto(f"{server.url}/l/old-wall/wall")
        await expect(one.page.locator(".box")).to_have_count(3)
    await eventually(lambda: alike(old, new))


@pytest.mark.parametrize(
    ("locale", "lacks", "words"),
    [
        ("pt-BR", "Object.hasOwn", "too old"),
        ("de-AT", "Array.prototype.at", "zu alt"),
        ("es-MX", "window.HTMLDialogElement", "demasiado antiguo"),
        ("fr", "Object.hasOwn", "trop ancien"),
        ("nl-BE", "Object.hasOwn", "te oud"),
    ],
)
async def test_an_older_browser_is_told_so_in_its_language(server, person, locale, lacks, words):
    ada = await person(locale=locale)
    await ada.page.add_init_script(f"delete {lacks}")
    await ada.page.goto(f"{server.url}/t/BCDF2345")
    await expect(ada.page.get_by_text(words)).to_be_visible()
    await expect(ada.page.locator("script[type=module]")).to_have_count(0)


@pytest.mark.parametrize(
    ("locale", "words"),
    [("pt", "needs"), ("de", "braucht"), ("es", "necesita"), ("fr", "besoin"), ("nl", "nodig")],
)
async def test_a_browser_without_scripts_is_told_so_in_its_language(server, person, locale, words):
    ada = await person(locale=locale, java_script_enabled=False)
    await ada.page.goto(server.url)
    [sentence] = await ada.page.locator("noscript p:visible").all()
    assert words in await sentence.evaluate("one => one.textContent")
