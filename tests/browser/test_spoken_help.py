"""Spoken help, and the wrong tries that a teacher is told of.

Chromium here has no voices, so the page is given a speech API that writes down what it is to say.
"""

from playwright.async_api import expect

from tests.browser.chromium import at_home
from tests.browser.party_player import join, name_shown, sign
from tests.browser.staged import Stage, table, turn
from tests.browser.test_pairs import sit_down
from tests.rig.classroom import Classroom

RECORDER = """{
    const speech = {
        voices: [],
        said: [],
        speaking: false,
        getVoices: () => speech.voices,
        cancel: () => (speech.speaking = false),
        speak(utterance) {
            speech.said.push((speech.speaking ? "QUEUED " : "") + utterance.text);
            speech.speaking = true;
            utterance.onstart();
        },
    };
    Object.defineProperty(window, "speechSynthesis", { value: speech });
    window.SpeechSynthesisUtterance = class {
        constructor(text) {
            this.text = text;
        }
    };
}"""


async def install_voice(player, lang, *, is_local=True):
    voice = {"name": lang, "voiceURI": f"{lang} {is_local}", "lang": lang, "default": False}
    await player.page.evaluate(
        "(voice) => { speechSynthesis.voices.push(voice); speechSynthesis.onvoiceschanged(); }",
        voice | {"localService": is_local},
    )


async def heard(player):
    """The next thing that the page says."""
    return await (
        await player.page.wait_for_function("() => speechSynthesis.said.shift()")
    ).json_value()


async def test_a_class_hears_its_help_once_there_is_a_voice_for_the_language(
    server, visitors, person
):
    room = Classroom(visitors, server)
    ann, bob = [await room.scan(card) for card in await room.enrol("Ann", "Bob")]
    child = await person(size=(390, 844))
    await child.page.add_init_script(RECORDER)
    await child.remember(secret=ann.secret)
    code, _, _ = await room.party(ann, bob)
    await child.page.goto(f"{at_home(server)}/p/{code}")
    await expect(sign(child)).to_have_text("Your turn")
    await install_voice(child, "de-DE")
    await expect(child.prompt).to_have_attribute("aria-live", "polite")
    await expect(child.button("Spoken help")).to_have_count(0)

    await install_voice(child, "en-GB")
    task = "The dice show {} and {}! Pick tiles that add up to the dice. Then tap the green button."
    task = task.format(*await child.faces())
    assert await heard(child) == task
    await expect(child.prompt).to_have_attribute("aria-live", "off")
    await child.button("1").click()
    await child.main_button.click()
    why = "Not quite: the dice show more than 1! Try again!"
    assert await heard(child) == why
    await child.button("Say it again").click()
    assert await heard(child) == f"{why} {task}"
    assert await child.flaws() == []

    await child.button("Turn sound off").click()
    await child.page.wait_for_function("() => !speechSynthesis.speaking")
    await child.button("Turn sound on").click()
    assert await heard(child) == task
    await child.button("Spoken help").click()
    await child.page.wait_for_function("() => !speechSynthesis.speaking")
    await child.page.reload()
    await expect(name_shown(child)).to_be_visible()
    await install_voice(child, "en-GB")
    await expect(child.button("Spoken help")).to_have_attribute("aria-pressed", "false")
    assert await child.page.evaluate("speechSynthesis.said") == []


async def test_a_table_is_silent_until_asked(server, person):
    ada = await person()
    await ada.page.add_init_script(RECORDER)
    stage = await Stage(table()).show(ada, server.url)
    await install_voice(ada, "en-US")
    await ada.button("Spoken help").click()
    assert await heard(ada) == "Roll the dice."
    stage.update([], turn=turn(step=8, open=[1, 8], dice=[4, 5], moves=[[1, 8]]))
    assert await heard(ada) == "The dice show 4 and 5! Pick tiles that add up to the dice."


async def test_a_pair_hears_whose_go_it_is_but_no_name_goes_to_a_network_voice(
    server, visitors, parties, person
):
    async def recorded(**options):
        tablet = await person(**options)
        await tablet.page.add_init_script(RECORDER)
        return tablet

    _, (ann, _), screen, tablet = await sit_down(server, visitors, parties, recorded)
    await screen.do("start")
    await expect(sign(tablet)).to_contain_text(ann["name"])
    await install_voice(tablet, "en-GB", is_local=False)
    assert (await heard(tablet)).startswith("Look whose go it is. The dice show")
    await install_voice(tablet, "en-GB")
    assert (await heard(tablet)).startswith(f"{ann['name']}, it\u2019s your go. The dice show")


async def test_a_wrong_sum_counts_with_quick_moves_and_through_an_outage(
    serve, visitors, parties, person
):
    server = serve()
    code, host, _ = await parties.gather(server)
    ada = await person(network_fails=True)
    await ada.remember(quick_moves=True)
    await join(ada, server, code, "Ada")
    await host.do("start")
    await expect(sign(ada)).to_have_text("Your turn")
    total = sum(await ada.faces())
    server.kill()
    await expect(ada.reconnecting).to_be_visible()
    too_much = [tile for tile in (9, 8, 7) if tile != total][:2]
    for tile in too_much * 2:
        await ada.button(str(tile)).click()
    await ada.pick_a_move()
    server.start()
    await expect(sign(ada)).to_have_text("Done!")

    as_host = {"Authorization": f"Bearer {visitors.host_secret}"}
    report = await visitors.http.get(f"{server.url}/api/parties/{code}/report", headers=as_host)
    row = next(row for row in report.json()["players"] if row["name"] == "Ada")
    assert (row["asked"], row["right_first"], row["wrong_tries"]) == (1, 0, 1)
