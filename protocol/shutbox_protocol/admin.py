"""What a server's admins ask and are told, and what anyone may report to them."""

from typing import Literal

from msgspec import Struct

# Games, lobbies and people

ItemKind = Literal["table", "party", "challenge", "lobby", "person"]


class Someone(Struct, frozen=True):
    """`name` is as it was typed, or made up. It is never a lobby's private label."""

    player: str
    name: str


class Item(Struct, frozen=True, kw_only=True):
    """A game, a lobby or a person. Its `id` is a code, a lobby's name or a player."""

    kind: ItemKind
    id: str
    title: str  # or a person's name
    about: str = ""  # a lobby's description
    made_at: int
    lobby: str | None = None  # that lists the game, or whose roster has the person
    lobbies: tuple[str, ...] = ()  # the latest few that a person has come to
    host: str | None = None  # or a lobby's first owner
    maker: str | None = None  # the hash of the address that made it
    people: tuple[Someone, ...] = ()  # those seated, or a lobby's owners
    size: int = 0  # how many people are seated, or are members
    phase: Literal["waiting", "playing", "over", None] = None
    is_public: bool = False
    held_until: int | None = None  # for a lobby that was given up or removed
    is_removed: bool = False  # by an admin, who can bring it back while it is held


class Items(Struct, frozen=True):
    items: list[Item]
    more: bool = False  # whether more were found than are given
    is_exact: bool = False  # whether the one item was looked up, and nothing was searched
    is_partial: bool = False  # whether time ran out, or part of the store did not answer


# Removing and blocking


class BlockChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """`who` is a player, a maker or an IP address."""

    who: str
    is_blocked: bool = True


class BlockedPlayer(Struct, frozen=True):
    """`name` is empty unless they are kept. A game may know them by a `former` player."""

    player: str
    name: str
    former: tuple[str, ...]


class AdminBlocks(Struct, frozen=True):
    players: list[BlockedPlayer]
    makers: list[str]
    own_maker: str  # of the caller's address, which their whole school may share


# How the server is

Trouble = Literal["store", "deaf", "sockets_blocked", "nearly_full", "untrusted_proxy"]


class Hour(Struct, frozen=True):
    """A game counts once, as it begins. Bots and watchers are not players."""

    at: int  # its start
    players: int  # the most who were playing at once
    games: int


class ServerStatus(Struct, frozen=True, kw_only=True):
    """`instances` and `hours` are null while the part of the store that has them is down."""

    troubles: list[Trouble]
    version: str
    started_at: int  # of the instance that answers
    store: Literal["sqlite", "redis"]
    instances: int | None
    sockets: int
    playing: int  # people who are connected to their seat in a game that is under way
    goes: int  # under way, at challenges and the daily box
    on_now: list[Item]  # the unfinished games and the lobbies that people are in, the busiest first
    more: bool  # whether `on_now` leaves some out
    now: int
    hours: tuple[Hour, ...] | None  # those in which anyone played, the oldest first


# Backups

BackupFailure = Literal["failed", "no_room", "damaged"]
DiskUse = Literal["store", "backups"]


class Disk(Struct, frozen=True):
    """In bytes. A backup never takes the last `reserve`."""

    free: int
    reserve: int
    is_nearly_full: bool


class BackupStatus(Struct, frozen=True, kw_only=True):
    folder: str | None  # None if no backups are made
    most_kept: int
    kept: int = 0
    latest_at: int | None = None
    latest_bytes: int = 0
    failure: BackupFailure | None = None
    reason: str = ""  # for the failure, in English
    disks: dict[DiskUse, Disk] = {}  # Backups are listed only if their disk is not the store's.


# Reports


class NewFlag(Struct, frozen=True, forbid_unknown_fields=True):
    """Reports a game by its `code`, or a `lobby`. With `player`, it reports their name there."""

    code: str | None = None
    lobby: str | None = None
    player: str | None = None


class Flagged(Struct, frozen=True, kw_only=True):
    """A report. `items` are the person, if it is about a name, and then the game or the lobby.

    `words` are unmasked, and as they were reported. They are null if they can't be found any more.
    """

    id: str
    items: list[Item]
    words: str | None
    is_changed: bool  # since they were reported
    count: int  # of the addresses that sent it
    first_at: int
    last_at: int


class FlaggedList(Struct, frozen=True):
    """The first of the reports that are `waiting`. A report's count stops at `most_counted`."""

    reports: list[Flagged]
    waiting: int
    most_counted: int


# Admins and hosts

Role = Literal["admin", "host"]


class StaffMember(Struct, frozen=True):
    player: str
    name: str  # empty if they have given none
    since: int


class StaffList(Struct, frozen=True):
    """The longest-serving come first. Lobbies' owners may host too, and are not listed."""

    admins: list[StaffMember]
    hosts: list[StaffMember]
    unused_keys: int


class Hosting(Struct, frozen=True):
    """Whoever `may_host` can claim a lobby, open a party, make a challenge, and list in `main`."""

    may_host: bool
    is_admin: bool


# Words


class WordChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """With `among` null, the server's own lists decide about the word again."""

    word: str
    among: Literal["masked", "allowed", None]


class AdminWords(Struct, frozen=True):
    masked: tuple[str, ...]
    allowed: tuple[str, ...]


# The record

DeedKind = Literal[
    "became_admin",
    "invited_admin",
    "removed_admin",
    "invited_host",
    "became_host",
    "removed_host",
    "revoked_invitations",
    "offered_lobby",
    "took_lobby",
    "removed_game",
    "removed_lobby",
    "restored_lobby",
    "erased_lobby",
    "removed_person",
    "blocked",
    "unblocked",
    "masked_word",
    "allowed_word",
    "forgot_word",
    "dismissed_report",
]


class Deed(Struct, frozen=True):
    """`target` is a code, a lobby's name, a player, a maker or a word, if the deed has one."""

    at: int
    by: str | None  # None for a command
    deed: DeedKind
    target: str


class AdminRecord(Struct, frozen=True):
    deeds: list[Deed]
    names: dict[str, str]  # of those players in it who are still kept
    days: int  # for which a deed is kept
