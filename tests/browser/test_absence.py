import re
from datetime import UTC, datetime

from playwright.async_api import expect

BACK = "I\u2019m back"


async def start_match(url, ada, ben, choices=None):
    code = await ada.create_table(url, choices=choices)
    await ada.sit("Ada")
    await ben.join(url, code, "Ben")
    await ada.button("Start the match").click()
    await expect(ben.headline).to_contain_text("Ada is playing")


async def test_the_clock_counts_down_on_a_device_whose_date_is_wrong(serve, person):
    ada = await person()
    await ada.page.clock.set_system_time(datetime(2001, 1, 1, tzinfo=UTC))
    await ada.create_table(serve().url, choices={"Seats": "1", "Turn clock": "60 seconds a move"})
    await expect(ada.page.get_by_role("timer")).to_have_text(re.compile(r"^5[0-8]$"))


async def test_a_player_whose_time_runs_out_is_told_and_can_come_back(serve, person):
    server, ada = serve(), await person()
    await ada.page.route(
        "**/api/tables", lambda route: route.continue_(post_data={"seats": 1, "turn_seconds": 3})
    )
    await ada.page.goto(server.url)
    await ada.button("Play alone").click()
    await expect(ada.prompt).to_contain_text("Time ran out")
    await ada.button(BACK).click()
    await expect(ada.headline).to_have_text("Your turn")


async def test_a_match_rests_when_its_last_person_leaves_and_wakes_on_their_return(serve, person):
    ada = await person()
    await ada.create_table(serve().url, choices={"Seats": "1", "Turn clock": "60 seconds a move"})
    await ada.button("Leave my seat").click()
    await expect(ada.prompt).to_contain_text("The match rests")
    await expect(ada.page.get_by_role("timer")).to_have_count(0)
    await ada.button(BACK).click()
    await expect(ada.headline).to_have_text("Your turn")
    await expect(ada.page.get_by_role("timer")).to_be_visible()


async def test_the_host_finishes_the_match_with_a_stand_in_for_someone_offline(serve, person):
    ada, ben = await person(), await person()
    await start_match(serve("--bot-pause", "0").url, ada, ben, {"Length": "1 round"})
    await expect(ada.seat(2)).to_contain_text("online")
    await expect(ada.button("Let a stand-in play")).to_have_count(0)

    await ben.page.close()
    await expect(ada.seat(2)).to_contain_text("offline")
    await ada.button("Let a stand-in play").click()
    await expect(ada.seat(2)).to_contain_text("away")
    await ada.play_to_the_end()
    assert all(score.isdigit() for score in (await ada.sheet())["1"])
