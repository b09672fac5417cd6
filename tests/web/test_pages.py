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


async def test_a_shared_link_has_the_tables_title_as_text(server, visitors):
    code = await visitors.create(server, title='</title>"{{site}}\\1<b>')
    page = (await visitors.get(server, f"/t/{code}")).text
    assert "<title>&lt;/title&gt;&quot;{{site}}\\1&lt;b&gt; · Shut the Box</title>" in page


async def test_an_invite_has_a_qr_code(server, visitors):
    picture = await visitors.get(server, "/api/qr", link="https://box.test/games/l/caf%C3%A9")
    assert picture.headers["content-type"] == "image/svg+xml" and "<path" in picture.text
