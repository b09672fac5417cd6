"""Many callers asking for pages."""

import asyncio

import httpx
import pytest

from shutbox import create_app
from shutbox.settings import Settings
from shutbox.site.pages import MAX_TITLE_READS
from shutbox_protocol import new_secret


@pytest.fixture
async def app(tmp_path, monkeypatch):
    # The callers share its event loop, and on a busy machine they hold that up for seconds.
    monkeypatch.setattr("shutbox.store.sqlite.database.TIMEOUT_SECONDS", 60)
    app = create_app(Settings(store=f"sqlite:///{tmp_path}/tables.db", backups=False))
    async with app.lifespan():
        yield app


@pytest.fixture
def reads(app, monkeypatch):
    """The codes that were read from the store."""
    codes, read = [], app.engine.read
    monkeypatch.setattr(
        app.engine, "read", lambda kind, code: codes.append(code) or read(kind, code)
    )
    return codes


def caller(app, address="192.0.2.1"):
    """Calls the app in this process, with no network, as if from that address."""
    transport = httpx.ASGITransport(app, client=(address, 1))
    return httpx.AsyncClient(transport=transport, base_url="http://box.test")


async def create(http):
    headers = {"Authorization": f"Bearer {new_secret()}"}
    return (await http.post("/api/tables", headers=headers, json={"title": "Owls"})).json()["code"]


async def test_500_people_who_open_one_link_share_a_read_of_its_title(app, reads):
    http = caller(app)
    code = await create(http)
    pages = await asyncio.gather(*(http.get(f"/t/{code}") for _ in range(500)))
    assert all("<title>Owls" in page.text for page in pages)
    assert len(reads) == 1


async def test_a_crowd_for_many_tables_gets_its_pages_without_a_queue_at_the_store(app, reads):
    http = caller(app)
    codes = [await create(http) for _ in range(3 * MAX_TITLE_READS)]
    # One address's requests are begun a few at a time, so each comes from its own.
    crowd = {code: caller(app, f"198.51.100.{number}") for number, code in enumerate(codes)}
    pages = await asyncio.gather(*(each.get(f"/t/{code}") for code, each in crowd.items()))
    assert {page.status_code for page in pages} == {200}
    assert len(reads) == MAX_TITLE_READS
