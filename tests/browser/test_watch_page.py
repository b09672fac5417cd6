"""One game after another, at /watch and at a lobby's own watch page."""

import asyncio
import re

from playwright.async_api import expect

from tests.rig.club import Club

ONE_ROUND = {"turn_seconds": 600, "rules": {"rounds": 1}}


async def test_it_goes_from_bots_to_a_public_match_and_on_and_offers_a_seat(
    serve, visitors, person
):
    server, cy = serve("--bot-pause", "0.2"), await person(size=(320, 568))
    await visitors.match(server, server, server, title="Private", **ONE_ROUND)
    await cy.page.goto(f"{server.url}/watch")
    billing = cy.page.get_by_role("heading", level=1)
    await expect(billing).to_have_text("Two bots")
    await expect(cy.button("Turn sound on")).to_be_visible()

    _, *wires = await visitors.match(server, server, lobby="main", title="Final", **ONE_ROUND)
    await expect(billing).to_have_text("Live Final")
    # The chance of shutting a full box of nine, with perfect play and the classic rules.
    await expect(cy.page.locator(".chance-meter b")).to_have_text("9.8%")
    await wires[0].move()
    await expect(cy.dice).to_be_visible()
    assert await cy.faces() == wires[0].table["turn"]["dice"]
    assert await cy.page.evaluate("document.documentElement.scrollHeight") == 568
    await asyncio.gather(*(wire.play_out() for wire in wires))
    await expect(billing).to_have_text(re.compile("Recent match|Two bots"))

    code, _ = await visitors.table(server, lobby="main")
    await cy.page.get_by_role("button", name="Play with").click()
    await expect(cy.button("Leave my seat")).to_be_visible()
    assert cy.code == code


async def test_a_private_lobby_offers_only_what_it_would_give_and_can_end_the_show(
    server, visitors, person
):
    club, hall = await Club(visitors, server).set(), await person()
    _, (host, _) = await club.table(club.owner, await club.join(), title="Final", **ONE_ROUND)
    await host.do("start")
    await hall.page.goto(f"{server.url}/l/{club.name}/watch#code={await club.code()}")
    await expect(hall.page.get_by_role("heading", level=1)).to_have_text("Live Final")
    await expect(hall.page.locator(".watch-lobby")).to_have_text(club.name)
    offers = hall.page.locator(".join-in .button")
    await expect(offers).to_have_text(["Join", "Another game"])
    await club.set(locked=True)
    await expect(offers).to_have_text(["Another game"])
    await club.do("POST", "/code")
    await expect(hall.page.get_by_role("heading", level=1)).to_have_text("This lobby is private")
    assert "Final" not in await hall.page.content()
