"""What a term and its reports make of their news, by the pure rules."""

from itertools import permutations

from shutbox.lobbies.rules.state import MAX_KNOWN
from shutbox.lobbies.rules.term_news import Forget, Renew, TermOver
from shutbox.progress.rules import term as rules
from shutbox.progress.rules.sums import MAX_PICKS_KEPT, NO_ANSWERS, Attendance, GameSums, Sums
from shutbox_protocol.codec import encode
from tests.lobbies.pure_games import TermRooms

TERM = "G:1:room"
SEVEN = Attendance(NO_ANSWERS.with_answer(7, is_right_first=True).sums(), None)


def game(number, *players, is_lesson=True):
    """It is made at ten times its number, and each player answers once."""
    times, rows = (10 * number, 10 * number + 5), dict.fromkeys(players, SEVEN)
    return GameSums(TERM, f"GAME{number}", "", *times, is_lesson, rows)


def after(*news, rooms=None, at_once=True):
    rooms = rooms or TermRooms()
    for each in news:
        rooms.hear(TERM, encode(each), now=10**9)
        if at_once:
            rooms.pay(TERM)
    return rooms


def asked(rooms):
    return {p: sum(rules.decode_sums(it).asked) for p, it in rooms.terms[TERM].sums.items()}


def reported(rooms):
    return {code.split(":")[1]: list(it.rows) for code, it in rooms.reports.items() if it.rows}


def test_a_game_counts_once_however_often_and_however_late_it_comes_again():
    many = [game(n, "ann", is_lesson=n == 1) for n in range(1, rules.MAX_REMEMBERED_CODES + 10)]
    rooms = after(many[0], *many, *many)
    assert asked(rooms) == {"ann": len(many)} and reported(rooms) == {"GAME1": ["ann"]}


def test_an_erasure_holds_in_whatever_order_it_and_the_games_arrive():
    news = (game(1, "ann", "bob"), game(2, "ann", "bob"), Forget(("bob",), 22))
    for order in permutations(news):
        for at_once in (True, False):
            (rooms := after(*order, *order, at_once=at_once)).pay(TERM)
            assert asked(rooms) == {"ann": 2}
            assert reported(rooms) == {"GAME1": ["ann"], "GAME2": ["ann"]}
            assert b"bob" not in encode([rooms.terms, rooms.reports])


def test_a_member_who_was_removed_and_comes_back_begins_afresh():
    erasure = Forget(("bob",), 15)
    rooms = after(game(1, "bob"), erasure, game(2, "bob"), erasure)
    assert asked(rooms) == {"bob": 1} and reported(rooms) == {"GAME2": ["bob"]}


def test_a_term_that_is_over_stays_empty_with_every_report_made_or_owed():
    rooms = after(game(2, "ann"), TermOver(), rooms=after(game(1, "ann")), at_once=False)
    after(game(3, "ann"), game(1, "ann"), Renew(99), rooms=rooms)
    assert b"ann" not in encode([rooms.terms, rooms.reports])
    assert [report.is_over for report in rooms.reports.values()] == [True, True]


def test_a_report_can_be_read_before_it_is_stored():
    term = after(game(1, "ann"), at_once=False).terms[TERM]
    assert rules.rows_on_their_way(term, "GAME1") == {"ann": SEVEN}


def test_past_the_limit_the_oldest_lesson_goes_and_an_erasure_still_finds_the_rest():
    last = rules.MAX_LESSONS + 2
    rooms = after(*(game(n, "bob" if n in (1, 3, last) else "ann") for n in range(1, last + 1)))
    assert list(reported(rooms)) == list(rooms.terms[TERM].lessons)
    assert list(reported(rooms)) == [f"GAME{n}" for n in range(3, last + 1)]
    assert asked(rooms) == {"ann": last - 3, "bob": 3}
    after(Forget(("bob",), 10 * last), rooms=rooms)
    assert b"bob" not in encode([rooms.terms, rooms.reports])


def test_past_the_limit_whoever_played_longest_ago_makes_way():
    crowd = [f"player{number}" for number in range(MAX_KNOWN - 1)]
    rooms = after(game(1, "ann", "bob"), game(2, "ann"), game(3, *crowd, is_lesson=False))
    assert asked(rooms).keys() == {"ann", *crowd} and reported(rooms)["GAME1"] == ["ann"]


def test_the_commonest_wrong_picks_are_kept():
    sums = sum((Sums(picks={pick: 1}) for pick in range(2, 100)), Sums(picks={1: 2}))
    assert list(sums.picks) == [1, *range(101 - MAX_PICKS_KEPT, 100)]
