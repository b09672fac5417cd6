from playwright.async_api import expect

from shutbox_protocol import new_secret
from tests.browser.chromium import at_home
from tests.rig.challenges import new_challenge

SHORT = {"rounds": 1, "start": "low"}


async def challenged(server, visitors, ada, look):
    challenge = await new_challenge(visitors, server, rules=SHORT)
    await challenge.play(new_secret(), name="Ben")
    await ada.page.goto(f"{at_home(server)}/c/{challenge.code}")
    await expect(ada.page.get_by_label("Your name")).not_to_have_value("")
    offered = await ada.page.get_by_label("Your name").input_value()
    await look("challenged")
    await ada.main_button.click()
    await expect(ada.page.get_by_role("region", name="The race")).to_contain_text("Ben")
    await look("challenge-race")

    await challenge.play(await ada.secret())
    await expect(ada.page.get_by_role("region", name="Standings")).to_contain_text(offered)
    await expect(ada.button("Share")).to_be_in_viewport(ratio=1)
    await look("challenge-outcome")
    await ada.button("Review").click()
    await expect(ada.page.locator(".dice-check .finding")).to_be_visible()
    await look("challenge-review")
