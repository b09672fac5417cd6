"""A party's frames, encoded once for all the sockets that get the same."""

from collections.abc import Callable
from functools import cached_property

from msgspec import Raw
from msgspec.structs import replace

from shutbox.parties.rules.state import seated
from shutbox_protocol.codec import encode
from shutbox_protocol.parties.messages import Leader, Leaders, Outline, PartyScene
from shutbox_protocol.parties.party import Party, PartyOutline

LEADERS = 5
SHARES_ON_A_PHONE = 4


def outline_of(party: Party) -> PartyOutline:
    return PartyOutline(**{name: getattr(party, name) for name in PartyOutline.__struct_fields__})


class Frames:
    def __init__(self, party: Party, mask: Callable[[str], str]) -> None:
        self._mask = mask  # for whatever the whole room sees
        self.party = party
        self.seats = {player.player: seat for seat, player in seated(party)}

    @cached_property
    def outline(self) -> bytes:
        return encode(Outline(replace(outline_of(self.party), title=self._mask(self.party.title))))

    @cached_property
    def leaders(self) -> bytes:
        ranked = sorted((p.place, seat, p) for seat, p in seated(self._shown) if p.scores)[:LEADERS]
        leaders = (Leader(seat, p.name, p.picture, p.total, p.shuts, n) for n, seat, p in ranked)
        return encode(Leaders(tuple(leaders)))

    @cached_property
    def for_phones(self) -> Raw:
        return self._scene(is_screen=False)

    @cached_property
    def for_screens(self) -> Raw:
        return self._scene(is_screen=True)

    @cached_property
    def _shown(self) -> Party:
        players = tuple(
            replace(each, name=self._mask(each.name)) if each and not each.picture else each
            for each in self.party.players
        )
        return replace(self.party, players=players)

    def _scene(self, is_screen: bool) -> Raw:
        party = self.party
        scene = PartyScene(
            phase=party.phase,
            round=party.round,
            step=party.step,
            paused=party.paused,
            stage=party.stage,
            host_away=party.host_away,
            deadline=party.deadline,
            roll=party.roll,
            split=party.split if is_screen else party.split[:SHARES_ON_A_PHONE],
            size=len(self.seats),
            still_in=sum(player.status == "in" for _, player in seated(party)),
            winners=party.winners,
            players=self._shown.players if is_screen else None,
        )
        return Raw(encode(scene))
