import re
from urllib.parse import urljoin

import pytest


@pytest.mark.parametrize("path", ["/", "/t/X", "/t/X/", "/t/X/replay", "/l/a%20b", "/l/a/wall"])
async def test_every_page_finds_its_files_compressed_and_cached_for_long(server, visitors, path):
    page = await visitors.get(server, path)
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert page.headers["referrer-policy"] == "no-referrer"
    links = re.findall(r'"([./]+assets/[^"]+\.(?:js|css))"', page.text)
    assert len(links) >= 2
    for link in links:
        asset = await visitors.http.get(urljoin(server.url + path, link))
        assert asset.headers["content-encoding"] == "gzip"
        assert "immutable" in asset.headers["cache-control"]


@pytest.mark.parametrize("path", ["/daily", "/Daily!", "/daily/2026-12-24"])
async def test_a_link_to_the_daily_box_has_a_preview_of_its_own(server, visitors, path):
    page = await visitors.get(server, path)
    assert page.status_code == 200
    assert "The daily box: three boxes" in page.text


async def test_a_shared_link_has_the_tables_title_as_text(server, visitors):
    code = await visitors.create(server, title='</title>"{{site}}\\1<b>')
    page = (await visitors.get(server, f"/t/{code}")).text
    assert "<title>&lt;/title&gt;&quot;{{site}}\\1&lt;b&gt; · Shut the Box</title>" in page


async def browse(visitors, server, path, language="en"):
    headers = {"Accept": "text/html,*/*;q=0.8", "Accept-Language": language}
    return await visitors.http.get(server.url + path, headers=headers)


async def test_a_link_has_its_preview_whatever_a_sentence_did_to_it(server, visitors):
    code = await visitors.create(server, title="Owls")
    tables = [f"/t/{code}{end}" for end in (".", ")", ",", "!", "/replay/", "/).")]
    lobbies = ["/l/room-4b.", "/L/room-4b", "/l/room-4b/wall/", "/l/Room 4B)"]
    for title, paths in (("Owls", tables), ("room-4b", lobbies), ("4-(b)", ["/l/4-(b))"])):
        for path in paths:
            page = await visitors.get(server, path)
            assert page.status_code == 200 and f"<title>{title} · " in page.text, path


@pytest.mark.parametrize("path", ["/t/", "/spiel", "/index.html", "/a/b/c/", "/a%2Fb/c", "/apis"])
async def test_a_wrong_address_gets_a_page_that_finds_its_files(server, visitors, path):
    page = await browse(visitors, server, path, "de")
    assert page.status_code == 404 and "gibt es keine Seite" in page.text
    script = re.search(r'"([./]+assets/[^"]+\.js)"', page.text)[1]
    assert urljoin(f"http://box.test/games{path}", script).startswith(
        "http://box.test/games/assets"
    )


@pytest.mark.parametrize(
    ("path", "status"),
    [("/api", 404), ("/api/x", 404), ("/ws/x", 404), ("/assets/a/b", 404), ("/api/tables", 405)],
)
async def test_addresses_for_programs_answer_even_a_browser_in_json(server, visitors, path, status):
    answer = await browse(visitors, server, path)
    assert (answer.status_code, answer.headers["content-type"]) == (status, "application/json")


@pytest.mark.parametrize(
    ("query", "accepted", "title"),
    [
        ("", "de-AT,de;q=0.9,en;q=0.8", "Schnellstart"),
        ("", "pt-BR, en;q=0.2, NL;q=0.7", "Snel spelen"),
        ("", "de;q=0, fr;q=x, *", "Quick play"),
        ("?lang=es", "en", "Partida rápida"),
        ("?lang=fr).", "", "Partie express"),
        ("?lang=%22%3E", "de", "Schnellstart"),
    ],
)
async def test_a_preview_is_in_the_links_language_or_else_the_readers(
    server, visitors, query, accepted, title
):
    code = (await visitors.post(server, "/api/lobbies/previews/quick")).json()["code"]
    page = await browse(visitors, server, f"/t/{code}{query}", accepted)
    assert f'og:title" content="{title} · Shut the Box"' in page.text
    assert ("Take a seat" in page.text) == (title == "Quick play")
    assert "Accept-Language" in page.headers["vary"]


async def test_an_endless_address_does_not_buy_an_endless_page(server, visitors):
    for folders, refusal in ((1000, (404, "not_found")), (5000, (414, "bad_message"))):
        answer = await browse(visitors, server, "/a" * folders)
        assert (answer.status_code, answer.json()["code"]) == refusal
