"""The names of keys and channels. `docs/architecture.md` says what each holds."""

from zlib import crc32

from shutbox.store.contracts import Section

PREFIX = "shutbox:"


class Group:
    """Rooms whose keys one script may use together, with their due times, leases and lists."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self.due = f"{prefix}due"
        self.instances = f"{prefix}instances"
        self.notes = f"{prefix}notes"
        self.directory = f"{prefix}directory"
        self.probe = f"{prefix}probe"
        self.ballast = f"{prefix}ballast"

    def room(self, code: str) -> str:
        return f"{self._prefix}t:{code}"

    def attendance(self, code: str) -> str:
        return f"{self._prefix}here:{code}"

    def gathering(self, lobby: str) -> str:
        return f"{self._prefix}lobby:{lobby} quick"

    def lobby(self, name: str) -> list[str]:
        """In the order that `next_lobby` in the prelude takes them."""
        sets = ("until", *(section.value for section in Section))
        return [*(f"{self._prefix}lobby:{name} {each}" for each in sets), self.gathering(name)]


class Groups:
    """A single Redis is one group. With more, each has a hash tag, as Redis Cluster needs."""

    def __init__(self, count: int) -> None:
        tags = [f"{{{number}}}:" for number in range(count)] if count > 1 else [""]
        self.all = [Group(PREFIX + tag) for tag in tags]

    def of(self, name: str) -> Group:
        """The group of a room's code, or the one where a lobby's gathering rooms are."""
        return self.all[crc32(name.encode()) % len(self.all)]

    def sort(self, codes: list[str]) -> dict[Group, list[int]]:
        """The places in `codes` that each group has."""
        if len(self.all) == 1:
            return {self.all[0]: list(range(len(codes)))}
        places: dict[Group, list[int]] = {}
        for place, code in enumerate(codes):
            places.setdefault(self.of(code), []).append(place)
        return places
