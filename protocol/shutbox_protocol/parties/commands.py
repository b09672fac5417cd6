"""What a client sends to a party."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from shutbox_protocol.commands import (
    ClientMessage,
    Close,
    Hello,
    Leave,
    LetBack,
    Ping,
    Rematch,
    Roll,
    Secret,
    Sit,
    Start,
    TileList,
)
from shutbox_protocol.options import PartyRuleChoices, TurnSeconds
from shutbox_protocol.parties.party import DiceSharing, HelpStep, Language, Naming, Picture

PartySeat = Annotated[int, Meta(ge=0)]


class NewParty(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The body of `POST /api/parties`. An option that is left out keeps its value."""

    title: str | UnsetType = UNSET
    rules: PartyRuleChoices | UnsetType = UNSET
    lobby: str | UnsetType | None = UNSET
    turn_seconds: TurnSeconds | UnsetType = UNSET
    dice: DiceSharing | UnsetType = UNSET
    names: Naming | UnsetType = UNSET
    language: Language | UnsetType = UNSET
    helper: HelpStep | UnsetType = UNSET


class ConfigureParty(NewParty, frozen=True, kw_only=True, tag_field="type", tag="configure"):
    """Change the party's options before the start, or lock it at any time."""

    locked: bool | UnsetType = UNSET
    id: int | None = None


class Pair(ClientMessage, frozen=True, tag="pair"):
    """Share one's seat with whoever has this secret, or with null, have it alone.

    `name` and `picture` are the partner's, as in `sit`. The two take turns to choose tiles.
    """

    partner_secret: Secret | None
    name: str = ""
    picture: Picture | None = None


class Tried(ClientMessage, frozen=True, tag="tried"):
    """Note a wrong try, for the host's report."""

    step: int
    tiles: TileList


class KickFromParty(ClientMessage, frozen=True, tag="kick"):
    """Remove a player, until a host lets them back."""

    seat: PartySeat
    player: str | None = None


class Rename(ClientMessage, frozen=True, tag="rename"):
    """Replace a player's name with a made-up one."""

    seat: PartySeat
    player: str | None = None


class Allow(ClientMessage, frozen=True, tag="allow"):
    """Show a masked name or title as it was typed."""

    text: str


class Pause(ClientMessage, frozen=True, tag="pause"):
    """Stop the clock, and let no step end."""


class Resume(ClientMessage, frozen=True, tag="resume"):
    """End a pause."""


class GoOn(ClientMessage, frozen=True, tag="go_on"):
    """End this step without those who have not answered."""

    step: int


class End(ClientMessage, frozen=True, tag="end"):
    """Finish the party with the rounds that have ended."""


PartyCommand = (
    Hello
    | Ping
    | Sit
    | Pair
    | Leave
    | Roll
    | Close
    | Tried
    | Start
    | KickFromParty
    | LetBack
    | Rename
    | Allow
    | ConfigureParty
    | Pause
    | Resume
    | GoOn
    | End
    | Rematch
)
