"""One person's answers: as a game notes them, and as they add up."""

from collections import Counter
from collections.abc import Collection
from operator import add

from msgspec import Struct

from shutbox.box.rules import Box

TOTALS = range(1, 13)
MAX_PICKS_IN_A_GAME = 60
MAX_PICKS_KEPT = 30

_NONE = (0,) * len(TOTALS)
_AFTER_A_WRONG_TRY = 0x80
_TILE_BITS = 12


class Sums(Struct, frozen=True, array_like=True, gc=False):
    """The counts are for each of `TOTALS`."""

    asked: tuple[int, ...] = _NONE
    right_first: tuple[int, ...] = _NONE
    picks: dict[int, int] = {}  # how often each wrong pick was made, the latest last

    def __add__(self, later: "Sums") -> "Sums":
        """The rarest picks make way, and of those the oldest."""
        picks = dict(self.picks)
        for pick, times in later.picks.items():
            picks[pick] = picks.pop(pick, 0) + times
        for pick in sorted(picks, key=picks.__getitem__)[:-MAX_PICKS_KEPT]:
            del picks[pick]
        asked = tuple(map(add, self.asked, later.asked))
        return Sums(asked, tuple(map(add, self.right_first, later.right_first)), picks)


def total_and_tiles(pick: int) -> tuple[int, Box]:
    return divmod(pick, 1 << _TILE_BITS)


class AnswerLog(Struct, frozen=True, array_like=True, gc=False):
    """A party stores every player's at each step, so an answer takes one byte."""

    answers: bytes = b""
    picks: tuple[int, ...] = ()  # the latest wrong tries that had tiles
    wrong_tries: int = 0

    def with_answer(self, total: int, *, is_right_first: bool) -> "AnswerLog":
        answer = total if is_right_first else total | _AFTER_A_WRONG_TRY
        return AnswerLog(self.answers + bytes([answer]), self.picks, self.wrong_tries)

    def with_picks(self, total: int, picks: Collection[Box]) -> "AnswerLog":
        if not picks:
            return self
        new = (total << _TILE_BITS | tiles for tiles in picks if tiles)
        kept = (*self.picks, *new)[-MAX_PICKS_IN_A_GAME:]
        return AnswerLog(self.answers, kept, self.wrong_tries + len(picks))

    def sums(self) -> Sums:
        right_first = tuple(map(self.answers.count, TOTALS))
        later = (self.answers.count(total | _AFTER_A_WRONG_TRY) for total in TOTALS)
        return Sums(tuple(map(add, right_first, later)), right_first, dict(Counter(self.picks)))


NO_ANSWERS = AnswerLog()


class Score(Struct, frozen=True, array_like=True, gc=False):
    total: int
    shuts: int
    place: int | None


class Attendance(Struct, frozen=True, array_like=True, gc=False):
    """One person at one game. They have no score if they were removed from it."""

    sums: Sums
    score: Score | None


class GameSums(Struct, frozen=True, tag="sums"):
    """What a finished game owes its lobby's term."""

    term: str
    code: str
    title: str
    made_at: int
    ended_at: int
    is_lesson: bool  # whether its report is kept too
    rows: dict[str, Attendance]
