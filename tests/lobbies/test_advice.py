"""What a teacher is told to practise, and the sheets of progress, as pure functions."""

from msgspec.structs import replace

from shutbox.progress.rules.sums import TOTALS, Sums
from shutbox.progress.rules.views import advice, grid_sheet, own_sheet
from shutbox_protocol.rosters import (
    Advice,
    LessonRow,
    MemberProgress,
    OwnProgress,
    Progress,
    TotalAnswers,
    WrongPick,
)

TOO_FEW, ALL_SECURE = Advice([], too_few=True), Advice([], too_few=False)


def sums(counts):
    """`counts` has, for some totals, how many were right first time and how many were asked."""
    right_first, asked = zip(*(counts.get(total, (0, 0)) for total in TOTALS), strict=True)
    return Sums(asked, right_first)


def test_the_three_weakest_totals_are_to_be_practised_weakest_first():
    answers = sums({5: (7, 10), 6: (1, 10), 7: (8, 10), 8: (5, 10), 9: (3, 10)})
    assert advice(answers) == Advice([6, 9, 8], too_few=False)


def test_fourteen_answers_are_too_few_and_fifteen_are_enough():
    assert advice(Sums()) == advice(sums({7: (0, 14)})) == TOO_FEW
    assert advice(sums({7: (0, 15)})).practise == [7]


def test_one_slip_never_makes_a_total_one_to_practise():
    for asked in range(1, 12):
        assert advice(sums({7: (20, 20), 9: (asked - 1, asked)})) == ALL_SECURE


def test_wrong_answers_that_are_spread_thinly_are_not_called_secure():
    answers = sums({7: (5, 5)} | dict.fromkeys((4, 5, 6, 8, 9), (1, 3)))
    assert advice(answers) == advice(answers, [answers]) == TOO_FEW


def test_a_total_is_outgrown_once_the_latest_lessons_have_enough_of_it():
    early, late = sums({9: (2, 20)}), sums({9: (5, 5)})
    assert advice(early + late, [late, early]).practise == [9]
    assert advice(early + late + late, [late, late, early]) == ALL_SECURE


ANN = MemberProgress(
    player="ann",
    label="Ann",
    name="Red Fox",
    picture=None,
    totals=[TotalAnswers(8, 0, 0), TotalAnswers(9, 8, 5)],
    asked=8,
    right_first=5,
)


def records(sheet):
    return [dict(zip(sheet[0], row, strict=True)) for row in sheet[1:]]


def test_the_grids_sheet_has_every_column_for_everyone_and_scores_only_for_a_lesson():
    absent = replace(ANN, label="Bob", totals=[], asked=0, right_first=0)
    totals = [TotalAnswers(1, 1, 1), TotalAnswers(9, 8, 5)]
    term = Progress([replace(ANN, place=2, total=17, shuts=0), absent], totals, TOO_FEW, 0)
    ann, bob = records(grid_sheet(term))
    assert ann == {
        **{"label": "Ann", "name": "Red Fox"},
        **{"right_first_percent": 63, "right_first": 5, "asked": 8},
        **{"right_first_at_1": 0, "asked_at_1": 0, "right_first_at_9": 5, "asked_at_9": 8},
    }
    assert (bob["right_first_percent"], bob["asked_at_9"]) == (None, 0)
    lesson = replace(term, lesson=LessonRow("BCDF2345", "Monday", 0, 1, 8, 5))
    assert records(grid_sheet(lesson))[0] == ann | {"place": 2, "total": 17, "shuts": 0}


def test_a_childs_sheet_has_their_wrong_picks_beside_each_total():
    picks = [WrongPick(9, (2, 6), 2), WrongPick(9, (8,), 1)]
    rows = records(own_sheet(OwnProgress(ANN, [], picks, TOO_FEW, 0)))
    assert [(it["dice_total"], it["right_first_percent"], it["wrong_picks"]) for it in rows] == [
        (8, None, ""),
        (9, 63, "2+6 (2), 8 (1)"),
    ]
