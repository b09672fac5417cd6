"""A lobby's term, into which each game enters once, and the report of each of its lessons.

A report is a room of its own, so that a game's cost doesn't grow with the lessons before it.
"""

import hashlib
from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from shutbox.lobbies.rules.state import MAX_KNOWN
from shutbox.lobbies.rules.term_news import Forget, Renew, TermOver
from shutbox.progress.rules.sums import Attendance, GameSums, Sums
from shutbox.receipts import Receipts
from shutbox_protocol.codec import encode

MAX_LESSONS = 1000
MAX_REMEMBERED_CODES = 1000  # A whole challenge's goes may arrive at once, in any order.
MAX_FORGOTTEN = 500

News = GameSums | Forget | Renew | TermOver

decode_news = msgspec.msgpack.Decoder(News).decode
decode_sums = msgspec.msgpack.Decoder(Sums).decode


class Debt(NamedTuple):
    """News that is yet to reach the reports of these lessons."""

    lessons: tuple[str, ...]
    message: bytes


class Heading(Struct, frozen=True, array_like=True, gc=False):
    """A lesson, as the term lists it. `LessonRow` explains the fields."""

    title: str
    ended_at: int
    size: int
    asked: int
    right_first: int


decode_heading = msgspec.msgpack.Decoder(Heading).decode


class Term(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The long lists stay encoded, so that a game decodes only its own players."""

    code: str = ""  # empty until a game has entered it
    sums: dict[str, bytes] = {}  # by player
    lessons: dict[str, bytes] = {}  # for each game's code, a `Heading`, the oldest first
    lessons_ever: int = 0
    # For each player, a bit for each lesson that has a row of theirs. See `_bit_of`.
    attended: dict[str, bytes] = {}
    receipts: Receipts = Receipts(0)
    forgotten: dict[bytes, int] = {}  # when each of the latest to be erased was, by their digest
    renewed_at: int = 0
    is_over: bool = False
    debts: tuple[Debt, ...] = ()


class Report(Struct, frozen=True, kw_only=True, omit_defaults=True):
    rows: dict[str, Attendance] | None = None  # None until they arrive
    renewed_at: int = 0
    is_over: bool = False


def after(term: Term, news: News, now: int) -> Term:
    if term.is_over:
        return term
    if isinstance(news, GameSums):
        return _with_game(term, news, now)
    if isinstance(news, Forget):
        return _without(term, news)
    if isinstance(news, TermOver):
        # Reports that are yet to be made never will be.
        lessons = (*term.lessons, *(code for debt in term.debts for code in debt.lessons))
        debts = (Debt(tuple(dict.fromkeys(lessons)), encode(news)),) if lessons else ()
        return Term(code=term.code, is_over=True, debts=debts)
    if term == Term() or news.at == term.renewed_at:
        return term
    return _owing(replace(term, renewed_at=news.at), tuple(term.lessons), news)


def report_after(report: Report, news: News) -> Report:
    if report.is_over or isinstance(news, TermOver):
        return Report(is_over=True)
    if isinstance(news, GameSums):
        return replace(report, rows=news.rows) if report.rows is None else report
    if report.rows is None:
        return report
    if isinstance(news, Renew):
        return replace(report, renewed_at=news.at)
    return replace(report, rows={p: it for p, it in report.rows.items() if p not in news.players})


def heading_of(title: str, ended_at: int, rows: list[Sums]) -> Heading:
    asked, right = sum(sum(it.asked) for it in rows), sum(sum(it.right_first) for it in rows)
    return Heading(title, ended_at, len(rows), asked, right)


def _with_game(term: Term, game: GameSums, now: int) -> Term:
    if game.code in term.lessons or not term.receipts.is_news(game.code, game.ended_at, now):
        return term
    rows = {
        player: row
        for player, row in game.rows.items()
        if not term.forgotten or term.forgotten.get(_digest(player), -1) < game.made_at
    }
    sums = dict(term.sums)
    for player, row in rows.items():
        earlier = decode_sums(sums.pop(player)) if player in sums else Sums()
        sums[player] = encode(earlier + row.sums)
    receipts = term.receipts.having_seen(game.code, game.ended_at, most=MAX_REMEMBERED_CODES)
    term = replace(term, code=game.term, sums=sums, receipts=receipts)
    if len(sums) > MAX_KNOWN:  # Whoever played longest ago makes way.
        term = _erased(term, Forget(tuple(sums)[:-MAX_KNOWN], game.ended_at))
    return _with_lesson(term, replace(game, rows=rows)) if game.is_lesson and rows else term


def _with_lesson(term: Term, game: GameSums) -> Term:
    heading = heading_of(game.title, game.ended_at, [row.sums for row in game.rows.values()])
    lessons, attended = term.lessons | {game.code: encode(heading)}, dict(term.attended)
    for player in game.rows:
        bits = int.from_bytes(attended.get(player, b"")) | _bit_of(term.lessons_ever)
        attended[player] = bits.to_bytes((bits.bit_length() + 7) // 8)
    if len(lessons) > MAX_LESSONS:
        del lessons[oldest := next(iter(lessons))]
        term = _owing(term, (oldest,), TermOver())
    term = replace(term, lessons=lessons, lessons_ever=term.lessons_ever + 1, attended=attended)
    return _owing(term, (game.code,), game)


def lessons_with(term: Term, players: Iterable[str]) -> tuple[str, ...]:
    """The oldest first. Once the list is full, this may have some that they missed."""
    bits = reduce(or_, (int.from_bytes(term.attended.get(each, b"")) for each in players), 0)
    numbered = enumerate(term.lessons, term.lessons_ever - len(term.lessons))
    return tuple(code for number, code in numbered if bits & _bit_of(number))


def _bit_of(lesson_number: int) -> int:
    return 1 << lesson_number % MAX_LESSONS


def rows_on_their_way(term: Term, lesson: str) -> dict[str, Attendance] | None:
    """Those of a lesson that has only just ended, and may have no report yet."""
    owed = (decode_news(debt.message) for debt in term.debts if debt.lessons == (lesson,))
    return next((news.rows for news in owed if isinstance(news, GameSums)), None)


def _without(term: Term, news: Forget) -> Term:
    digests = dict.fromkeys(map(_digest, news.players), news.at)
    if all(term.forgotten.get(digest, -1) >= news.at for digest in digests):
        return term
    forgotten = dict([*(term.forgotten | digests).items()][-MAX_FORGOTTEN:])
    return _erased(replace(term, forgotten=forgotten), news)


def _erased(term: Term, news: Forget) -> Term:
    gone, lessons = set(news.players), lessons_with(term, news.players)
    sums = {player: it for player, it in term.sums.items() if player not in gone}
    attended = {player: it for player, it in term.attended.items() if player not in gone}
    return _owing(replace(term, sums=sums, attended=attended), lessons, news)


def _owing(term: Term, lessons: tuple[str, ...], news: News) -> Term:
    return replace(term, debts=(*term.debts, Debt(lessons, encode(news)))) if lessons else term


def _digest(player: str) -> bytes:
    return hashlib.sha256(player.encode()).digest()[:8]
