"""Progress as a lobby's owners read it. Nobody else may."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from operator import add
from typing import TypeVar

from msgspec.structs import astuple, replace

from shutbox.box.rules import tiles_of
from shutbox.lobbies.rules.standings import members_of
from shutbox.lobbies.rules.state import State, player_now, term_began_at
from shutbox.odds.review import percent
from shutbox.progress.rules.sums import TOTALS, Attendance, Sums, total_and_tiles
from shutbox.progress.rules.term import Heading, Term, decode_heading, decode_sums, heading_of
from shutbox_protocol.errors import Refusal
from shutbox_protocol.lobbies import MemberRow
from shutbox_protocol.rosters import (
    Advice,
    LessonRow,
    MemberProgress,
    OwnProgress,
    Progress,
    TotalAnswers,
    WrongPick,
)

LEAST_ANSWERS = 15  # in all, before there is any advice
LEAST_FOR_A_TOTAL = 5  # With fewer, one slip would make a total less than `SECURE`.
RECENT_FOR_A_TOTAL = 10  # Advice looks back through lessons until it has this many answers.
SECURE = Fraction(4, 5)
MOST_TO_PRACTISE = 3
PICKS_SHOWN = 8

T = TypeVar("T")
Rows = Mapping[str, Attendance]
"""A lesson's report."""


def lessons_of(term: Term) -> list[LessonRow]:
    rows = (LessonRow(code, *astuple(decode_heading(it))) for code, it in term.lessons.items())
    return sorted(rows, key=lambda row: -row.ended_at)


def term_grid(lobby: State, term: Term) -> Progress:
    sums = _by_person(lobby, {player: decode_sums(it) for player, it in term.sums.items()}, add)
    members = members_of(lobby).members
    return _grid(
        lobby, [(each, Attendance(sums.get(each.player, Sums()), None)) for each in members]
    )


def lesson_grid(lobby: State, code: str, heading: Heading, rows: Rows) -> Progress:
    rows = _by_person(lobby, rows, _together)
    there = [(each, rows[each.player]) for each in members_of(lobby).members if each.player in rows]
    heading = heading_of(heading.title, heading.ended_at, [row.sums for _, row in there])
    return replace(_grid(lobby, there), lesson=LessonRow(code, *astuple(heading)))


def own_progress(
    lobby: State, term: Term, player: str, recent: Sequence[tuple[LessonRow, Rows]]
) -> OwnProgress:
    """`recent` are their latest lessons, the newest first."""
    player = player_now(lobby, player)
    member = next((each for each in members_of(lobby).members if each.player == player), None)
    if not member:
        raise Refusal("not_found", "This lobby has no such member.")
    own = (decode_sums(it) for each, it in term.sums.items() if player_now(lobby, each) == player)
    sums, trend, lately = reduce(add, own, Sums()), [], []
    for lesson, rows in recent:
        if row := _by_person(lobby, rows, _together).get(player):
            heading = heading_of(lesson.title, lesson.ended_at, [row.sums])
            trend.append(LessonRow(lesson.code, *astuple(heading)))
            lately.append(row.sums)
    picks = []
    for pick, times in Counter(sums.picks).most_common(PICKS_SHOWN):
        total, tiles = total_and_tiles(pick)
        picks.append(WrongPick(total, tiles_of(tiles), times))
    row_shown = _row(member, Attendance(sums, None))
    return OwnProgress(row_shown, trend[::-1], picks, advice(sums, lately), term_began_at(lobby))


def advice(sums: Sums, lately: Sequence[Sums] = ()) -> Advice:
    """A total is judged by the latest lessons if they have enough of it, so it can be outgrown."""
    shares: dict[int, Fraction] = {}
    all_asked = all_right_first = 0
    for index, total in enumerate(TOTALS):
        asked = right_first = 0
        for lesson in lately:
            if asked < RECENT_FOR_A_TOTAL:
                asked += lesson.asked[index]
                right_first += lesson.right_first[index]
        if asked < RECENT_FOR_A_TOTAL:
            asked, right_first = sums.asked[index], sums.right_first[index]
        all_asked += asked
        all_right_first += right_first
        if asked >= LEAST_FOR_A_TOTAL:
            shares[total] = Fraction(right_first, asked)
    if sum(sums.asked) < LEAST_ANSWERS or not shares:
        return Advice([], too_few=True)
    weak = sorted((total for total in shares if shares[total] < SECURE), key=shares.__getitem__)
    # Wrong answers that are spread thinly over the totals don't say which to practise.
    is_unclear = not weak and all_right_first < SECURE * all_asked
    return Advice(weak[:MOST_TO_PRACTISE], too_few=is_unclear)


def grid_sheet(progress: Progress) -> list[list[object]]:
    shown = [each.total for each in progress.totals]
    scores = ["place", "total", "shuts"] if progress.lesson else []
    counts = [f"{what}_{total}" for total in shown for what in ("right_first_at", "asked_at")]
    rows: list[list[object]] = [
        ["label", "name", "right_first_percent", "right_first", "asked", *scores, *counts]
    ]
    for each in progress.members:
        own = {it.total: (it.right_first, it.asked) for it in each.totals}
        rows.append(
            [
                *(each.label, each.name),
                *(percent(each.right_first, each.asked), each.right_first, each.asked),
                *((each.place, each.total, each.shuts) if scores else ()),
                *(count for total in shown for count in own.get(total, (0, 0))),
            ]
        )
    return rows


def own_sheet(own: OwnProgress) -> list[list[object]]:
    """A row for each total, with the wrong picks that were commonest at it."""
    figures = ["right_first_percent", "right_first", "asked"]
    rows: list[list[object]] = [["label", "name", "dice_total", *figures, "wrong_picks"]]
    for each in own.member.totals:
        picks = (it for it in own.wrong_picks if it.total == each.total)
        picked = ", ".join(f"{'+'.join(map(str, it.tiles))} ({it.times})" for it in picks)
        counts = (percent(each.right_first, each.asked), each.right_first, each.asked)
        rows.append([own.member.label, own.member.name, each.total, *counts, picked])
    return rows


def _grid(lobby: State, rows: Sequence[tuple[MemberRow, Attendance]]) -> Progress:
    def added(counts: Iterable[tuple[int, ...]]) -> tuple[int, ...]:
        return tuple(map(sum, zip(Sums().asked, *counts, strict=True)))

    everyone = Sums(
        added(row.sums.asked for _, row in rows), added(row.sums.right_first for _, row in rows)
    )
    members = [_row(*each) for each in rows]
    return Progress(members, _totals(everyone), advice(everyone), term_began_at(lobby))


def _row(member: MemberRow, row: Attendance) -> MemberProgress:
    shown = MemberProgress(
        player=member.player,
        label=member.label,
        name=member.name,
        picture=member.picture,
        totals=_totals(row.sums),
        asked=sum(row.sums.asked),
        right_first=sum(row.sums.right_first),
    )
    if score := row.score:
        return replace(shown, place=score.place, total=score.total, shuts=score.shuts)
    return shown


def _totals(sums: Sums) -> list[TotalAnswers]:
    """Only one die can make 1."""
    every = list(map(TotalAnswers, TOTALS, sums.asked, sums.right_first))
    return every if every[0].asked else every[1:]


def _by_person(lobby: State, rows: Mapping[str, T], join: Callable[[T, T], T]) -> dict[str, T]:
    """Two people who have been joined are one."""
    joined: dict[str, T] = {}
    for player, row in rows.items():
        person = player_now(lobby, player)
        joined[person] = join(joined[person], row) if person in joined else row
    return joined


def _together(one: Attendance, other: Attendance) -> Attendance:
    return Attendance(one.sums + other.sums, one.score or other.score)
