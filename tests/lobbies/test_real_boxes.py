"""Score pads and the results from real boxes, as pure rules."""

from random import Random

import pytest

from shutbox.lobbies.rules import door, identities, owning, real_boxes
from shutbox.lobbies.rules.standings import standings_of
from shutbox.lobbies.rules.state import Draft
from shutbox_protocol.errors import Refusal
from shutbox_protocol.lobbies import LobbyChoices, PadChoices, PadLine, RealResult, RealScore

OWNER, ADA, BO, CY = (letter * 32 for letter in "0abc")
NAMES = {OWNER: "Olga", ADA: "Ada", BO: "Bo", CY: "Cy"}


@pytest.fixture
def club():
    draft = Draft(owning.claim("club", OWNER, "00", LobbyChoices(), 1000).state, 2000)
    door.enrol(draft, [ADA, BO, CY], Random(0))
    return draft


def write(draft, scores, version=0, id="pad", rounds=2):
    lines = tuple(PadLine(player, tuple(own), NAMES[player]) for player, own in scores.items())
    real_boxes.keep_score(draft, id, id.rjust(8, "B"), PadChoices(lines, rounds, version), Random())


def finish(draft, *totals, id="pad"):
    players = [RealScore(player, total, NAMES[player]) for player, total in totals]
    real_boxes.enter(draft, RealResult(id, players), id.rjust(8, "B"), Random())


def shown(draft):
    return standings_of(draft.state, 1, 0)


def sheet(draft):
    [pad] = shown(draft).pads
    return {line.player: list(line.scores) for line in pad.players}


def refused(action, *values, **named):
    with pytest.raises(Refusal) as caught:
        action(*values, **named)
    return caught.value.reason or caught.value.code


def test_equal_totals_share_the_win_and_an_owner_who_plays_has_a_row(club):
    finish(club, (ADA, 30), (OWNER, 12), (BO, 12))
    rows = [(row.name, row.points, row.wins) for row in shown(club).players]
    assert rows == [("Olga", 2, 1), ("Bo", 2, 1), ("Ada", 1, 0)]


def test_a_pad_that_is_sent_again_changes_nothing_but_a_stale_one_is_refused(club):
    write(club, {ADA: [7], BO: []})
    before = club.state
    write(club, {ADA: [7], BO: []})
    assert club.state == before
    write(club, {ADA: [7], BO: [9]}, version=1)
    assert refused(write, club, {ADA: [8], BO: []}, version=1) == "stale"
    assert sheet(club) == {ADA: [7], BO: [9]}


def test_a_late_score_brings_back_no_pad_that_was_finished_or_thrown_away(club):
    for id in ("done", "binned"):
        write(club, {ADA: [7], BO: [9]}, id=id)
    finish(club, (ADA, 7), (BO, 9), id="done")
    real_boxes.discard(club, "binned")
    assert refused(write, club, {ADA: [1]}, version=1, id="done") == "wrong_phase"
    assert refused(write, club, {ADA: [1]}, version=1, id="binned") == "stale"
    finish(club, (ADA, 9), (BO, 7), id="done")
    assert shown(club).pads == []
    assert [(row.name, row.played) for row in shown(club).players] == [("Ada", 1), ("Bo", 1)]


def test_a_banned_player_leaves_the_pad_which_goes_on_even_once_the_ban_is_lifted(club):
    write(club, {ADA: [7], BO: [9], CY: [1]})
    owning.ban(club, CY, "")
    assert refused(finish, club, (ADA, 7), (CY, 1)) == "no_member"
    owning.unban(club, CY)
    assert sheet(club) == {ADA: [7], BO: [9]}
    write(club, sheet(club) | {ADA: [7, 0]}, version=1)
    assert sheet(club) == {ADA: [7, 0], BO: [9]}


def test_an_erased_player_is_on_no_pad_and_an_older_copy_cannot_put_them_back(club):
    write(club, {ADA: [7], BO: [9]})
    owning.erase(club, BO, {})
    assert "Bo" not in repr(club.state.pads) and BO not in repr(club.state.pads)
    assert refused(write, club, {ADA: [7, 1], BO: [9]}, version=1) == "no_member"


def test_two_who_are_joined_have_one_line_and_count_once(club):
    write(club, {ADA: [7], BO: [9], CY: [1]})
    identities.join(club, CY, [ADA])
    assert sheet(club) == {CY: [7], BO: [9]}
    assert refused(finish, club, (ADA, 7), (CY, 1)) == "bad_message"
    finish(club, (ADA, 7), (BO, 9))
    assert [row.player for row in shown(club).players] == [CY, BO]


def test_a_replaced_name_is_replaced_on_the_pad(club):
    write(club, {ADA: [7], BO: [9]})
    owning.rename(club, ADA, Random(0))
    assert "Ada" not in repr(shown(club).pads)


def test_the_limits_of_pads_and_results(club):
    assert refused(finish, club, (ADA, 7)) == "bad_message"
    assert refused(write, club, {ADA: [1, 2, 3]}) == "bad_message"
    assert refused(write, club, {ADA: []}, id="x" * (real_boxes.MAX_PAD_ID + 1)) == "bad_message"
    for number in range(real_boxes.MAX_PADS):
        write(club, {ADA: []}, id=str(number))
    assert refused(write, club, {ADA: []}) == "too_many_pads"
    write(club, {ADA: [4]}, version=1, id="0")
    finish(club, (ADA, 4), (BO, 5), id="0")
    write(club, {ADA: []})
