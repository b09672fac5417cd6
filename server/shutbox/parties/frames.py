"""A party's frames, encoded once for all the sockets that get the same."""

from functools import cached_property

from msgspec import Raw
from msgspec.structs import replace

from shutbox.box.rules import starting_box, tiles_of
from shutbox.names.masking import Masker
from shutbox.parties.rules.masks import Masking, can_allow
from shutbox.parties.rules.seating import is_full, is_locked_out, is_too_late
from shutbox.parties.rules.standings import Ties
from shutbox.parties.rules.state import (
    Hidden,
    State,
    has_places,
    player_in,
    rules_of,
    seated,
    sitters,
    size_of,
)
from shutbox_protocol.codec import encode
from shutbox_protocol.parties.messages import (
    Barrier,
    EarlyEnd,
    HostNotes,
    Leader,
    Leaders,
    MaskedText,
    Outline,
    PartyScene,
    RemovedGuest,
    View,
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
        self.edition = masker and masker.edition
        self.party, self.hidden = state.party, state.hidden
        self.seats = {each.player: seat for seat, each in sitters(state.party)}

    @cached_property
    def outline(self) -> bytes:
        outline = replace(outline_of(self.party), title=self._masking.title())
        return encode(Outline(outline, tiles_of(starting_box(rules_of(self.party.rules)))))

    @cached_property
    def leaders(self) -> bytes:
        if not has_places(self.party):
            return encode(Leaders(()))
        ranked = sorted(seated(self.party), key=lambda each: each[1].place)
        leaders = tuple(self._leader(*each) for each in ranked[:LEADERS])
        level = sum(player.place == leaders[-1].place for _, player in ranked[LEADERS:])
        tie_break = self._ties.broken_by([player for _, player in ranked[:LEADERS]])
        return encode(Leaders(leaders, level, tie_break))

    @cached_property
    def host_notes(self) -> bytes:
        party, hidden, masking = self.party, self.hidden, self._masking
        texts = [MaskedText(seat, each.name, masking.name(each)) for seat, each in sitters(party)]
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

    def with_result(self, view: View, seat: int) -> View:
        """A player's view of a party that has ended with places."""
        player, missed = player_in(self.party, seat), self.hidden.tallies[seat].missed
        return replace(
            view,
            level=self._ties.level_with(player),
            tie_break=self._ties.broken_by([player]),
            missed_scores=tuple(player.scores[round - 1] for round in missed),
        )

    def barrier(self, player: str | None) -> Barrier | None:
        """What stops someone who has no seat from taking one."""
        if self.party.phase == "finished":
            return None
        if is_too_late(self.party):
            return "last_round"
        return "locked" if is_locked_out(self.party, self.hidden, player) else None

    @cached_property
    def _ties(self) -> Ties:
        return Ties(self.party)

    def _leader(self, seat: int, player: PartyPlayer) -> Leader:
        standing = (player.total, player.shuts, player.place, player.tie_break_ms)
        name, partner = self._masking.name(player), self._masking.partner(player)
        return Leader(seat, name, player.picture, *standing, partner)

    def _scene(self, is_screen: bool) -> Raw:
        party, size = self.party, size_of(self.party)
        early_end, rounds_ended = _early_end(party)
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
            size=size,
            pairs=len(self.seats) - size,
            still_in=sum(player.status == "in" for _, player in seated(party)),
            winners=party.winners,
            players=self._masking.players() if is_screen else None,
            has_room=is_screen and not (is_too_late(party) or is_full(party)),
            early_end=early_end,
            rounds_ended=rounds_ended,
        )
        return Raw(encode(scene))


def _early_end(party: Party) -> tuple[EarlyEnd | None, int]:
    """How a party was cut short, if it was, and after how many rounds."""
    if party.phase != "finished":
        return None, 0
    ended = max((len(player.scores) for _, player in seated(party)), default=0)
    if not party.winners:
        return "stopped" if ended else "no_round", ended
    return ("ended_early", ended) if ended < party.rules.rounds else (None, 0)
