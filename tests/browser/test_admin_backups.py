"""What an admin sees of the daily backups."""

import asyncio

from playwright.async_api import expect

from tests.rig.admins import admin_link
from tests.rig.processes import DEFAULT_BACKUPS


async def test_a_failed_backup_is_the_first_thing_that_an_admin_sees(tmp_path, serve, person):
    (tmp_path / "backups").touch()
    server = serve(environment=DEFAULT_BACKUPS)
    ada = await person(size=(390, 800), network_fails=True)  # The first request gets a 403.
    await ada.page.goto(await asyncio.to_thread(admin_link, server))
    trouble = ada.page.get_by_text("Today’s backup failed")
    await expect(trouble).to_be_in_viewport()
    await expect(trouble).to_contain_text(f"{tmp_path}/backups: File exists")
    await expect(ada.page.get_by_role("region", name="Backups")).to_contain_text("0 of 7")
    assert not await ada.flaws()
