"""Two people who share a seat, on the pure rules."""

import pytest

from shutbox.names.made_up_names import PICTURES
from shutbox.names.masking import Masker
from shutbox.parties.rules import oversight
from shutbox.parties.rules.state import chooser_in, seat_of, sitter_of
from shutbox.parties.rules.turns import turn_of
from shutbox_protocol.errors import Refusal
from shutbox_protocol.parties.party import MAX_PLAYERS, Partner
from shutbox_protocol.verify import verify
from tests.rig.party_floor import PartyFloor


def paired(*others, start=True, **options):
    """Ann and Bob share the first seat."""
    floor = PartyFloor("ann", *others, **{"rules": {"rounds": 2, "one_die": "never"}} | options)
    floor.pair("ann", "bob")
    if start:
        floor.do("host", "start")
    return floor


def seats(floor):
    taken = filter(None, floor.party.players)
    return [(it.player, it.partner.player) if it.partner else it.player for it in taken]


def try_wrong(floor, player):
    turn = turn_of(floor.party, seat_of(floor.party, player), is_asked=True)
    floor.do(player, "tried", step=turn.step, tiles=turn.open)


def sums(floor):
    """For each person: asked, right first time, and wrong picks."""
    found = {player: log.sums() for player, log in floor.state.hidden.logs.items()}
    return {
        player: (sum(it.asked), sum(it.right_first), sum(it.picks.values()))
        for player, it in found.items()
    }


def refusal_of(action, *arguments, **fields):
    with pytest.raises(Refusal) as caught:
        action(*arguments, **fields)
    return caught.value.reason or caught.value.code


def test_the_two_take_turns_and_each_sum_counts_for_the_one_who_chose():
    floor, goes = paired(), []
    while floor.party.phase == "playing":
        goes.append(chooser_in(floor.state, 0))
        if goes[-1] == "bob":
            try_wrong(floor, "ann")
        floor.answer("ann")
    assert len(goes) > 3
    assert goes == (["ann", "bob"] * len(goes))[: len(goes)]
    anns, bobs = goes.count("ann"), goes.count("bob")
    assert sums(floor) == {"ann": (anns, anns, 0), "bob": (bobs, 0, bobs)}
    rows = floor.report().players
    assert [
        (it.name, it.partner.name, it.asked, it.right_first, it.wrong_tries) for it in rows
    ] == [
        ("ann", "bob", anns, anns, 0),
        ("bob", "ann", bobs, 0, bobs),
    ]
    lesson = oversight.sums_of(floor.state, "term").rows
    assert lesson["ann"].score == lesson["bob"].score is not None
    assert floor.points() == {}, "One seat is no league game."
    assert verify(floor.updates).rolls


def test_wrong_tries_stay_with_whoever_made_them_even_with_no_tiles_or_after_parting():
    floor = paired()
    floor.do("ann", "tried", step=floor.party.step, tiles=())
    floor.answer("ann")
    try_wrong(floor, "ann")
    try_wrong(floor, "ann")
    floor.answer("ann")
    assert [(it.name, it.wrong_tries) for it in floor.report().players] == [("ann", 1), ("bob", 2)]
    floor.do("ann", "pair", partner_secret=None)
    assert [(it.name, it.wrong_tries) for it in floor.report().players] == [("ann", 1)]


def test_a_go_that_the_party_went_on_without_is_not_lost():
    floor = paired("cy")
    floor.do("host", "go_on", step=floor.party.step)
    assert chooser_in(floor.state, 0) == "ann"


def test_both_get_the_result_but_no_record_and_no_rivalry_with_each_other():
    floor = paired("cy")
    floor.play_round()
    floor.play_round()
    ours, cys = floor.player("ann").place, floor.player("cy").place
    points = 1 + (ours < cys)
    assert floor.points() == {"ann": points, "bob": points, "cy": 1 + 2 * (cys < ours)}
    ann, bob, cy = floor.kind.outcomes(floor.state)
    assert (bob.seat.player, bob.seat.place, bob.seat.total) == ("bob", ours, ann.seat.total)
    assert (ann.seat.own, bob.seat.own, bob.size) == (None, None, 2)
    assert (set(bob.places), set(cy.places)) == ({"bob", "cy"}, {"ann", "bob", "cy"})
    assert seats(floor.again()) == [("ann", "bob"), "cy"]
    assert seats(floor.again(erased={"ann", "cy"})) == ["bob"]
    assert seats(floor.again(erased={"bob"})) == ["ann", "cy"]


@pytest.mark.parametrize(("leaver", "stayer"), [("ann", "bob"), ("bob", "ann")])
@pytest.mark.parametrize("how", ["kick", "ban", "lock", "part"])
def test_when_one_goes_the_other_plays_on_with_the_same_box(how, leaver, stayer):
    floor = paired("cy")
    floor.answer("ann")
    floor.answer("cy")
    box = floor.player("ann").open
    match how:
        case "kick":
            floor.do("host", "kick", seat=0, player=leaver)
        case "ban":
            floor.edit(oversight.bar, leaver, "banned")
        case "lock":
            floor.edit(oversight.expel, leaver)
        case "part":
            floor.do(stayer, "pair", partner_secret=None)
    assert seats(floor) == [stayer, "cy"]
    assert (floor.player(stayer).open, floor.player(stayer).away) == (box, False)
    assert chooser_in(floor.state, 0) == stayer
    if how in ("kick", "ban"):
        assert refusal_of(floor.pair, stayer, leaver) in ("removed", "banned")
    floor.play_round()
    floor.play_round()
    assert set(floor.points()) == {stayer, "cy"}


@pytest.mark.parametrize("has_answered", [False, True])
def test_what_someone_did_in_the_step_that_they_left_in_stays_theirs(has_answered):
    floor = paired("cy")
    try_wrong(floor, "ann")
    if has_answered:
        floor.answer("ann")
    floor.do("bob", "pair", partner_secret=None)
    if not has_answered:
        floor.answer("bob")
    floor.answer("cy")
    theirs = {"ann": (1, 0, 1)} if has_answered else {"ann": (0, 0, 1), "bob": (1, 1, 0)}
    assert sums(floor) == theirs | {"cy": (1, 1, 0)}
    assert chooser_in(floor.state, 0) == "bob"


def test_someone_who_is_let_back_can_join_their_partner_again():
    floor = paired("cy")
    floor.answer("ann")
    floor.do("host", "kick", seat=0, player="ann")
    assert [it["name"] for it in floor.frame("host_notes")["removed"]] == ["ann"]
    floor.do("host", "let_back", player="ann")
    floor.pair("bob", "ann")
    assert seats(floor) == [("bob", "ann"), "cy"]


def test_a_seat_that_is_given_back_has_forgotten_its_earlier_partners_go():
    floor = paired("cy")
    floor.answer("ann")
    floor.do("bob", "pair", partner_secret=None)
    floor.do("host", "kick", seat=0)
    floor.do("host", "let_back", player="bob")
    assert chooser_in(floor.state, 0) == "bob"


def test_a_seat_that_passes_to_the_partner_before_the_start_waits_for_their_entropy():
    floor = paired("cy", start=False)
    floor.do("bob", "pair", partner_secret=None)
    assert floor.player("bob").away
    floor.do("bob", "sit", name="bob", entropy="bobs")
    floor.do("host", "start")
    assert floor.party.salt == "bobs,"


def test_nobody_is_in_two_seats():
    floor = paired("cy", "di", start=False, names="made_up")
    picture = sitter_of(floor.party, "bob").picture
    floor.pair("cy", "bob")
    floor.pair("ann", "di")
    assert seats(floor) == [("ann", "di"), ("cy", "bob")]
    assert refusal_of(floor.do, "bob", "leave") == "not_allowed"
    floor.do("bob", "sit", name="")
    assert seats(floor) == [("ann", "di"), "cy", "bob"]
    assert floor.player("bob").picture == picture
    assert (
        refusal_of(floor.pair, "cy", "cy") == refusal_of(floor.pair, "eve", "cy") == "not_allowed"
    )


def test_in_mid_game_a_pair_keeps_the_seat_that_was_played_in():
    floor = PartyFloor.playing("ann", "cy", "di", rules={"rounds": 3})
    floor.play_round()
    floor.do("bob", "sit", name="bob")
    floor.pair("bob", "ann")
    assert seats(floor) == [("ann", "bob"), "cy", "di"]
    assert refusal_of(floor.pair, "cy", "di") == "both_played"
    floor.play_round()
    assert refusal_of(floor.pair, "cy", "eve") == "wrong_phase"
    floor.do("bob", "sit", name="bob")
    assert seats(floor) == [("ann", "bob"), "cy", "di"], "It is too late for a seat of his own."


def test_someone_who_moves_to_their_partners_seat_keeps_the_name_that_a_lobby_gave():
    floor = PartyFloor.playing("ann", "cy", rules={"rounds": 3})
    floor.play_round()
    floor.do("bob", "sit", name="bob")
    floor.edit(oversight.rename, "bob", "Red Fox 2", PICTURES[0])
    floor.pair("bob", "ann")
    assert floor.player("ann").partner == Partner("bob", "Red Fox 2", PICTURES[0])


def test_a_partner_counts_towards_the_limit_and_is_stopped_by_a_lock():
    floor = paired(*map(str, range(MAX_PLAYERS - 2)), start=False)
    assert refusal_of(floor.do, "eve", "sit", name="eve") == "table_full"
    assert refusal_of(floor.pair, "0", "eve") == "table_full"
    floor.do("host", "configure", locked=True)
    floor.pair("0", "1")
    floor.do("bob", "sit", name="bob")
    floor.do("2", "leave")
    assert refusal_of(floor.pair, "ann", "eve") == "locked"


def test_a_partners_name_is_masked_and_can_be_replaced():
    floor = PartyFloor.playing("ann", masker=Masker(["zonk"]), rules={"rounds": 2})
    floor.pair("ann", "zonk")
    floor.play_round()
    (note,) = floor.frame("host_notes")["masked"]
    assert note["typed"] == "zonk" != note["shown"]
    assert floor.frame("for_screens")["players"][0]["partner"]["name"] == note["shown"]
    assert floor.frame("leaders")["leaders"][0]["partner"]["name"] == note["shown"]
    floor.do("host", "rename", seat=0, player="zonk")
    assert (floor.names, bool(floor.player("ann").partner.picture)) == (["ann"], True)


@pytest.mark.parametrize(("banned", "other"), [("ann", "bob"), ("bob", "ann")])
def test_a_ban_after_the_end_hides_one_name_and_holds_the_seat_for_the_other(banned, other):
    floor = paired("cy")
    floor.do("host", "end")
    floor.edit(oversight.bar, banned, "banned")
    assert [sitter_of(floor.party, each).name for each in (banned, other)] == ["…", other]
    assert seats(floor.again()) == [other, "cy"]
    floor.edit(oversight.unbar, banned)
    assert sitter_of(floor.party, banned).name == banned
