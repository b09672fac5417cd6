"""The JSON bodies about a lobby's own people: its roster, its lessons and their progress."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from shutbox_protocol.parties.party import Picture
from shutbox_protocol.people import Secret

MAX_ROSTER = 400
MAX_LESSON_MINUTES = 480
MAX_LIST_BYTES = 1_000_000

Minutes = Annotated[int, Meta(ge=1, le=MAX_LESSON_MINUTES)]


class ListToRead(Struct, frozen=True, forbid_unknown_fields=True):
    """A class list as `text`, or as a `file` in base64. `sheet` counts in the answer's `sheets`."""

    text: str = ""
    file: bytes = b""
    sheet: Annotated[int, Meta(ge=0, le=1000)] = 0


class ListRow(Struct, frozen=True):
    """A row that is no child's may be a title or a total."""

    cells: list[str]
    is_child: bool


class ClassList(Struct, frozen=True):
    """What was read. A child's name seems to be their cells in `name_columns`, in that order.

    Each column has a heading, which may be empty. `sheets` are those of a workbook.
    """

    headings: list[str]
    rows: list[ListRow]
    name_columns: list[int]
    sheets: list[str]


class NewRosterPeople(Struct, frozen=True, forbid_unknown_fields=True):
    """A person for each label, which may be empty.

    With `names`, one for each label, everyone sees that name in place of a made-up one.
    """

    labels: list[str]
    names: list[str] | None = None


class Card(Struct, frozen=True):
    """Someone whom a roster has just made. `key` is their lasting key, and is shown only now."""

    player: str
    label: str
    name: str
    picture: Picture
    key: str


class Cards(Struct, frozen=True):
    """In the order of the labels."""

    members: list[Card]


class RosterChoices(Struct, frozen=True, forbid_unknown_fields=True):
    """What is left out stays as it is. An empty `name` gives them their made-up one."""

    label: str | UnsetType = UNSET
    name: str | UnsetType = UNSET


class RosterRow(Struct, frozen=True, kw_only=True):
    """Someone on a roster. `is_named` is whether an owner chose their name.

    `devices` are signed in as them, and `is_in` is whether the lesson's end would sign one out.
    """

    player: str
    label: str
    name: str
    picture: Picture
    is_named: bool
    is_banned: bool
    devices: int
    is_in: bool
    has_tapped: bool


class Lesson(Struct, frozen=True):
    """The lesson that is going on. Until `door_until`, children may sign in by a tap."""

    began_at: int
    ends_at: int
    door_until: int | None


class Roster(Struct, frozen=True):
    """A lobby's own people, the oldest first. `now` is the server's time."""

    members: list[RosterRow]
    lesson: Lesson | None
    now: int


class LessonChoices(Struct, frozen=True, forbid_unknown_fields=True):
    """`minutes` count from now. What is left out stays as it is, or is 60 minutes and shut."""

    minutes: Minutes | UnsetType = UNSET
    door: bool | UnsetType = UNSET


class Animal(Struct, frozen=True):
    """A child to choose at the door. Each can be tapped once in a lesson."""

    player: str
    name: str
    picture: Picture
    is_taken: bool


class Animals(Struct, frozen=True):
    """The door of a lobby. `animals` is empty unless it `is_open`.

    `door_pass` leads back to this door and to nothing else, until the lobby has a new code or is
    cleared. Someone who knows only a game's code gets none.
    """

    title: str
    has_roster: bool
    is_open: bool
    animals: list[Animal]
    door_pass: str | None = None


class Tap(Struct, frozen=True, forbid_unknown_fields=True):
    """The fresh `secret` is to be signed in as `player`."""

    player: str
    secret: Secret


class TotalAnswers(Struct, frozen=True, gc=False):
    """How often someone closed tiles for this total, and how often with no wrong try first."""

    total: int
    asked: int
    right_first: int


class MemberProgress(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A row of the grid. `totals` has 2 to 12, after 1 if that was asked.

    In a lesson's report, someone who was there at the end also has `total` and `shuts`, and a
    `place` if the party had places.
    """

    player: str
    label: str
    name: str
    picture: Picture | None
    totals: list[TotalAnswers]
    asked: int
    right_first: int
    place: int | None = None
    total: int | None = None
    shuts: int | None = None


class LessonRow(Struct, frozen=True):
    """A party that an owner hosted, and the answers in it. `size` is how many gave any."""

    code: str
    title: str
    ended_at: int
    size: int
    asked: int
    right_first: int


class Lessons(Struct, frozen=True):
    """The newest first."""

    lessons: list[LessonRow]


class Advice(Struct, frozen=True):
    """The totals to practise next, the weakest first. With `too_few` answers, there are none."""

    practise: list[int]
    too_few: bool


class Progress(Struct, frozen=True):
    """The grid for every party `since` then, or for one `lesson`. `totals` are everyone's."""

    members: list[MemberProgress]
    totals: list[TotalAnswers]
    advice: Advice
    since: int
    lesson: LessonRow | None = None


class WrongPick(Struct, frozen=True):
    """Tiles that someone tried for this total, and how often."""

    total: int
    tiles: tuple[int, ...]
    times: int


class OwnProgress(Struct, frozen=True):
    """One member's page. `trend` has their own figures in recent lessons, the oldest first."""

    member: MemberProgress
    trend: list[LessonRow]
    wrong_picks: list[WrongPick]
    advice: Advice
    since: int
