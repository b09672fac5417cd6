"""A pretend language, added to a copy of the checkout as docs/translating.md says."""

import json
import re
import shutil
import subprocess
from string import ascii_letters

import pytest
from playwright.async_api import expect

from tests.browser.crowd import Crowd
from tests.browser.test_hosted_lobbies import saved_sheet
from tests.rig.checkouts import ROOT, executable_in

MANUAL = (ROOT / "docs/translating.md").read_text()
COPY, BUILD = re.findall(r"```sh\n(.*?)```", MANUAL, re.DOTALL)
# The manual's example, in which 2 is "few".
LANGUAGE = "uk"
FEW = "¾"
CYRILLIC = str.maketrans(
    ascii_letters, "".join(chr(first + n) for first in (0x430, 0x410) for n in range(26))
)

# Every text and label, but for shell commands and the names of the other languages.
ALL_TEXT = """() => {
    const exempt = "script, noscript, code, .language-picker option";
    return [...document.querySelectorAll(`title, body :not(${exempt})`)].flatMap((element) => [
        ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
        ...["aria-label", "placeholder", "title", "alt"].map((name) => element.getAttribute(name)),
    ]).join(" ");
}"""


def pretend(text):
    """The same text in Cyrillic letters, with its placeholders as they were."""
    return re.sub(r"(\{\{\w+\}\})|\w", lambda found: found[1] or found[0].translate(CYRILLIC), text)


def translate(file):
    english = json.loads(file.read_text())
    words = {key: "f" if key.startswith("gender.") else pretend(t) for key, t in english.items()}
    for key in english:
        if key.endswith("_other"):
            words[key.replace("_other", "_few")] = words[key] + FEW
    file.write_text(json.dumps(words))


def run(step, checkout):
    return subprocess.run(step, shell=True, cwd=checkout, capture_output=True, text=True)


@pytest.fixture
def checkout(tmp_path):
    """A copy of the source that has been through the manual's first step."""
    folder = tmp_path / "checkout"
    unwanted = shutil.ignore_patterns("node_modules", "static", LANGUAGE)
    for part in ("client_js", "server", "protocol"):
        shutil.copytree(ROOT / part, folder / part, ignore=unwanted)
    (folder / "client_js/node_modules").symlink_to(ROOT / "client_js/node_modules")
    run(COPY, folder).check_returncode()
    return folder


async def sees_no_english(someone, text):
    await expect(someone.page.get_by_text(text).first).to_be_visible()
    shown = (await someone.page.evaluate(ALL_TEXT)).replace("http://", "")
    assert re.findall(r"\w*[a-z]{2}\w*", shown) == []


@pytest.mark.slow
async def test_a_lobby_and_a_party_are_hosted_in_a_new_language(checkout, serve, visitors, person):
    locale = checkout / "client_js/locales" / LANGUAGE
    (locale / "me.json").unlink()
    for file in locale.iterdir():
        translate(file)
    run(BUILD, checkout).check_returncode()
    server = serve(executable=executable_in(checkout))
    host, player = await person(locale="uk-UA"), await person()

    await host.page.goto(server.url)
    await host.choose(pretend("Host"), pretend("Start a lobby"))
    await host.page.get_by_label(pretend("Name a lobby")).fill(pretend("Owls"))
    await host.button(pretend("Open the lobby")).click()
    await sees_no_english(host, pretend("Who is in the class?"))
    await host.page.get_by_role("link", name=pretend("Lobby"), exact=True).click()
    link = await host.page.get_by_label(pretend("Invite link")).input_value()
    await sees_no_english(host, pretend("Quick play"))
    preview = await visitors.http.get(link)
    assert f'og:description" content="{pretend("Join a table in this lobby")}' in preview.text

    await player.page.goto(link)
    await player.page.get_by_label("Language").select_option(label=pretend("English"))
    await sees_no_english(player, pretend("Quick play"))
    await host.page.get_by_role("link", name=pretend("Host’s desk")).first.click()
    await sees_no_english(host, pretend("1 person is here"))

    await host.button(pretend("Start a party for everyone")).click()
    await host.page.wait_for_url("**/p/*/screen")
    await sees_no_english(player, pretend("You’re in!"))
    code = host.page.url.split("/")[-2]
    await Crowd(visitors, server, code).join("")
    await sees_no_english(host, pretend("2 players") + FEW)
    await host.button(pretend("Start the party")).click()
    await sees_no_english(player, pretend("Close tiles"))
    await sees_no_english(host, pretend("Round 1 of 5"))

    await host.page.goto(f"{server.url}/p/{code}/report")
    await sees_no_english(host, pretend("Download for Excel"))
    headings, row, _ = (await saved_sheet(host, pretend("Download for Excel"))).values
    colour, animal = row[headings.index(pretend("Name"))].split()
    assert {colour, animal} <= set(json.loads((locale / "names.json").read_text()).values())

    await host.page.goto(f"{server.url}/me")
    await expect(host.page.get_by_role("heading", name="My page")).to_be_visible()


@pytest.mark.parametrize(
    ("file", "key", "text"),
    [("table", "turn.named", "Your turn, {{nom}}"), ("names", "gender.🦊", "female")],
)
def test_the_build_names_a_translators_slip(checkout, file, key, text):
    (checkout / f"client_js/locales/{LANGUAGE}/{file}.json").write_text(json.dumps({key: text}))
    built = run(BUILD, checkout)
    assert built.returncode and f'In locales/{LANGUAGE}, "{key}"' in built.stderr
