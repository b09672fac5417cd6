"""A hosted lobby as its owner and its visitors see it."""

import asyncio
from collections import Counter

import openpyxl
import pytest
from playwright.async_api import expect

from shutbox_protocol import new_secret
from tests.browser.crowd import Crowd
from tests.browser.party_player import name_shown, play_until
from tests.browser.staged import stop_time
from tests.rig.club import Club, points_in

PHONE = (360, 640)


async def open_lobby(someone, url, name, purpose="A class"):
    await someone.page.goto(f"{url}?lobby")
    await someone.page.get_by_label("Name a lobby").fill(name)
    await someone.open_lobby(purpose)


async def follow(someone, link):
    await someone.page.get_by_role("link", name=link).first.click()


async def confirm(someone, action):
    await someone.button(action).click()
    await someone.button("Yes, do it").click()


async def more(someone, fold=None):
    """Unfold what a lobby's page keeps one tap away, and then one of the folds in it."""
    await someone.page.get_by_text("More", exact=True).click()
    if fold:
        await someone.page.get_by_text(fold).click()


async def flip(owner, name, to):
    switch = owner.page.get_by_role("switch", name=name)
    await switch.click()
    await expect(switch).to_be_checked(checked=to)


def league(someone):
    return someone.page.locator(".league-table tbody tr")


async def points_shown(someone):
    return dict(
        await league(someone).evaluate_all(
            "rows => rows.map(({ cells }) => [cells[1].textContent, Number(cells[4].textContent)])"
        )
    )


async def saved_sheet(someone, button):
    async with someone.page.expect_download() as saving:
        await someone.button(button).click()
    saved = await saving.value
    assert saved.suggested_filename.endswith(".xlsx")
    with (await saved.path()).open("rb") as file:
        return openpyxl.load_workbook(file).active


@pytest.mark.slow
async def test_a_class_goes_through_a_lesson(server, visitors, parties, person):
    teacher = await person()
    pupil, rascal = await person(size=PHONE), await person(locale="de", network_fails=True)
    await open_lobby(teacher, server.url, "Class 4B")
    await follow(teacher, "Host’s desk")
    url = await teacher.page.get_by_label("Invite link").input_value()
    await expect(teacher.page.get_by_text("Nobody is here yet")).to_be_visible()
    await teacher.page.get_by_text("Rules, clock and help").click()
    await teacher.page.get_by_role("radio", name="Quick").check()
    await teacher.page.get_by_label("Help with sums, to begin").select_option("total")
    await teacher.button("Save").click()
    await expect(teacher.button("Saved")).to_be_visible()

    await rascal.page.goto(url)
    rascals = teacher.page.locator(".lobby-people li bdi")
    await expect(rascals).not_to_have_text("No name yet")
    animal = await rascals.inner_text()
    await pupil.page.goto(url)
    await expect(pupil.page.get_by_role("heading", level=1)).to_have_text("Class 4B")
    await expect(pupil.page.locator(".facts")).to_contain_text("1 round")
    await expect(pupil.page.get_by_role("link", name="Host’s desk")).to_have_count(0)
    await expect(teacher.page.get_by_text("2 people are here")).to_be_visible()
    await teacher.button(animal).click()
    await confirm(teacher, "Ban")
    await expect(teacher.page.get_by_text("1 person is here")).to_be_visible()
    await expect(rascal.page.get_by_text("hat dich gesperrt")).to_be_visible()
    await rascal.page.close()
    await teacher.button("Lift the ban").click()
    await expect(teacher.page.get_by_role("region", name="Banned")).to_have_count(0)

    await teacher.button("Start a party for everyone").click()
    await teacher.page.wait_for_url("**/p/*/screen")
    code = teacher.page.url.split("/")[-2]
    await expect(pupil.page).to_have_url(f"{server.url}/p/{code}")
    party = await parties.state(server, code)
    settings = party["title"], party["names"], party["helper"], party["turn_seconds"]
    assert settings == ("Class 4B", "made_up", "total", 0)
    await expect(pupil.page.locator(".party-name").first).to_be_visible()
    await pupil.page.go_back()
    await pupil.listed("Now", "Go to the party").click()
    await expect(name_shown(pupil)).to_be_visible()

    crowd = Crowd(visitors, server, code)
    await crowd.join("", "")
    await expect(teacher.page.get_by_role("heading", name="3 players")).to_be_visible()
    await teacher.button("Start the party").click()
    await asyncio.gather(crowd.play_out(), play_until(pupil, ".party-result"))
    way_back = teacher.page.get_by_role("link", name="Back to the lobby")
    await expect(way_back).to_have_js_property("href", f"{server.url}/l/{party['lobby']}")

    await pupil.page.goto(server.url)
    await pupil.listed("Waiting for you", "Class 4B").click()
    await expect(league(pupil)).to_have_count(3)
    own_row = league(pupil).and_(pupil.page.locator("[aria-current=true]"))
    await expect(own_row).to_have_count(1)
    name = await own_row.locator("bdi").inner_text()
    await teacher.button("Again").click()
    await expect(teacher.button("Start the party")).to_be_visible()
    await expect(pupil.listed("Now", "Go to the party")).to_contain_text("Class 4B")
    await follow(pupil, "League")
    await pupil.listed("Recent results", "Podium").click()
    await expect(pupil.page.locator(".podium")).to_contain_text(name)
    await pupil.page.go_back()
    await expect(own_row).to_be_visible()
    await follow(pupil, "Lobby")
    await pupil.choose("Play", "Quick play")
    await expect(pupil.searching).to_contain_text(name)


@pytest.mark.slow
async def test_a_club_plays_two_nights_of_a_league_with_a_restart_between(serve, visitors, person):
    server, host = serve(), await person(network_fails=True)
    await open_lobby(host, server.url, "The Crown", "A club")
    await follow(host, "Host’s desk")
    await more(host, "The sign over the door")
    await host.page.get_by_label("Description").fill("Tuesdays at eight. <b>All</b> welcome.")
    await host.button("Save").click()
    await expect(host.button("Saved")).to_be_visible()
    await follow(host, "Lobby")
    await expect(host.page.locator(".clubhouse")).to_contain_text("<b>All</b> welcome")
    await follow(host, "League")
    club = Club(visitors, server, "the-crown")
    club.owner = await host.secret()
    secrets = {name: await club.join() for name in ("Ada", "Ben", "Ada’s phone")}

    async def play(title, *names):
        body = {"lobby": club.name, "title": title, "rules": {"rounds": 1}}
        made = await visitors.post(server, "/api/tables", secrets[names[0]], json=body)
        code = made.json()["code"]
        wires = [await visitors.watch(server, code, secrets[name]) for name in names]
        for name, wire in zip(names, wires, strict=True):
            await wire.do("sit", name=name)
        await wires[0].do("start")
        await asyncio.gather(*(wire.play_out() for wire in wires))
        await expect(host.page.get_by_role("region", name="Recent results")).to_contain_text(title)
        table = (await visitors.http.get(f"{server.url}/api/tables/{code}")).json()["table"]
        return Counter(dict(zip(names, points_in(table).values(), strict=True)))

    first = await play("First night", "Ada", "Ben")
    assert await points_shown(host) == first

    server.stop()
    server.start()
    second = await play("Second night", "Ada’s phone", "Ben")
    await play("Practice", "Ada", "Ben")
    practice = host.page.get_by_role("listitem").filter(has_text="Practice")
    await practice.get_by_role("button", name="Strike out").click()
    await host.button("Yes, do it").click()
    await expect(practice).to_have_count(0)
    both = first + second
    assert await points_shown(host) == both

    await more(host, "Join two rows")
    for field, name in (("The row to keep", "Ada"), ("The row to add to it", "Ada’s phone")):
        option = f"{name}, {both[name]} point{'s' * (both[name] > 1)}"
        await host.page.get_by_label(field).select_option(label=option)
    await confirm(host, "Join them")
    await expect(league(host)).to_have_count(2)
    season = {"Ada": both["Ada"] + both["Ada’s phone"], "Ben": both["Ben"]}
    assert await points_shown(host) == season
    await follow(host, "Lobby")
    await expect(league(host)).to_have_count(2)
    await follow(host, "League")
    await follow(host, "Replay")
    await expect(host.page.get_by_role("slider")).to_be_visible()

    await host.page.goto(f"{server.url}/l/the-crown/league")
    await more(host)
    await confirm(host, "Begin a new season")
    await expect(host.page.get_by_role("region", name="Season 2")).to_contain_text("No results")
    await host.page.get_by_label("Show a season").select_option("1")
    await expect(league(host)).to_have_count(2)
    earlier = host.page.get_by_role("region", name="season 1, which is over")
    await expect(earlier).to_contain_text("First night")
    await expect(host.button("Strike out")).to_have_count(0)
    sheet = await saved_sheet(host, "Download for Excel")
    headings, *rows = sheet.iter_rows(values_only=True)
    name, points = headings.index("Name"), headings.index("Points")
    assert {row[name]: row[points] for row in rows} == season

    await host.page.get_by_text("Replace a name").click()
    await host.page.get_by_role("combobox", name="Player").select_option(label="Ben")
    await confirm(host, "Replace name")
    await expect(host.page.get_by_text("Ben", exact=True)).to_have_count(0)
    assert (await points_shown(host))["Ada"] == season["Ada"]
    await host.page.get_by_label("Language").select_option(label="Deutsch")
    assert "Punkte" in next((await saved_sheet(host, "Für Excel herunterladen")).values)


@pytest.mark.slow
async def test_a_second_device_runs_the_door_and_the_games_then_gives_up(server, visitors, person):
    club = await Club(visitors, server).set(title="Chess room")
    # The phone may ask for the standings before its socket says that the lobby is given up.
    phone, guest = await person(size=PHONE, network_fails=True), await person(network_fails=True)
    laptop, url = await person(), f"{server.url}/l/{club.name}"
    await laptop.remember(secret=club.owner)
    await laptop.page.goto(f"{url}/host")
    await more(laptop, "Add a host")
    await laptop.button("Show the link").click()
    link = await laptop.page.get_by_label("Works once").input_value()
    await phone.page.goto(link)
    await more(phone)
    await expect(phone.page.get_by_role("region", name="Other hosts")).to_contain_text("Founder")
    await expect(phone.button("Remove")).to_have_count(0)
    await expect(laptop.button("Remove")).to_be_visible()
    await expect(laptop.page.get_by_label("Works once")).to_have_count(0)
    await laptop.page.close()
    await guest.page.goto(link)
    await expect(guest.page.get_by_text("That link has been used")).to_be_visible()

    _, (wire, _) = await club.table(new_secret(), new_secret(), title="Too loud")
    await wire.do("start")
    await expect(phone.button("Player 2")).to_be_visible()
    await phone.button("Player").click()
    await confirm(phone, "Replace name")
    await wire.until(lambda: wire.table["seats"][0]["name"] != "Player")
    await expect(phone.button("Player")).to_have_count(0)
    await expect(phone.button("Player 2")).to_be_visible()
    await confirm(phone, "End")
    await wire.until(lambda: wire.table["phase"] == "finished")
    await expect(phone.button("Player 2")).to_have_count(0)

    await flip(phone, "Lock the door", to=True)
    await flip(phone, "Open to the public", to=True)
    await follow(guest, "Lobby")
    await expect(guest.page.get_by_role("heading", name="The door is locked")).to_be_visible()
    await expect(guest.page.get_by_role("link", name="Watch")).to_be_visible()
    await expect(guest.button("Host")).to_have_count(0)

    await phone.page.get_by_text("Give the lobby up").click()
    await confirm(phone, "Give it up")
    await confirm(phone, "Delete it now")
    await expect(phone.page.get_by_text("Nobody hosts this lobby")).to_be_visible()
    await phone.open_lobby("Family and friends")
    await expect(phone.page.get_by_role("link", name="Host’s desk")).to_be_visible()


async def test_new_games_start_from_the_house_rules_and_need_no_clock(server, visitors, person):
    club = await Club(visitors, server).set(rules={"tiles": 12}, turn_seconds=0, helper="sum")
    ada = await person()
    await ada.remember(secret=club.owner)
    for kind, plural, submit in (
        ("table", "tables", "Create table"),
        ("party", "parties", "Open the party"),
    ):
        await ada.page.goto(f"{server.url}/l/{club.name}")
        await ada.choose("Host", f"Host a {kind}")
        async with ada.page.expect_response(f"**/api/{plural}") as making:
            await ada.button(submit).click()
        assert (await making.value).ok
    lobby = await club.do("GET")
    [table], [party] = lobby["tables"], lobby["parties"]
    assert [(game["rules"]["tiles"], game["turn_seconds"]) for game in (table, party)] == [
        (12, 0)
    ] * 2


async def test_a_name_that_is_taken_or_busy_says_so_and_can_be_visited(server, visitors, person):
    taken, busy = await Club(visitors, server).set(title="Ours"), Club(visitors, server)
    await busy.table(new_secret(), turn_seconds=600)
    ada = await person(network_fails=True)
    for club, why, title in (
        (taken, "already hosts", "This lobby is private"),
        (busy, "are playing", busy.name),
    ):
        await open_lobby(ada, server.url, club.name)
        await expect(ada.page.get_by_role("alert")).to_contain_text(why)
        await follow(ada, f"Visit {club.name}")
        await expect(ada.page.get_by_role("heading", level=1)).to_have_text(title)


@pytest.mark.slow
async def test_the_desk_shows_what_the_word_filter_masks_and_can_allow_a_name(
    server, visitors, person
):
    club, owner = await Club(visitors, server, "shit-inn").set(public=True), await person()
    code, (wire,) = await club.table(club.owner)
    await owner.remember(secret=club.owner)
    await owner.page.goto(f"{server.url}/l/{club.name}/host")
    await expect(owner.page.get_by_text("the word filter would mask")).to_be_visible()
    await club.attend(secret := await club.join(), "Mr Shit")
    guest = await visitors.watch(server, code, secret)
    await guest.do("sit", name="Mr Shit")
    await owner.button("Mr Shit masked").click()
    await owner.button("Allow this name").click()
    await expect(owner.button("Mr Shit")).to_be_visible()
    await follow(owner, "Wall view")
    await wire.do("start")
    await expect(owner.page.locator(".wall-match")).to_contain_text("Mr Shit")


@pytest.mark.slow
async def test_a_party_for_everyone_is_one_party_however_often_it_is_started(
    server, visitors, person
):
    club, owner, screens = await Club(visitors, server).set(), await person(), set()
    await owner.remember(secret=club.owner)
    for _ in range(2):
        await owner.page.goto(f"{server.url}/l/{club.name}/host")
        await owner.button("Start a party for everyone").click()
        await owner.page.wait_for_url("**/screen")
        screens.add(owner.page.url)
    assert len(screens) == 1
    await owner.page.goto(f"{server.url}/l/{club.name}")
    await expect(owner.listed("Now", "Go to the party")).to_be_visible()
    assert len((await club.do("GET"))["parties"]) == 1


@pytest.mark.slow
async def test_someone_who_closes_a_partys_page_is_no_longer_counted_as_here(
    server, visitors, parties, person
):
    club = await Club(visitors, server).set(names="made_up")
    code = await parties.create(server, lobby=club.name)
    owner, pupil = await person(), await person()
    await owner.remember(secret=club.owner)
    await owner.page.goto(f"{server.url}/l/{club.name}/host")
    await pupil.page.goto(f"{server.url}/p/{code}")
    name = await pupil.page.locator(".party-waiting .party-name bdi").inner_text()
    await expect(owner.page.get_by_text("1 person is here")).to_be_visible()
    await pupil.page.close()
    await expect(owner.page.get_by_text("Nobody is here yet")).to_be_visible()
    await expect(owner.page.get_by_text("are offline or share a device")).to_be_visible()
    await expect(owner.button(name)).to_be_visible()


async def test_the_league_and_the_wall_say_that_twelve_share_first_place_or_a_bot_won(
    server, visitors, person
):
    club, ada = await Club(visitors, server).set(public=True), await person()
    level = [{"player": f"p{n}", "name": f"Kid {n}", "points": 1, "total": 0} for n in range(5)]
    game = {"season": 1, "ended_at": 1, "kept_until": 0, "bots_won": [], "winners": 0}
    party = {"code": "BBBBBBBB", "kind": "party", "title": "Tie", "size": 12, "winners": 12}
    match = {"code": "CCCCCCCC", "kind": "table", "title": "Duel", "size": 2, "bots_won": ["easy"]}
    results = [
        game | party | {"players": [row | {"won": True} for row in level]},
        game | match | {"players": [row | {"won": False} for row in level[:2]]},
    ]
    league = {"season": 1, "players": [], "seasons": [1], "results": results, "pads": []}
    await ada.page.route("**/standings*", lambda route: route.fulfill(json=league))
    for view, panel in (("league", "Recent results"), ("wall", "Latest results")):
        await ada.page.goto(f"{server.url}/l/{club.name}/{view}")
        shown = ada.page.get_by_role("region", name=panel)
        await expect(shown).to_contain_text("12 share first place")
        await expect(shown.locator("li", has_text="Pip").get_by_role("img").first).to_be_visible()


@pytest.mark.slow
async def test_a_page_fetches_a_long_league_once_for_many_changes(server, visitors, person):
    club, fetches = await Club(visitors, server).set(public=True), []
    ada = await person(network_fails=True)  # Her stopped clock's date has no daily box.
    rows = [
        {"player": f"p{n}", "name": f"Kid {n}", "points": 1, "played": 1, "wins": 0, "place": 1}
        for n in range(200)
    ]

    async def answer(route):
        fetches.append(route)
        season = len(fetches)
        await route.fulfill(json={"season": season, "players": rows, "seasons": [], "results": []})

    await ada.page.route("**/standings*", answer)
    await ada.page.add_init_script("Math.random = () => 0.999")  # It waits the full 11 seconds.
    await ada.page.goto(f"{server.url}/l/{club.name}")
    await expect(ada.page.get_by_role("region", name="Season 1")).to_be_visible()
    await stop_time(ada)
    for change in range(10):
        await club.set(title=f"Change {change}")
        await expect(ada.page.get_by_role("heading", level=1)).to_have_text(f"Change {change}")
        await ada.page.clock.run_for(1000)
    assert len(fetches) == 1
    await ada.page.clock.run_for(2000)
    await expect(ada.page.get_by_role("region", name="Season 2")).to_be_visible()
