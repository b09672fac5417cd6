"""What a host chooses about a table."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

from msgspec import UNSET, Meta, Struct, UnsetType, defstruct
from msgspec.structs import asdict, replace

from shutbox_protocol.errors import Refusal
from shutbox_protocol.rules import HOUSE_RULES, PARTY_RULES, Rules
from shutbox_protocol.table import MAX_SEATS

MIN_TURN_SECONDS = 3
MAX_TURN_SECONDS = 600
CLOCKS = f"{MIN_TURN_SECONDS} to {MAX_TURN_SECONDS}"

SeatCount = Annotated[int, Meta(ge=1, le=MAX_SEATS)]
TurnSeconds = Annotated[
    int,
    Meta(
        ge=0,
        le=MAX_TURN_SECONDS,
        description=f"{MIN_TURN_SECONDS} to {MAX_TURN_SECONDS}, or 0 for no clock",
    ),
]


class _Choices(Struct, frozen=True, forbid_unknown_fields=True):
    def applied_to(self, rules: Rules) -> Rules:
        chosen = {name: value for name, value in asdict(self).items() if value is not UNSET}
        return replace(rules, **chosen)


def _choices_among(names: Iterable[str], title: str, about: str) -> type[Struct]:
    return defstruct(
        title,
        [(name, HOUSE_RULES[name].type | UnsetType, UNSET) for name in names],
        bases=(_Choices,),
        module=__name__,
        namespace={"__doc__": f"{about} One that is left out keeps its value."},
    )


# A type checker can't follow a class that is made at run time, so it gets these stubs.
if TYPE_CHECKING:

    class RuleChoices(_Choices, frozen=True):
        def __init__(self, **rules: object) -> None: ...

    class PartyRuleChoices(_Choices, frozen=True):
        def __init__(self, **rules: object) -> None: ...

else:
    RuleChoices = _choices_among(HOUSE_RULES, "RuleChoices", "Any of the house rules.")
    PartyRuleChoices = _choices_among(PARTY_RULES, "PartyRuleChoices", "Any rules of a party.")


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The options that can change until the start. One that is left out keeps its value."""

    title: str | UnsetType = UNSET
    rules: RuleChoices | UnsetType = UNSET
    lobby: str | UnsetType | None = UNSET
    turn_seconds: TurnSeconds | UnsetType = UNSET
    coach: bool | UnsetType = UNSET


class NewTable(Options, frozen=True, kw_only=True):
    """The body of `POST /api/tables`. A `shareable` match, for one, can become a challenge."""

    seats: SeatCount = MAX_SEATS
    shareable: bool = False


def require_clock(seconds: int) -> None:
    if 0 < seconds < MIN_TURN_SECONDS:
        raise Refusal("bad_message", f'"turn_seconds" must be {CLOCKS}, or 0 for no clock.')
