from playwright.async_api import expect

from tests.browser.chromium import at_home


async def lobbies(server, visitors, ada, look):
    url = at_home(server)
    await ada.page.goto(f"{url}/l/room-4b/wall")
    await expect(ada.page.get_by_text("Matches appear here")).to_be_visible()
    await look("wall-empty")
    for title in ("Foxes", "Owls", "Badgers", "Otters"):
        _, first, _ = await visitors.match(
            server, server, title=title, lobby="room-4b", turn_seconds=600
        )
        await first.move()
    await expect(ada.dice).to_have_count(4)
    await look("wall")
    await ada.page.goto(f"{url}/l/room-4b")
    await expect(ada.listed("Matches to watch", "Owls")).to_be_visible()
    await look("lobby")
    await ada.listed("Matches to watch", "Owls").click()
    await ada.page.get_by_label("Chance to shut").check()
    await expect(ada.page.locator(".chance-bar b")).to_be_visible()
    await look("watching")
    await ada.quick_play(f"{url}/l/room-4b")
    await expect(ada.button("Roll")).to_be_enabled()
    await look("quick-play")
    warm_up = await ada.page.evaluate("JSON.parse(sessionStorage['shutbox.warm_up']).value")
    await (await visitors.watch(server, warm_up["code"], warm_up["secret"])).play_out()
    await ada.page.reload()
    await expect(ada.button("Another warm-up")).to_be_visible()
    await look("warmed-up")
    await ada.button("Another warm-up").click()
    await expect(ada.button("Roll")).to_be_enabled()
    await visitors.sit(server, ada.code)
    await expect(ada.page.get_by_role("timer")).to_be_visible()
    await look("quick-play-met")
    await ada.page.goto(f"{url}/l/{'x' * 41}")
    await expect(ada.page.get_by_text("have that name")).to_be_visible()
    await look("bad-lobby")
