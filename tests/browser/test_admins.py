"""What admins do on their pages. tours/looking_after.py has how each tab looks."""

import asyncio

from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.person import Control
from tests.rig.admins import Admin, admin_link, admin_of
from tests.rig.classroom import Classroom
from tests.rig.club import Club
from tests.rig.people import kept
from tests.rig.processes import DEFAULT_BACKUPS

PHONE = (390, 800)


async def follow(someone, name):
    await Control(someone.page.get_by_role("link", name=name, exact=True)).click()


async def steps_aside_for_a_child(adult, room, home):
    (ann,) = await room.enrol("Ann")
    await adult.page.goto(f"{home}/me#key={ann['key']}")
    await expect(adult.page.locator(".playing-as.large b")).to_have_text(ann["name"])
    await adult.page.goto(f"{home}/me#sign-in")
    await expect(adult.page.get_by_role("button", name="Go on as")).to_be_visible()


async def test_an_admin_deals_with_a_pest_until_they_are_an_admin_no_more(
    serve, visitors, person, tmp_path
):
    (tmp_path / "backups").touch()
    server = serve(environment=DEFAULT_BACKUPS)
    admin, pest = await admin_of(visitors, server), await kept(visitors, server, "<b>Pest</b>")
    club = Club(visitors, server, "den")
    club.owner = pest.secret
    await club.set(title="The den")
    await visitors.create(server, title="Den final")
    table, *_ = await visitors.match(
        server, server, server, title="Rude", lobby="main", turn_seconds=600
    )
    await visitors.post(server, "/api/reports", json={"code": table})
    phone, owner = await person(size=PHONE, network_fails=True), await person()
    await phone.remember(secret=admin.secret, name="Boss")
    await owner.remember(secret=pest.secret, name="Pest")
    page, asked = phone.page, []
    page.on("request", lambda request: asked.append(request.url))

    await page.goto(f"{server.url}/admin")
    trouble = page.get_by_text("Today’s backup failed")
    await expect(trouble).to_be_in_viewport()
    await expect(trouble).to_contain_text(f"{tmp_path}/backups: File exists")

    await follow(phone, "1 report is waiting")
    await phone.button("Actions").click()
    await expect(page.get_by_text("someone else may have typed the title")).to_be_visible()
    await expect(phone.button("Erase this person")).to_have_count(0)
    await page.get_by_role("combobox", name="Person").select_option(index=2)
    await phone.button("Erase this person").click()
    await expect(page.get_by_text("Their recent games stay")).not_to_contain_text("someone new")

    await follow(phone, "Find")
    code = await club.code()
    await page.get_by_role("searchbox").fill(f"{server.url}/l/den#code={code}")
    await page.keyboard.press("Enter")
    await phone.button("Search names and games too").click()
    found = page.get_by_role("region", name="Results")
    await expect(found).to_contain_text("Den final")
    assert not any(code in url for url in asked)

    den = found.get_by_role("listitem").filter(has_text="Lobby \u2068den")
    await Control(den.get_by_role("button", name="Actions")).click()
    await phone.button("Block").click()
    await expect(den.locator("mark")).to_have_text("Blocked")
    await phone.button("Erase this person").click()
    await expect(den).to_contain_text("can then come back as someone new")
    await phone.button("Erase this person").click()
    await expect(page.get_by_role("alert")).to_contain_text("only they host: \u2068den")
    await expect(phone.button("Erase this person")).to_be_focused()
    await phone.button("Remove the lobby").click()
    await phone.button("Remove the lobby").click()
    await expect(den).to_contain_text("Removed. An admin can bring it back until")

    await owner.page.goto(f"{server.url}/l/den")
    await expect(owner.page.get_by_text("An admin removed this lobby")).to_be_visible()
    await expect(owner.button("Undo, and bring it back")).to_have_count(0)

    await follow(phone, "Blocks and words")
    await expect(page.get_by_role("region", name="Removed lobbies")).to_be_visible()
    await phone.button("Actions").click()
    await phone.button("Bring it back").click()
    await expect(page.get_by_role("region", name="Removed lobbies")).to_have_count(0)
    await expect(owner.page.get_by_role("heading", name="The den")).to_be_visible()
    blocks = page.get_by_role("region", name="Blocks")
    await expect(blocks.get_by_role("listitem")).to_contain_text("<b>Pest</b>")
    await Control(blocks.get_by_role("listitem").get_by_role("button")).click()
    await expect(blocks).to_contain_text("Nobody is blocked.")
    await expect(blocks).to_be_focused()

    (boss,) = (await admin.do("GET", "/staff"))["admins"]
    key = (await admin.do("POST", "/admins/invitations"))["key"]
    await visitors.post(server, "/api/admins", pest.secret, json={"key": key})
    await admin.do("DELETE", f"/admins/{boss['player']}", by=pest.secret)
    # The reports' own timer may find out first, and take the tabs away.
    await page.evaluate("document.querySelector('a[href$=record]')?.click()")
    await expect(page.get_by_role("alert")).to_have_text("You are no longer an admin.")
    await steps_aside_for_a_child(owner, Classroom(visitors, server), server.url)


async def test_an_admin_invites_a_teacher_whose_rights_no_child_is_left_with(
    serve, visitors, person
):
    server = serve("--hosts", "invited", "--contact", "it@school.example")
    home = at_home(server)
    admin, teacher = await person(network_fails=True), await person(size=PHONE, network_fails=True)
    await teacher.page.goto(f"{home}/?host")
    await expect(teacher.page.get_by_role("dialog")).to_contain_text("it@school.example")
    await expect(teacher.button("Play with friends")).to_be_visible()
    await expect(teacher.button("Host a party")).to_have_count(0)

    await admin.page.goto(f"{home}/admin#spent")
    await expect(admin.page.get_by_text("That link has been used")).to_be_visible()
    link = await asyncio.to_thread(admin_link, server)
    await admin.page.goto(link.replace(server.url, home))
    await expect(admin.page.get_by_role("navigation")).to_be_visible()
    assert "#" not in admin.page.url
    await admin.page.goto(f"{home}/me")
    await follow(admin, "Admin")
    await follow(admin, "Hosts")
    await admin.button("Invite a host").click()
    link = await admin.page.get_by_role("dialog").get_by_role("textbox").input_value()

    await admin.page.goto(link)
    await expect(admin.page.get_by_text("opening it has left it unused")).to_be_visible()

    await teacher.page.goto(link)
    await teacher.page.get_by_role("textbox").fill("Ms <b>Okafor")
    await teacher.button("OK").click()
    await expect(teacher.page.get_by_role("textbox")).to_have_count(0)
    assert "#" not in teacher.page.url
    assert await teacher.flaws() == []
    await teacher.button("Host a party").click()
    await Control(teacher.page.locator("button[type=submit]")).click()
    await teacher.page.wait_for_url("**/screen")
    await admin.page.goto(f"{home}/admin/hosts")
    await expect(admin.page.get_by_role("region", name="Hosts")).to_contain_text("Ms <b>Okafor")

    room = Classroom(visitors, server)
    room.owner = await admin.secret()
    await steps_aside_for_a_child(teacher, room, home)

    staff = Admin(visitors, server, room.owner)
    for path, link in (("/hosts", "admin/welcome#"), ("/lobbies/den", "l/den/host#key=")):
        key = (await staff.do("POST", f"{path}/invitations"))["key"]
        await teacher.page.goto(f"{home}/{link}{key}")
        await expect(teacher.page.get_by_text("A pupil is signed in here")).to_be_visible()
    await teacher.button("Not you?").click()
    await teacher.button("Someone new").click()
    about = teacher.page.get_by_role("region", name="About you")
    await expect(about).to_be_visible()
    await admin.page.goto(f"{home}/admin/find")
    owners = admin.page.get_by_role("listitem").filter(has_text="\u2068den").locator(".item-names")
    await expect(owners).to_contain_text("No name")
    await about.get_by_role("textbox").fill("Mr Bell")
    await Control(about.get_by_role("button", name="OK")).click()
    await expect(about).to_have_count(0)
    await admin.page.reload()
    await expect(owners).to_have_text("Mr Bell")
