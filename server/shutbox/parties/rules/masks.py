"""Which of a party's names the room is shown masked, and which its hosts have allowed."""

from msgspec.structs import replace

from shutbox.lobbies.store_names import MAIN_LOBBY
from shutbox.names.masking import Masker
from shutbox.parties.rules.state import Draft, Masks, Sitter, State, sitters
from shutbox_protocol.errors import Refusal
from shutbox_protocol.events import Configured
from shutbox_protocol.parties.party import Partner, Party, PartyPlayer


class Masking:
    """How one party's texts read on its screens."""

    def __init__(self, state: State, masker: Masker | None) -> None:
        hidden, may_allow = state.hidden, can_allow(state.party)
        self._party = state.party
        self._mask = masker.mask if masker else str
        # The operator may have changed the words since these names came.
        is_current = masker and masker.edition == hidden.masks.edition
        self._stored = hidden.masks.shown if is_current else None
        self._allowed = frozenset(hidden.allowed if may_allow else ())
        self._allowed_by_lobby = hidden.allowed_by_lobby if may_allow else {}

    def title(self) -> str:
        title = self._party.title
        return title if title in self._allowed else self._mask(title)

    def name(self, player: Sitter) -> str:
        name = player.name
        is_allowed = name in self._allowed or self._allowed_by_lobby.get(player.player) == name
        if player.picture or is_allowed:
            return name
        return self._mask(name) if self._stored is None else self._stored.get(name, name)

    def partner(self, player: PartyPlayer) -> Partner | None:
        return player.partner and replace(player.partner, name=self.name(player.partner))

    def players(self) -> tuple[PartyPlayer | None, ...]:
        return tuple(
            replace(each, name=shown, partner=self.partner(each))
            if each and ((shown := self.name(each)) != each.name or each.partner)
            else each
            for each in self._party.players
        )


def can_allow(party: Party) -> bool:
    """Whether a host may unmask names. Not in `main`, where anyone could show a rude one."""
    return party.lobby != MAIN_LOBBY


def store_mask(draft: Draft, name: str) -> None:
    """Mask a name that has just been seated, so that no screen has to."""
    masker, masks = draft.given.masker, draft.hidden.masks
    if not masker or masker.edition != masks.edition:
        draft.hide(masks=Masks())
    elif (shown := masker.mask(name)) != name:
        names = _typed_texts(draft.party)
        kept = {typed: its for typed, its in masks.shown.items() if typed in names}
        draft.hide(masks=Masks(masks.edition, kept | {name: shown}))


def allow(draft: Draft, text: str) -> None:
    texts, allowed = _typed_texts(draft.party), draft.hidden.allowed
    if not can_allow(draft.party):
        raise Refusal("not_allowed", "Names stay masked at a public party.")
    if text not in texts:
        raise Refusal("stale", "That is nobody's name now, and not the title.")
    if text not in allowed:
        draft.hide(allowed=(*(other for other in allowed if other in texts), text))
        draft.announce(Configured())


def _typed_texts(party: Party) -> set[str]:
    return {party.title, *(player.name for _, player in sitters(party))}
