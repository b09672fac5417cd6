"""A party's frames, encoded once for all the sockets that get the same."""

from functools import cached_property

from msgspec import Raw
from msgspec.structs import replace

from shutbox.names.masking import Masker
from shutbox.parties.rules.masks import Masking, can_allow
from shutbox.parties.rules.state import Hidden, State, has_places, seated
from shutbox_protocol.codec import encode
from shutbox_protocol.parties.messages import (
    HostNotes,
    Leader,
    Leaders,
    MaskedText,
    Outline,
    PartyScene,
    RemovedGuest,
)
from shutbox_protocol.parties.party import Party, PartyOutline, PartyPlayer

LEADERS = 5
SHARES_ON_A_PHONE = 4


def outline_of(party: Party) -> PartyOutline:
    return PartyOutline(**{name: getattr(party, name) for name in PartyOutline.__struct_fields__})


def shows_the_same(old: Hidden, new: Hidden) -> bool:
    """Whether a change to `Hidden` leaves every frame as it was."""
    return old is new or (
        old.removed == new.removed
        and old.barred == new.barred
        and old.removed_seats == new.removed_seats
        and old.allowed == new.allowed
        and old.allowed_by_lobby == new.allowed_by_lobby
    )


class Frames:
    def __init__(self, state: State, masker: Masker | None) -> None:
        self._masking = Masking(state, masker)  # for whatever the whole room sees
        self.party, self.hidden = state.party, state.hidden
        self.seats = {player.player: seat for seat, player in seated(state.party)}

    @cached_property
    def outline(self) -> bytes:
        return encode(Outline(replace(outline_of(self.party), title=self._masking.title())))

    @cached_property
    def leaders(self) -> bytes:
        if not has_places(self.party):
            return encode(Leaders(()))
        ranked = sorted(seated(self.party), key=lambda each: each[1].place)
        leaders = tuple(self._leader(*each) for each in ranked[:LEADERS])
        level = sum(player.place == leaders[-1].place for _, player in ranked[LEADERS:])
        return encode(Leaders(leaders, level))

    @cached_property
    def host_notes(self) -> bytes:
        party, hidden, masking = self.party, self.hidden, self._masking
        texts = [MaskedText(seat, each.name, masking.name(each)) for seat, each in seated(party)]
        texts.insert(0, MaskedText(None, party.title, masking.title()))
        masked = tuple(text for text in texts if text.shown != text.typed)
        removed = tuple(
            RemovedGuest(player, kept.player.name, kept.player.picture)
            for player, kept in hidden.removed_seats.items()
            if player in hidden.removed and player not in hidden.barred
        )
        # With nothing masked, `can_allow` is always true, so that empty notes are never sent.
        return encode(HostNotes(masked, can_allow(party) or not masked, removed))

    @cached_property
    def for_phones(self) -> Raw:
        return self._scene(is_screen=False)

    @cached_property
    def for_screens(self) -> Raw:
        return self._scene(is_screen=True)

    def _leader(self, seat: int, player: PartyPlayer) -> Leader:
        standing = (player.total, player.shuts, player.place, player.tie_break_ms)
        return Leader(seat, self._masking.name(player), player.picture, *standing)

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
            players=self._masking.players() if is_screen else None,
        )
        return Raw(encode(scene))
