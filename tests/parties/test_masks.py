"""What a party's room is shown of rude names, and what its hosts are."""

from shutbox.names.masking import Masker
from shutbox.parties.frames import Frames
from shutbox_protocol import new_secret
from tests.rig.party_floor import PartyFloor


class CountingMasker(Masker):
    def __init__(self, *words):
        super().__init__(words)
        self.asked = []

    def mask(self, text):
        self.asked.append(text)
        return super().mask(text)


def names_on(screen):
    return [player and player["name"] for player in screen.party["players"]]


def test_a_name_is_masked_once_unless_the_operator_changes_the_words():
    masker = CountingMasker("grumpy")
    floor = PartyFloor("grumpy", "sleepy", masker=masker)
    floor.do("host", "end")
    again = floor.again()
    assert b"***" in bytes(Frames(again.state, masker).for_screens)
    assert masker.asked == ["grumpy", "sleepy"]
    shown = bytes(Frames(again.state, Masker(["sleepy"])).for_screens)
    # Here a player's id is their name, so a name that is shown is there twice.
    assert (shown.count(b"grumpy"), shown.count(b"sleepy")) == (2, 1)


async def test_only_a_host_sees_what_was_typed_and_can_allow_it(server, parties):
    code, host, _ = await parties.gather(server)
    guest = await parties.sit(server, code, name="Shit")
    screen = await parties.watch(server, code)
    notes = await host.until(lambda: host.last("host_notes"))
    assert notes["masked"] == [{"seat": 1, "typed": "Shit", "shown": "***"}] and notes["can_allow"]
    assert names_on(screen)[1] == "***" and await guest.ask("allow", text="Shit") == "not_allowed"
    assert await host.ask("allow", text="Fuck") == "stale"
    await host.do("allow", text="Shit")
    await screen.until(lambda: names_on(screen)[1] == "Shit")
    await host.until(lambda: not host.last("host_notes")["masked"])
    await guest.do("sit", name="Fuck")
    await screen.until(lambda: names_on(screen)[1] == "***")
    assert not screen.all("host_notes") and not guest.all("host_notes")


async def test_on_the_front_page_a_host_can_allow_nothing(server, parties):
    code, host, _ = await parties.gather(server, title="Shit")
    await parties.sit(server, code, new_secret(), "Shit")
    await host.do("allow", text="Shit")
    await host.do("configure", lobby="main")
    assert await host.ask("allow", text="Shit") == "not_allowed"
    party = await parties.state(server, code)
    assert party["title"] == party["players"][1]["name"] == host.party["title"] == "***"
    await host.do("end")
