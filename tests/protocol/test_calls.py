"""Quick play, lobbies and the daily box, as a bot reaches them."""

from contextlib import aclosing
from datetime import date, timedelta

import pytest
from msgspec.structs import fields

from shutbox_protocol import (
    Client,
    Refusal,
    Rules,
    create_party,
    create_table,
    fetch_daily_totals,
    fetch_directory,
    fetch_lobby,
    fetch_standings,
    new_secret,
    quick_play,
    set_up_lobby,
    start_daily,
    watch_lobby,
)
from shutbox_protocol.calls import ChallengeOptions, LobbyOptions, PartyOptions, TableOptions
from shutbox_protocol.challenges import NewChallenge
from shutbox_protocol.links import new_code
from shutbox_protocol.lobbies import LobbyChoices
from shutbox_protocol.options import NewTable
from shutbox_protocol.parties.commands import NewParty
from tests.protocol.test_client import play
from tests.rig.processes import eventually, free_port
from tests.rig.proxy import Proxy
from tests.rig.tabletop import refused


@pytest.mark.parametrize(
    ("options", "body"),
    [
        (TableOptions, NewTable),
        (PartyOptions, NewParty),
        (ChallengeOptions, NewChallenge),
        (LobbyOptions, LobbyChoices),
    ],
)
def test_the_options_that_a_type_checker_allows_are_the_servers(options, body):
    assert options.__optional_keys__ == {field.name for field in fields(body)}


async def test_quick_play_leads_to_a_seat_in_a_match_on_the_front_page(serve):
    server, secret = serve("--bot-pause", "0"), new_secret()
    link = await quick_play(f"127.0.0.1:{server.port}/", secret)
    assert await quick_play(server.url, secret, lobby="main") == link
    async with Client(link, secret) as ada:
        await ada.sit("Ada")
        await ada.send("add_bot", level="easy", start=True)
        assert (ada.table.phase, ada.table.lobby, ada.seat) == ("playing", "main", 0)

    owner = new_secret()
    await set_up_lobby(f"{server.url}/l/Café 4B", owner, about="Robots welcome", public=True)
    (row,) = await eventually(lambda: fetch_directory(link))
    assert (row.name, row.about) == ("café-4b", "Robots welcome")
    assert (await fetch_lobby(server.url, lobby=row.name)).settings.public


async def test_a_private_lobby_is_read_by_its_members_and_with_its_link(server):
    page, owner = f"{server.url}/l/club-{new_code()}", new_secret()
    club = await set_up_lobby(page, owner, rules=Rules(tiles=12))
    assert club.settings.rules == Rules(tiles=12)
    invite = f"Join us ({page}#code={club.code}), tonight!"
    table, party = await create_table(invite, new_secret()), await create_party(page, owner)
    for reader in [(invite,), (page, owner)]:

        async def lists_both(reader=reader):
            listed = await fetch_lobby(*reader)
            codes = [row.code for row in (*listed.tables, *listed.parties)]
            return codes == [table[-8:], party[-8:]]

        await eventually(lists_both)
        assert (await fetch_standings(*reader, season=1)).players == []

    stranger = new_secret()
    for call in (fetch_lobby, fetch_standings, quick_play, lambda *it: anext(watch_lobby(*it))):
        with pytest.raises(Refusal) as caught:
            await call(page, stranger)
        assert caught.value.reason == "private"
    with refused("not_allowed"):
        await set_up_lobby(invite, stranger, public=True)
    with refused("bad_message", '"titel"'):
        await set_up_lobby(page, owner, titel="Club")


async def test_a_lobby_is_followed_through_a_lost_connection(server):
    name, owner = f"club-{new_code()}", new_secret()
    await set_up_lobby(server.url, owner, lobby=name, title="Before")
    async with (
        Proxy(server.port) as proxy,
        aclosing(watch_lobby(f"127.0.0.1:{proxy.port}", owner, lobby=name)) as lists,
    ):
        assert (await anext(lists)).settings.title == "Before"
        proxy.cut()
        await set_up_lobby(server.url, owner, lobby=name, title="After")
        assert (await anext(lists)).settings.title == "After"
    with pytest.raises(ConnectionError):
        await anext(watch_lobby(f"127.0.0.1:{free_port()}"))


async def test_a_go_at_the_daily_box_is_resumed_and_counts_in_its_day(server):
    secret, day = new_secret(), date.today() - timedelta(days=3)
    shared = f"I shut it!\n{server.url}/daily/{day}."
    before = await fetch_daily_totals(server.url, day)
    link = await start_daily(shared, secret, paced=True)
    async with Client(link, secret) as ada:
        await ada.roll((await ada.until(lambda table: table.turn)).turn)
    assert await start_daily(server.url, secret, str(day)) == link
    async with Client(link, secret) as ada:
        await play(ada)

    async def counted():
        after = await fetch_daily_totals(shared)
        has_total = ada.table.standings[0].total in [each.total for each in after.totals]
        return after.players > before.players and has_total and after

    assert (await eventually(counted)).date == str(day)
    with refused("bad_message", "The days that can be played"):
        await start_daily(server.url, secret, "2020-12-25")
    with pytest.raises(ValueError, match="not a day"):
        await start_daily(server.url, secret, "25/12")
