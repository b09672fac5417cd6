import pytest
from playwright.async_api import expect

from tests.rig.proxy import Proxy


async def play_alone(person, url):
    await person.page.goto(url)
    await person.choose("Play", "Play alone")
    await expect(person.button("Roll")).to_be_enabled()


async def test_a_roll_made_while_the_server_is_dead_counts_once_it_is_back(serve, person):
    server, ada = serve(), await person(network_fails=True)
    await play_alone(ada, server.url)
    server.kill()
    await expect(ada.reconnecting).to_be_visible()
    await ada.button("Roll").click()
    server.start()
    await expect(ada.button("Close tiles")).to_be_visible()
    await expect(ada.page.get_by_role("alert")).to_have_count(0)


async def test_a_socket_that_dies_in_silence_is_replaced_and_the_move_resent(serve, person):
    server, ada = serve(), await person(network_fails=True)
    async with Proxy(server.port) as proxy:
        await play_alone(ada, f"http://127.0.0.1:{proxy.port}")
        proxy.silence()
        await ada.button("Roll").click()
        await ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        await expect(ada.button("Close tiles")).to_be_visible()
        await expect(ada.page.get_by_role("alert")).to_have_count(0)


async def test_play_resumes_by_itself_after_redis_was_down(serve, redis, person):
    ada = await person(network_fails=True)
    await play_alone(ada, serve(store=redis.url).url)
    redis.kill()
    await ada.button("Roll").click()
    await expect(ada.reconnecting).to_be_visible()
    redis.start()
    await expect(ada.button("Close tiles")).to_be_visible()
    await expect(ada.page.get_by_role("alert")).to_have_count(0)


@pytest.mark.slow
async def test_a_table_that_could_not_be_created_keeps_its_form(serve, person):
    server, ada = serve(), await person(network_fails=True)
    await ada.page.goto(server.url)
    await ada.choose("Host", "Play with friends")
    await ada.page.get_by_text("Change the details").click()
    await ada.page.get_by_label("Table name").fill("Friday night")
    assert await ada.flaws() == []
    server.kill()
    await ada.button("Create table").click()
    await expect(ada.page.get_by_role("alert")).to_contain_text("Try again")
    server.start()
    await ada.button("Create table").click()
    await expect(ada.page.get_by_role("heading", name="Friday night")).to_be_visible()


async def test_a_proxy_that_passes_no_websockets_on_is_named(server, person, visitors):
    ada = await person(network_fails=True)
    code = await visitors.create(server)
    async with Proxy(server.port) as proxy:
        proxy.rewrite = (b"101 Switching Protocols", b"400 Bad Request")
        await ada.page.goto(f"http://127.0.0.1:{proxy.port}/t/{code}")
        await expect(ada.page.get_by_role("alert")).to_contain_text("not passing WebSockets on")
        assert await ada.flaws() == []
        proxy.rewrite = None
        await expect(ada.button("Take a seat")).to_be_visible()
        await expect(ada.page.get_by_role("alert")).to_have_count(0)


async def test_a_browser_that_forbids_the_socket_still_shows_the_page(server, person):
    ada = await person()
    await ada.page.add_init_script(
        "WebSocket = class { constructor() { throw new DOMException('No', 'SecurityError'); } }"
    )
    await ada.page.goto(f"{server.url}/t/BCDF2345")
    await expect(ada.page.get_by_role("alert")).to_contain_text("not passing WebSockets on")
    await expect(ada.button("How to play")).to_be_visible()
