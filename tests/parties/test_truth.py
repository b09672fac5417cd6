"""The podium, the report and the league say what happened, and agree."""

import pytest
from msgspec.structs import replace

from shutbox.odds.review import percent
from shutbox.parties.frames import Frames
from shutbox.parties.rules.report import sheet_of
from shutbox.parties.rules.seating import newcomer
from shutbox.parties.rules.standings import Ties
from shutbox_protocol import Refusal
from shutbox_protocol.parties.messages import View
from tests.rig.party_floor import PartyFloor


def first_option(turn):
    return (turn.moves or turn.can_roll)[0]


def sheet_by_name(report):
    head, *rows = sheet_of(report)
    return {row[1]: dict(zip(head, row, strict=True)) for row in rows}


def own_result(floor, seat):
    return Frames(floor.state, None).with_result(View(None, None, 0), seat)


def test_a_leader_who_leaves_in_the_last_round_earns_by_their_place_on_the_podium():
    floor = PartyFloor.playing("ada", "bo", "cy", rules={"rounds": 2}, dice="own")
    floor.play_round()
    floor.do(min(floor.party.players, key=lambda each: each.place).player, "leave")
    floor.play_round()
    places = {each.player: each.place for each in floor.party.players}
    behind = {p: sum(other > own for other in places.values()) for p, own in places.items()}
    assert floor.points() == {player: 1 + count for player, count in behind.items()}
    won = {each.player for each in floor.kind.result(floor.state).players if each.won}
    assert won == {floor.party.players[seat].player for seat in floor.party.winners}


def test_a_party_counts_only_if_two_people_moved_though_one_was_then_removed():
    idle = PartyFloor.playing("ada", "bo", rules={"rounds": 1})
    idle.play_round(idle=["bo"])
    assert idle.points() == {}
    removed = PartyFloor.playing("ada", "bo", rules={"rounds": 1})
    removed.answer("bo")
    removed.do("host", "kick", seat=1)
    removed.play_round()
    assert removed.points() == {"ada": 1}


def test_a_party_ended_after_a_whole_round_counts_and_its_report_says_what_was_cut_short():
    floor = PartyFloor.playing("ada", "bo", rules={"rounds": 3})
    floor.play_round()
    floor.answer("ada")
    floor.do("host", "end")
    report = floor.report()
    assert floor.points().keys() == {"ada", "bo"}
    assert (report.rounds, report.rounds_ended, report.unfinished_round) == (3, 1, 2)
    assert sheet_by_name(report)["ada"]["unplayed_rounds"] == 2
    assert (floor.scene()["early_end"], floor.scene()["rounds_ended"]) == ("ended_early", 1)


@pytest.mark.parametrize("ending", ["in round 1", "by an owner"])
def test_a_party_with_no_result_has_no_places_anywhere(ending):
    floor = PartyFloor.playing("ada", "bo")
    if ending == "in round 1":
        floor.do("host", "end")
    else:
        floor.play_round()
        floor.edit(floor.kind.stop)
    assert floor.points() is None and floor.frame("leaders")["leaders"] == []
    assert [row.place for row in floor.report().players] == [None, None]
    assert sheet_by_name(floor.report())["ada"]["place"] is None
    assert floor.scene()["early_end"] == ("no_round" if ending == "in round 1" else "stopped")


def test_the_report_marks_late_and_stand_in_rounds_and_leaves_them_out_of_own_figures():
    floor = PartyFloor.playing("ada", "bo", rules={"rounds": 3})
    floor.do("cy", "sit", name="cy")
    floor.play_round()
    floor.do("bo", "leave")
    floor.play_round()
    floor.play_round()
    report = floor.report()
    rows, sheet = {row.player: row for row in report.players}, sheet_by_name(report)
    bo, cy = rows["bo"], rows["cy"]
    assert (bo.played, bo.away) == (("own", "stand_in", "stand_in"), True)
    assert (bo.own_rounds, bo.own_total) == (1, bo.scores[0])
    assert (cy.played, cy.own_total) == (("late", "own", "own"), sum(cy.scores[1:]))
    assert [sheet["bo"][f"round_{n}"] for n in (1, 2, 3)] == [bo.scores[0], None, None]
    assert (sheet["bo"]["stand_in_rounds"], sheet["cy"]["late_rounds"]) == (2, 1)
    assert all(sheet[name]["accuracy_percent"] == rows[name].accuracy_percent for name in rows)
    assert (bo.own_average, cy.own_average) == (bo.scores[0], sum(cy.scores[1:]) / 2)
    assert "early_end" not in floor.scene()
    assert own_result(floor, cy.seat).missed_scores == cy.scores[:1]


@pytest.mark.parametrize(
    ("part", "whole", "figure"), [(5, 8, 63), (1, 8, 13), (2, 3, 67), (0, 0, None)]
)
def test_a_share_is_rounded_once_as_at_school(part, whole, figure):
    assert percent(part, whole) == figure


def test_when_twelve_share_first_place_the_leaders_say_how_many_more_there_are():
    floor = PartyFloor.playing(*(f"p{n}" for n in range(12)), rules={"rounds": 1})
    floor.play_round(choose=first_option)
    leaders = floor.frame("leaders")
    assert (len(leaders["leaders"]), leaders["level"]) == (5, 7)
    assert [each.won for each in floor.kind.result(floor.state).players] == [True] * 12
    assert own_result(floor, 0).level == 11


def test_when_speed_breaks_a_tie_the_times_are_shown():
    floor = PartyFloor.playing("ada", "bo", rules={"rounds": 1}, turn_seconds=60)
    floor.now += 1000
    floor.answer("bo", first_option)
    floor.now += 500
    floor.play_round(choose=first_option)
    expected = [(1, 1000), (2, 1500)]
    assert [(e["place"], e["tie_break_ms"]) for e in floor.frame("leaders")["leaders"]] == expected
    assert [(row.place, row.tie_break_ms) for row in floor.report().players] == expected
    assert [each.tie_break_ms for each in floor.kind.result(floor.state).players] == [1000, 1500]
    assert floor.frame("leaders")["tie_break"] == floor.report().tie_break == "speed"
    assert own_result(floor, 1).tie_break == "speed"
    for row in floor.report().players:
        assert row.seconds_per_decision == pytest.approx(row.tie_break_ms / 1000 / row.decisions)


@pytest.mark.parametrize(
    ("results", "shown", "expected"),
    [
        ([(9, 0, None), (9, 0, None), (12, 0, None)], 3, None),
        ([(9, 1, None), (9, 0, None)], 2, "shuts"),
        ([(9, 0, 0), (9, 0, 800)], 2, "speed"),
        ([(9, 1, None), (9, 0, 700), (9, 0, 800)], 3, "both"),
        ([(5, 0, None), (9, 1, None), (9, 0, None)], 1, None),
        ([(5, 0, None), (9, 1, None), (9, 0, None)], 2, "shuts"),
    ],
)
def test_a_tie_is_explained_if_someone_who_is_shown_was_in_it(results, shown, expected):
    players = tuple(
        replace(newcomer("p", "p", None), total=total, shuts=shuts, tie_break_ms=ms)
        for total, shuts, ms in results
    )
    ties = Ties(replace(PartyFloor().party, players=players))
    assert ties.broken_by(players[:shown]) == expected


def test_a_lock_bars_only_newcomers_and_the_last_round_bars_everyone():
    def barriers():
        return [Frames(floor.state, None).barrier(player) for player in ("new", "host", "bo")]

    floor = PartyFloor("ada", "bo", rules={"rounds": 2})
    assert barriers() == [None] * 3
    floor.do("host", "kick", seat=1)
    floor.do("host", "let_back", player="bo")
    floor.do("host", "configure", locked=True)
    floor.do("host", "start")
    assert barriers() == ["locked", None, None] and floor.scene()["has_room"]
    floor.play_round()
    assert barriers() == ["last_round"] * 3 and "has_room" not in floor.scene()


def test_a_move_that_comes_after_the_step_is_refused_as_late_and_a_repeat_is_not():
    floor = PartyFloor.playing("ada", "bo")
    step = floor.party.step
    floor.answer("ada")
    floor.do("host", "go_on", step=step)
    for player, reason in [("bo", "late"), ("ada", None)]:
        with pytest.raises(Refusal) as caught:
            floor.do(player, "close", step=step, tiles=[1])
        assert (caught.value.code, caught.value.reason) == ("stale", reason)


def test_a_result_says_whose_names_the_party_made_up():
    floor = PartyFloor.playing("ada", "bo", rules={"rounds": 1})
    floor.play_round()
    floor.do("host", "rename", seat=1)
    assert floor.names[1] != "bo" and floor.kind.result(floor.state).made_up == ("bo",)
