"""A party as its host runs it. The crowd is protocol clients."""

import asyncio
import re
from zipfile import ZipFile

import pytest
from playwright.async_api import expect

from tests.browser.crowd import Crowd, host_with_crowd
from tests.browser.party_player import expect_place, join, move, name_shown, play_until, sign

pytestmark = pytest.mark.slow

PROJECTOR, PHONE = (1280, 720), (360, 640)


async def open_party(host, url, occasion=None, **details):
    await host.page.goto(f"{url}?party")
    if occasion:
        await host.page.get_by_role("radio", name=re.compile(f"^{occasion}")).check()
    if details:
        await host.page.get_by_text("Change the details").click()
    for field, option in details.items():
        await host.page.get_by_role("combobox", name=field).select_option(label=option)
    await host.button("Open the party").click()
    await host.page.wait_for_url("**/p/*/screen")
    return host.page.url.split("/")[-2]


async def link_for_another_device(screen):
    await screen.button("More…").click()
    await screen.page.get_by_text("Host from another device").click()
    await expect(screen.page.get_by_text("a screen that the room can see")).to_be_visible()
    await expect(screen.page.get_by_role("dialog").get_by_role("img")).to_have_count(0)
    await screen.button("Show the link").click()
    link = await screen.page.get_by_label("Works once").input_value()
    assert await screen.flaws() == []
    return link


async def host_from(phone, screen):
    """The link works only while the screen shows it."""
    await phone.page.goto(await link_for_another_device(screen))
    await expect(phone.button("Start the party")).to_be_visible()
    await screen.button("OK").click()


@pytest.mark.parametrize(
    ("occasion", "start", "names", "dice", "has_clock"),
    [
        (None, "all", "made_up", "same", False),
        ("Young class", "low", "made_up", "same", False),
        ("Pub", "all", "typed", "same", True),
        ("Family", "all", "typed", "own", False),
    ],
)
async def test_two_clicks_open_a_party_and_a_third_suits_it_to_the_occasion(
    server, parties, person, occasion, start, names, dice, has_clock
):
    host = await person(size=PROJECTOR)
    code = await open_party(host, server.url, occasion)
    await expect(host.page.get_by_text(f"{code[:4]}-{code[4:]}")).to_be_visible()
    party = await parties.state(server, code)
    assert (party["rules"]["start"], party["names"], party["dice"]) == (start, names, dice)
    assert (party["turn_seconds"] > 0, party["lobby"]) == (has_clock, None)


async def test_a_party_takes_the_pages_language_and_the_hosts_first_step_of_help(
    server, parties, person
):
    host = await person(size=PHONE, locale="de-CH")
    await host.page.goto(f"{server.url}/?party")
    await host.page.locator("summary").click()
    await host.page.get_by_label("Rechenhilfe zu Beginn").select_option("fits")
    assert await host.flaws() == []
    await host.button("Party öffnen").click()
    await host.page.wait_for_url("**/screen")
    party = await parties.state(server, host.page.url.split("/")[-2])
    assert (party["language"], party["helper"]) == ("de", "fits")
    assert await host.flaws() == []


async def test_a_host_runs_a_party_from_a_phone_while_the_room_watches_the_screen(
    serve, visitors, person
):
    server = serve("--bot-pause", "0")
    screen, phone = await person(size=PROJECTOR), await person(size=PHONE)
    code = await open_party(
        screen, server.url, "Family", Length="1 round", Dice="The same for everyone"
    )
    crowd = Crowd(visitors, server, code)
    await crowd.join("Zoë", "Rude word", "Gatecrasher", "Slowcoach")
    on_screen = screen.page.locator(".crowd li")
    await expect(on_screen).to_contain_text(["Zoë", "Rude word", "Gatecrasher", "Slowcoach"])
    assert await screen.flaws() == []

    await host_from(phone, screen)
    await phone.page.get_by_role("button", name="Rude word").click()
    assert phone.page.url == f"{server.url}/p/{code}/host"
    await phone.button("Replace the name").click()
    await expect(on_screen.filter(has_text="Rude word")).to_have_count(0)
    await phone.page.get_by_role("button", name="Rude word").wait_for(state="detached")
    await phone.page.locator(".roster [aria-expanded=true]").click()
    await phone.page.get_by_role("button", name="Gatecrasher").click()
    await phone.button("Remove").click()
    assert await phone.flaws() == []
    await phone.button("Remove Gatecrasher").click()
    await expect(on_screen).to_have_count(3)
    await phone.page.get_by_label("Lock").click()
    await expect(screen.page.get_by_text("This party is locked.")).to_be_visible()
    await expect(phone.page.get_by_label("Lock")).to_be_checked()

    del crowd.guests[2]
    await phone.button("Start the party").click()
    *quick, slow = crowd.guests
    await asyncio.gather(*(guest.until(guest.is_asked) for guest in crowd.guests))
    first, second = slow.party["roll"]
    await expect(screen.page.get_by_role("img", name=f"{first} and {second}")).to_be_visible()
    await crowd.answer(quick)
    await expect(screen.page.get_by_text("1 still choosing")).to_be_visible()
    await expect(phone.page.get_by_text("Waiting for Slowcoach")).to_be_visible()
    assert await screen.flaws() == []

    await phone.button("Pause").click()
    await expect(screen.page.get_by_role("heading", name="Paused")).to_be_visible()
    await screen.button("Resume").click()
    await expect(phone.button("Pause")).to_be_visible()
    step = slow.party["step"]
    await phone.button("Don’t wait").click()
    await slow.until(lambda: slow.party["step"] > step)

    await crowd.play_out()
    party = await crowd.state()
    for seat in party["winners"]:
        top = screen.page.locator('.podium [data-place="1"]')
        await expect(top).to_contain_text(party["players"][seat]["name"])
    assert await screen.flaws() == []

    await phone.button("Again").click()
    following = await slow.until(lambda: slow.party["next"])
    await screen.page.wait_for_url(f"**/p/{following}/screen")
    await phone.page.wait_for_url(f"**/p/{following}/host")
    await expect(on_screen).to_have_count(3)


async def test_a_link_for_a_second_device_works_once(server, person):
    screen, first = await person(size=PROJECTOR), await person(size=PHONE)
    second = await person(size=PHONE, network_fails=True)
    await open_party(screen, server.url)
    link = await link_for_another_device(screen)
    await first.page.goto(link)
    await expect(first.button("Start the party")).to_be_visible()
    await second.page.goto(link)
    await expect(second.page.get_by_text("This link has been used")).to_be_visible()
    assert "key" not in second.page.url
    assert await second.flaws() == []


async def test_a_link_that_was_hidden_is_dead_and_a_used_ones_rights_can_be_taken_back(
    server, person
):
    screen, phone = await person(size=PROJECTOR), await person(size=PHONE, network_fails=True)
    await open_party(screen, server.url)
    link = await link_for_another_device(screen)
    async with screen.page.expect_response(lambda answer: answer.request.method == "DELETE"):
        await screen.button("Hide the link").click()
    await phone.page.goto(link)
    await expect(phone.page.get_by_text("This page is for the host")).to_be_visible()

    await screen.button("Show the link").click()
    await phone.page.goto("about:blank")
    await phone.page.goto(await screen.page.get_by_label("Works once").input_value())
    await expect(phone.button("Start the party")).to_be_visible()
    await screen.button("Host from this device only").click()
    await screen.button("Remove").click()
    await expect(phone.page.get_by_text("This page is for the host")).to_be_visible()


async def test_a_host_plays_too_and_is_asked_before_ending(server, visitors, parties, person):
    phone = await person(size=PHONE)
    crowd = await host_with_crowd(server, visitors, parties, phone, "host", "x", names="made_up")
    await phone.page.get_by_role("link", name="Play too").click()
    guest = crowd.guests[0]
    await guest.until(lambda: guest.party["size"] == 2)
    await phone.page.go_back()
    await phone.button("Start the party").click()
    await phone.page.get_by_role("link", name="My box").click()
    await expect(phone.page.locator(".tile[aria-disabled=false]")).to_have_count(9)
    await phone.page.go_back()
    await phone.button("End the party").click()
    await phone.button("Keep playing").click()
    assert (await crowd.state())["phase"] == "playing"
    await phone.button("End the party").click()
    await phone.button("End it now").click()
    await phone.page.get_by_role("link", name="Big screen").click()
    await expect(phone.page.get_by_text("nobody wins")).to_be_visible()


async def test_a_host_finds_the_report_from_the_front_page_and_saves_it(
    server, visitors, parties, person
):
    host = await person(size=PHONE)
    # The host's page notes the party in the background, and leaving it would cut that short.
    async with host.page.expect_response("**/api/me/places/*"):
        crowd = await host_with_crowd(
            server, visitors, parties, host, "host", "Zoë", title="Year 3", rules={"rounds": 1}
        )
    await host.button("Start the party").click()
    zoe = crowd.guests[0]
    await zoe.until(zoe.is_asked)
    total = sum(zoe.party["roll"])
    await zoe.do("tried", step=zoe.turn["step"], tiles=[1])
    await crowd.play_out()
    await host.page.goto(server.url)
    await host.listed("Waiting for you", "Year 3 Party over").click()

    score = str((await crowd.state())["players"][0]["total"])
    cells = host.page.get_by_role("row", name="Zoë").get_by_role("cell")
    right_first, others = re.compile(r"^\d\d?% \(\d of \d\)$"), [re.compile(".")] * 3
    await expect(cells).to_have_text(["1", right_first, score, score, f"{score}.0", *others, "1"])
    figures = host.page.get_by_role("region", name="Players")
    assert await figures.evaluate("part => part.scrollWidth <= part.clientWidth")
    await expect(host.page.locator(".report-totals tbody th")).to_have_text([str(total)])
    assert await host.flaws() == []
    async with host.page.expect_download() as saving:
        await host.page.get_by_role("button", name="Download").click()
    saved = await saving.value
    assert saved.suggested_filename == f"shutbox-{crowd.code}.xlsx"
    with ZipFile(await saved.path()) as workbook:
        text = b"".join(workbook.read(part) for part in workbook.namelist()).decode()
    assert "Zoë" in text
    assert "Wrong tries" in text

    await host.page.emulate_media(media="print", color_scheme="dark")
    await expect(host.page.get_by_role("button")).to_have_count(0)
    await expect(cells.first).to_have_css("color", "rgb(0, 0, 0)")


async def test_a_listed_party_can_be_joined_from_its_list_and_watched_once_locked(
    serve, parties, visitors, person
):
    server, host, visitor = serve(), await person(), await person(size=PHONE)
    code = await open_party(host, f"{server.url}/l/room-4b")
    await visitor.page.goto(f"{server.url}/l/room-4b")
    await expect(visitor.listed("Now", "Go to the party")).to_have_attribute(
        "href", f"{server.url}/p/{code}"
    )
    assert await visitor.flaws() == []
    await host.button("More…").click()
    await host.page.get_by_label("Lock").click()
    row = visitor.listed("Parties", "Shut the Box")
    await expect(row).to_have_attribute("href", f"{server.url}/p/{code}/screen")

    await parties.gather(server, title="Quiz night", lobby="main", turn_seconds=30)
    await visitor.page.goto(f"{server.url}?public")
    await expect(visitor.listed("Parties", "Quiz night")).to_contain_text("1 player")


async def test_a_screen_a_hosts_phone_and_several_players_share_a_party_with_a_crowd(
    serve, visitors, parties, person
):
    server, screen = serve("--bot-pause", "0"), await person(size=PROJECTOR)
    phone, ada, ben, late = [await person(size=PHONE) for _ in range(4)]
    rules = {"start": "low", "one_die": "never", "rounds": 2}
    crowd = await host_with_crowd(
        server, visitors, parties, screen, "screen", *["x"] * 12, rules=rules
    )
    await host_from(phone, screen)
    names = [await join(ada, server, crowd.code, "Ada"), await join(ben, server, crowd.code, "Ben")]
    on_screen = screen.page.locator(".crowd li")
    await expect(on_screen).to_have_count(14)

    await phone.button("Start the party").click()
    await expect(screen.page.get_by_text("14 still choosing")).to_be_visible()
    await expect(sign(ada)).to_have_text("Your turn")
    await move(ada)
    choosing = screen.page.locator('.crowd [data-choosing="true"] bdi')
    others = [guest.view["me"]["name"] for guest in crowd.guests]
    await expect(choosing).to_have_text([*others, names[1]])
    await crowd.answer()
    await expect(phone.page.get_by_text(f"Waiting for {names[1]}")).to_be_visible()
    await ada.page.reload()
    await expect(sign(ada)).to_have_text("Done!")
    names.append(await join(late, server, crowd.code, "Cy"))
    await expect(sign(late)).to_have_text("You’re up next")

    players = (ada, ben, late)
    await phone.button("Pause").click()
    await expect(screen.page.get_by_role("heading", name="Paused")).to_be_visible()
    for player in players:
        await expect(sign(player)).to_have_text("Paused")
    await phone.button("Resume").click()
    await expect(sign(ben)).to_have_text("Your turn")
    guest = crowd.guests[0]
    step = guest.party["step"]
    await phone.button("Don’t wait").click()
    await guest.until(lambda: guest.party["step"] > step)
    await ben.page.reload()  # Until it hears, his page still asks for the step that has ended.
    await asyncio.gather(
        crowd.play_out(), *(play_until(player, ".party-result") for player in players)
    )

    results = (await crowd.state())["players"]
    winner = next(each["name"] for each in results if each["place"] == 1)
    await expect(screen.page.locator('.podium [data-place="1"]')).to_contain_text(winner)
    for player, result in zip(players, results[12:], strict=True):
        await expect_place(player, result, results)
    missed = f"the round that you missed, which added {results[-1]['scores'][0]} to your total"
    for player in (late, ada):
        await player.button("Review").click()
    await expect(late.page.get_by_text(missed)).to_be_visible()
    await expect(ada.page.get_by_text("Accuracy", exact=True)).to_be_visible()
    await expect(ada.page.get_by_text("that you missed")).to_have_count(0)

    await phone.button("Again").click()
    for player, name in zip(players, names, strict=True):
        await expect(sign(player)).to_have_text("You’re in!")
        await expect(name_shown(player)).to_have_text(name)
    await screen.page.wait_for_url(f"**/p/{ada.code}/screen")
    await expect(screen.page.get_by_role("heading", name="3 players")).to_be_visible()
