"""Who gets into a private lobby, and what the rest are told."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from shutbox_protocol import new_secret
from tests.browser.test_hosted_lobbies import confirm, flip, follow, more, open_lobby
from tests.lobbies.test_upgrade import BEFORE_PRIVATE_LOBBIES
from tests.rig.checkouts import executable_in, export
from tests.rig.club import Club
from tests.rig.processes import eventually

PHONE = (360, 640)


@pytest.fixture
async def club(server, visitors):
    return await Club(visitors, server).set(title="The Foxes", turn_seconds=0)


def address(club, view=""):
    return f"{club.server.url}/l/{club.name}{view}"


async def at_the_desk(club, person):
    owner = await person()
    await owner.remember(secret=club.owner)
    await owner.page.goto(address(club, "/host"))
    return owner


def heading(someone):
    return expect(someone.page.get_by_role("heading", level=1))


async def type_code(someone, code, field="Lobby code"):
    await someone.page.get_by_label(field).fill(code)
    await someone.button("Join").click()


async def test_a_link_lets_a_pupil_in_for_good_and_no_request_shows_its_code(server, person):
    teacher, pupil, asked = await person(), await person(size=PHONE, locale="de"), []
    for someone in (teacher, pupil):
        someone.page.on("request", lambda request: asked.append(request.url.partition("#")[0]))
        someone.page.on("websocket", lambda socket: asked.append(socket.url))
    await open_lobby(teacher, server.url, "Otter Class")
    await teacher.page.get_by_role("link", name="Lobby", exact=True).click()
    link = await teacher.page.get_by_label("Invite link").input_value()
    plain, code = link.split("#code=")
    await expect(teacher.page).to_have_url(link)
    await expect(teacher.page.locator(".invite-code b")).to_have_text(f"{code[:4]}-{code[4:]}")

    await pupil.page.goto(link)
    await heading(pupil).to_have_text("Otter Class")
    await expect(pupil.page).to_have_url(plain)
    await pupil.page.reload()
    await pupil.button("Schnellstart").click()
    # A made-up name is a colour and an animal.
    await expect(pupil.searching).to_contain_text(re.compile(r"…\s*\w+ \w+"))
    await expect(teacher.page.locator(".facts")).not_to_contain_text("seconds")
    await follow(teacher, "Host’s desk")
    await more(teacher, "Who it is for")
    await expect(teacher.page.get_by_role("switch", name="Made-up names")).to_be_checked()
    assert [url for url in asked if code in url] == []


async def test_a_stranger_sees_nothing_until_they_type_the_code(club, person):
    await club.table(club.owner, title="Secret table")
    ada, code = await person(size=PHONE, network_fails=True), await club.code()
    for view in ("/wall", "/league", "/host"):
        await ada.page.goto(address(club, view))
        await heading(ada).to_have_text("This lobby is private")
    await ada.page.goto(club.server.url)
    await type_code(ada, club.name.upper(), "Got a code?")
    await heading(ada).to_have_text("This lobby is private")
    page = await ada.page.content()
    assert [word for word in ("Foxes", "Secret table", code) if word in page] == []

    await type_code(ada, "BCDF-2345")
    await expect(ada.page.get_by_role("alert")).to_contain_text("doesn’t open this lobby")
    assert await ada.flaws() == []
    await type_code(ada, f"{code[:4]} {code[4:]}".lower())
    await expect(ada.listed("Now", "Join the table")).to_contain_text("Secret table")


@pytest.mark.parametrize("given", ["{code}", "Come to {link}#code={code}!"])
async def test_a_lobbys_code_or_link_opens_it_from_the_front_page(club, person, given):
    ada = await person()
    await ada.page.goto(club.server.url)
    await type_code(ada, given.format(code=await club.code(), link=address(club)), "Got a code?")
    await heading(ada).to_have_text("The Foxes")


async def test_the_desk_admits_one_person_at_a_locked_door_and_unlocking_admits_the_rest(
    club, person
):
    await club.set(locked=True)
    owner, link = await at_the_desk(club, person), f"{address(club)}#code={await club.code()}"
    ada, ben = [await person(size=PHONE, network_fails=True) for _ in range(2)]
    waiting = owner.page.get_by_role("region", name="Waiting at the door").get_by_role("listitem")
    for someone in (ada, ben):
        await someone.page.goto(link)
        await heading(someone).to_have_text("The door is locked")
    await ada.page.get_by_label("Your name").fill("Ada")
    await ada.button("Send").click()
    await expect(waiting).to_have_count(2)
    row = waiting.filter(has_text="Ada")
    await expect(row).to_contain_text(await ada.page.locator(".invite-code b").inner_text())
    assert await ada.flaws() == []

    await row.get_by_role("button", name="Let in").click()
    await heading(ada).to_have_text("The Foxes")
    await expect(waiting).to_have_count(1)
    await heading(ben).to_have_text("The door is locked")
    await flip(owner, "Lock the door", to=False)
    await heading(ben).to_have_text("The Foxes")
    await more(owner)
    await expect(owner.page.get_by_text("2 members")).to_be_visible()
    await expect(ben.page).to_have_url(address(club))


async def test_a_removed_or_banned_member_is_put_out_at_once_and_told_which(club, person):
    owner, ada = await at_the_desk(club, person), await person(network_fails=True)
    code = await club.code()
    await ada.remember(name="Ada")
    await ada.page.goto(f"{address(club)}#code={code}")
    await owner.button("Ada").click()
    # A name can be replaced only where names are typed.
    await flip(owner, "Made-up names", to=True)
    await expect(owner.page.get_by_text("Tap someone to remove them or ban them.")).to_be_visible()
    await expect(owner.button("Remove member")).to_be_visible()
    await expect(owner.button("Replace name")).to_have_count(0)
    await flip(owner, "Made-up names", to=False)
    await expect(owner.button("Replace name")).to_be_visible()
    await confirm(owner, "Remove member")
    await heading(ada).to_have_text("You are no longer in this lobby")
    await ada.page.reload()
    await heading(ada).to_have_text("This lobby is private")

    await type_code(ada, code)
    await owner.button("Ada").click()
    await confirm(owner, "Ban")
    await expect(ada.page.get_by_text("has banned you")).to_be_visible()
    bans = owner.page.get_by_role("region", name="Banned")
    await expect(bans).to_contain_text("Ada")
    await confirm(owner, "Replace name")
    await expect(bans.locator("bdi")).not_to_have_text("Ada")
    await owner.button("Lift the ban").click()
    await heading(ada).to_have_text("This lobby is private")


@pytest.mark.slow
async def test_a_wall_reads_by_its_link_while_locked_and_only_an_owners_follows_a_new_code(
    club, person
):
    member = await club.join()
    await club.set(locked=True, about="Thursday. " * 20)
    # This ends before the wall opens. A match that it had seen would linger, and hide `about`.
    await club.counted((await club.play(club.owner, member))[0])
    owner, hall = await at_the_desk(club, person), await person(network_fails=True)
    await expect(owner.page.get_by_label("Invite link")).to_be_visible()
    link = await owner.page.get_by_role("link", name="Wall view").get_attribute("href")
    await hall.page.goto(link)
    await heading(hall).to_have_text("The Foxes")
    await expect(hall.page.get_by_role("region", name="Standings")).to_be_visible()
    for words in ("The door is locked", "Thursday."):
        await expect(hall.page.get_by_text(words)).to_be_in_viewport(ratio=1)
    own_wall = await owner.page.context.new_page()
    await own_wall.goto(link)
    await expect(own_wall.locator(".wall-code")).to_contain_text(link[-4:])

    await confirm(owner, "Make a new code")
    await expect(hall.page.get_by_role("alert")).to_contain_text("may have made a new one")
    code = await club.code()
    await expect(own_wall).to_have_url(f"{address(club, '/wall')}#code={code}")
    await type_code(hall, code)
    await expect(hall.page.locator(".wall-code b")).to_have_text(f"{code[:4]}-{code[4:]}")
    await club.set(public=True)
    await expect(hall.page.locator(".wall-code")).to_have_count(0)


@pytest.mark.slow
async def test_a_visitor_gives_no_name_and_their_page_follows_the_lobby_as_it_changes(club, person):
    await club.set(public=True)
    owner, ada, sent = await club.attend(club.owner), await person(network_fails=True), []
    ada.page.on(
        "websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame))
    )
    await ada.remember(name="Adalberta")
    await ada.page.goto(address(club))
    await heading(ada).to_have_text("The Foxes")
    await owner.until(lambda: len(owner.last("here")["people"]) == 2)

    await club.set(public=False)
    await heading(ada).to_have_text("This lobby is private")
    await club.set(public=True)
    await heading(ada).to_have_text("The Foxes")
    await club.set(public=False)
    await heading(ada).to_have_text("This lobby is private")
    await club.do("DELETE")
    await expect(ada.page.get_by_text("This lobby was given up")).to_be_visible()
    await club.do("DELETE", "/hold")
    await club.set(title="The Owls")
    await heading(ada).to_have_text("This lobby is private")
    assert sent and not any(b"Adalberta" in frame for frame in sent)


async def test_a_games_code_is_enough_to_play_it_and_its_seat_makes_a_member(club, person):
    await club.set(names="made_up")
    code, _ = await club.table(club.owner)
    ada = await person(size=PHONE)
    await ada.page.goto(f"{club.server.url}/t/{code}")
    await expect(ada.button("Take a seat")).to_be_visible()
    await expect(ada.page.get_by_label("Your name")).to_have_count(0)
    await expect(ada.page.get_by_role("link", name="Back to")).to_have_count(0)
    await ada.button("Take a seat").click()
    await follow(ada, "Back to The Foxes")
    await heading(ada).to_have_text("The Foxes")


@pytest.mark.slow
async def test_a_hosts_link_stops_working_once_it_is_off_the_screen(club, person):
    owner, finder = await at_the_desk(club, person), await person(network_fails=True)
    await more(owner, "Add a host")
    for hide in (owner.button("Hide the link"), owner.page.get_by_role("link", name="League")):
        await owner.button("Show the link").click()
        link = await owner.page.get_by_label("Works once").input_value()
        async with owner.page.expect_response("**/invitations"):
            await hide.click()
        await finder.page.goto("about:blank")
        await finder.page.goto(link)
        await expect(finder.page.get_by_text("That link has been used")).to_be_visible()
    assert len((await club.do("GET"))["owners"]) == 1

    await owner.page.go_back()
    await more(owner, "Add a host")
    await owner.button("Show the link").click()
    key = (await owner.page.get_by_label("Works once").input_value()).partition("#key=")[2]
    revision = (await club.do("GET"))["revision"]
    await owner.page.close()

    async def has_changed():
        return (await club.do("GET"))["revision"] != revision

    await eventually(has_changed)
    assert (await club.ask("POST", "/owners", {"key": key}, by=new_secret())).status_code == 403


@pytest.mark.slow
async def test_the_owner_of_a_lobby_that_a_release_stored_is_shown_its_new_link(
    tmp_path, serve, visitors, person
):
    store = f"sqlite:///{tmp_path}/old.db"
    release = executable_in(export(BEFORE_PRIVATE_LOBBIES, tmp_path / "release"))
    club = await Club(visitors, serve(store=store, executable=release)).set(title="The Foxes")
    assert await asyncio.to_thread(club.server.stop) == 0
    club.server = serve(store=store)
    owner, newcomer = await person(size=PHONE), await person()
    await owner.remember(secret=club.owner)
    await owner.page.goto(address(club))
    notice = owner.page.get_by_role("region", name="Your lobby has a new link")
    await expect(notice).to_contain_text("Lobbies are now private")
    assert await owner.flaws() == []
    await newcomer.page.goto(await notice.get_by_label("The new link").input_value())
    await heading(newcomer).to_have_text("The Foxes")
    await expect(notice).to_have_count(0)
